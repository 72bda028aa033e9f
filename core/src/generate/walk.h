/* The random walk of Wilson's algorithm and of Aldous and Broder's. */
#ifndef MZ_WALK_H
#define MZ_WALK_H

#include "generate/steps.h"

enum { MZ_WAYS_PER_NUMBER = 31 };

/* On squares a way takes two bits of a random number. A bit set above them marks how many are left. */
MZ_HOT uint64_t mz_next_ways(mz_generator *generator)
{
    return mz_random_next(&generator->random) >> 2 | (uint64_t)1 << 2 * MZ_WAYS_PER_NUMBER;
}

MZ_HOT int mz_any_way(mz_generator *generator, mz_spot from)
{
    if (!generator->field.square) {
        mz_spot around[MZ_MAX_WAYS];
        int ways = mz_field_around(&generator->field, from, around);
        return (int)mz_random_below(&generator->random, (uint32_t)ways);
    }
    if (generator->spare_bits < 4)
        generator->spare_bits = mz_next_ways(generator);
    int way = (int)(generator->spare_bits & 3);
    generator->spare_bits >>= 2;
    return way;
}

#endif
