/* Picks a random cell and a random neighbour, and takes down the wall between them if they are in different
 * sets. It stops as soon as the start and the exit are joined, so some pockets stay sealed. */
#include "base/sets.h"
#include "generate/steps.h"

static void begin(mz_generator *generator)
{
    mz_cell *exit = generator->state;
    *exit = mz_first_exit(generator->field.maze);
}

/* Picks a room, and returns one of its ways to another. */
MZ_HOT int pick_wall(const mz_field *field, mz_random *random, mz_spot *room)
{
    *room = mz_field_random_room(field, random);
    return mz_pick_way(mz_field_ways_to(field, *room, MZ_FRESH), random);
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    const mz_cell *exit = generator->state;
    int way = pick_wall(field, &generator->random, &generator->at);
    mz_spot next = mz_field_beyond(field, generator->at, way);
    if (!mz_sets_join(generator->sets, mz_cell_of_spot(field, generator->at), mz_cell_of_spot(field, next)))
        return;
    mz_open(generator, generator->at, way);
    if (mz_set_of(generator->sets, field->maze->start) == mz_set_of(generator->sets, *exit))
        generator->done = true;
}

MZ_DEFINE_ADVANCE(step)

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    mz_random random = before->random;
    mz_spot room;
    int way = pick_wall(&before->field, &random, &room);
    step->cell = mz_current_cell(after);
    step->other = mz_cell_of_spot(&before->field, mz_field_beyond(&before->field, room, way));
    mz_explain_tried_wall(before, after, step);
}

static const mz_description description = {.structure = MZ_PARENT_ARRAY,
                                           .heading = "parents",
                                           .opening = "all-apart",
                                           .code = {"make-sets", "until-ends-joined", " pick-wall",
                                                    " find-roots", " if-roots-differ", "  open-and-unite",
                                                    " else-leave-wall"}};

const mz_generator_kind mz_union_find = {.name = "union-find",
                                         .letter = 'U',
                                         .needs_sets = true,
                                         .state_size = sizeof(mz_cell),
                                         .begin = begin,
                                         .advance = advance,
                                         .description = &description,
                                         .explain = explain};
