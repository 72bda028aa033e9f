/* Plants many growing trees at once, each a set of its own. An active room carves on to a fresh neighbour
 * or into another tree, and then the two trees are one. It retires when all its neighbours are in its tree.
 */
#include "base/sets.h"
#include "generate/growing.h"

enum { LEAST_TREES = 3, ROOMS_PER_TREE = 64 };

static void begin(mz_generator *generator)
{
    for (uint32_t left = LEAST_TREES + generator->field.rooms / ROOMS_PER_TREE; left > 0; left--) {
        generator->at = mz_field_random_room(&generator->field, &generator->random);
        if (mz_stage(&generator->field, generator->at) == MZ_FRESH)
            mz_activate_room(generator, generator->at);
    }
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_spot from = generator->at = mz_pick_active(generator), around[MZ_MAX_WAYS];
    mz_cell tree = mz_set_of(generator->sets, mz_cell_of_spot(field, from));
    unsigned ways = 0;
    for (int way = mz_field_around(field, from, around) - 1; way >= 0; way--) {
        int stage = mz_stage(field, around[way]);
        bool apart =
            stage == MZ_FRESH ||
            (stage == MZ_PENDING && mz_set_of(generator->sets, mz_cell_of_spot(field, around[way])) != tree);
        ways = ways << 1 | (unsigned)apart;
    }
    if (!ways) {
        mz_retire_room(generator, from);
        return;
    }
    int way = mz_pick_way(ways, &generator->random);
    generator->at = mz_field_beyond(field, from, way);
    mz_sets_join(generator->sets, tree, mz_cell_of_spot(field, generator->at));
    mz_open(generator, from, way);
    if (mz_stage(field, generator->at) == MZ_FRESH)
        mz_activate_room(generator, generator->at);
}

MZ_DEFINE_ADVANCE(step)

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    bool dug = mz_find_opening(before, after, mz_current_cell(after), step);
    step->line = dug ? "dig-and-unite" : "else-retire";
    if (dug)
        MZ_SAY(step, "sets-differ", step->other, step->cell);
    else
        MZ_SAY(step, "retired-in-set", step->cell);
    mz_explain_pick(before, dug ? step->other : step->cell, step);
    mz_explain_sets(before, after, step);
}

static const mz_description description = {.structure = MZ_PARENT_ARRAY,
                                           .heading = "active-and-parents",
                                           .opening = "seeds-planted",
                                           .code = {"plant-seeds", "until-one-set", " pick-active",
                                                    " if-neighbour-apart", "  dig-and-unite",
                                                    " else-retire"}};

const mz_generator_kind mz_growing_forest = {.name = "growing-forest",
                                             .letter = 'F',
                                             .needs_sets = true,
                                             .state_size = sizeof(mz_growing),
                                             .begin = begin,
                                             .advance = advance,
                                             .description = &description,
                                             .explain = explain,
                                             .list = mz_list_active};
