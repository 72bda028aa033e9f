/* Keeps a list of active rooms. Each step picks one and carves on to a fresh neighbour, which becomes active,
 * or retires it if it has none. Always picking the newest would make a backtracker, and always picking at
 * random something like Prim's; this mixes the two. */
#include "generate/growing.h"

static void begin(mz_generator *generator)
{
    mz_begin_anywhere(generator);
    mz_activate_room(generator, generator->at);
}

MZ_HOT void step(mz_generator *generator)
{
    generator->at = mz_pick_active(generator);
    unsigned ways = mz_field_ways_to(&generator->field, generator->at, MZ_FRESH);
    if (ways) {
        mz_carve_and_move(generator, mz_pick_way(ways, &generator->random));
        mz_activate_room(generator, generator->at);
    } else {
        mz_retire_room(generator, generator->at);
    }
}

MZ_DEFINE_ADVANCE(step)

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    bool dug = mz_find_opening(before, after, mz_current_cell(after), step);
    step->line = dug ? "dig-and-activate" : "else-retire";
    if (dug)
        MZ_SAY(step, "dug", step->other, step->cell);
    else
        MZ_SAY(step, "retired", step->cell);
    mz_explain_pick(before, dug ? step->other : step->cell, step);
}

static const mz_description description = {.structure = MZ_PLAIN_LIST,
                                           .heading = "active",
                                           .opening = "first-cell",
                                           .code = {"start-anywhere", "until-all-joined", " pick-active",
                                                    " if-new-neighbour", "  dig-and-activate",
                                                    " else-retire"}};

const mz_generator_kind mz_growing_tree = {.name = "growing-tree",
                                           .letter = 'G',
                                           .state_size = sizeof(mz_growing),
                                           .begin = begin,
                                           .advance = advance,
                                           .description = &description,
                                           .explain = explain,
                                           .list = mz_list_active};
