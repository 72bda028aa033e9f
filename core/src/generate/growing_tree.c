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

const mz_generator_kind mz_growing_tree = {.name = "growing-tree",
                                           .letter = 'G',
                                           .state_size = sizeof(mz_growing),
                                           .begin = begin,
                                           .advance = advance};
