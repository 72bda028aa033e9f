/* Picks a random cell and a random neighbour, and takes down the wall between them if they are in different
 * sets. It stops as soon as the start and the exit are joined, so some pockets stay sealed. */
#include "base/sets.h"
#include "generate/steps.h"

static void begin(mz_generator *generator)
{
    mz_cell *exit = generator->state;
    *exit = mz_first_exit(generator->field.maze);
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    const mz_cell *exit = generator->state;
    generator->at = mz_field_random_room(field, &generator->random);
    int way = mz_pick_way(mz_field_ways_to(field, generator->at, MZ_FRESH), &generator->random);
    mz_spot next = mz_field_beyond(field, generator->at, way);
    if (!mz_sets_join(generator->sets, mz_cell_of_spot(field, generator->at), mz_cell_of_spot(field, next)))
        return;
    mz_open(generator, generator->at, way);
    if (mz_set_of(generator->sets, field->maze->start) == mz_set_of(generator->sets, *exit))
        generator->done = true;
}

MZ_DEFINE_ADVANCE(step)

const mz_generator_kind mz_union_find = {.name = "union-find",
                                         .letter = 'U',
                                         .needs_sets = true,
                                         .state_size = sizeof(mz_cell),
                                         .begin = begin,
                                         .advance = advance};
