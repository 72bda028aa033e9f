/* Carves depth first: on to a random fresh neighbour, or back the way it came when there is none.
 * Each carved spot notes its way back, and those notes are the stack. */
#include "generate/steps.h"

static void begin(mz_generator *generator)
{
    mz_spot *root = generator->state;
    mz_begin_anywhere(generator);
    *root = generator->at;
}

MZ_HOT void step(mz_generator *generator)
{
    unsigned ways = mz_field_ways_to(&generator->field, generator->at, MZ_FRESH);
    if (ways)
        mz_carve_and_move(generator, mz_pick_way(ways, &generator->random));
    else
        generator->at = mz_field_follow(&generator->field, generator->at);
}

MZ_DEFINE_ADVANCE(step)

static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    const mz_spot *root = generator->state;
    mz_show_trail(generator, shown, generator->at, *root);
}

const mz_generator_kind mz_backtracker = {.name = "backtracker",
                                          .letter = 'B',
                                          .state_size = sizeof(mz_spot),
                                          .begin = begin,
                                          .advance = advance,
                                          .show = show};
