/* Grows outwards from one room. The frontier is every fresh room beside the maze; each step takes a random
 * one and joins it to a random carved neighbour. That gives many short dead ends, and passages that
 * radiate from the first room. */
#include "generate/steps.h"

MZ_HOT void widen_frontier(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_spot around[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_field_around(field, generator->at, around); way < ways; way++)
        if (mz_stage(field, around[way]) == MZ_FRESH) {
            field->spots[around[way]] = MZ_PENDING;
            mz_remember(generator, around[way]);
        }
}

static void begin(mz_generator *generator)
{
    mz_begin_anywhere(generator);
    widen_frontier(generator);
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    generator->at =
        mz_list_take(&generator->list, mz_random_below(&generator->random, (uint32_t)generator->list.count));
    field->spots[generator->at] = MZ_CARVED;
    mz_open(generator, generator->at,
            mz_pick_way(mz_field_ways_to(field, generator->at, MZ_CARVED), &generator->random));
    widen_frontier(generator);
}

MZ_DEFINE_ADVANCE(step)

const mz_generator_kind mz_prim = {.name = "prim", .letter = 'P', .begin = begin, .advance = advance};
