/* A random order of the numbers below a power of two, computed rather than stored. Each round is one to
 * one: it multiplies by an odd number, adds, and folds the high bits into the low. */
#ifndef MZ_SHUFFLE_H
#define MZ_SHUFFLE_H

#include "base/bits.h"
#include "base/random.h"

/* Folding mixes fewer bits than MZ_SHUFFLE_LEAST_BITS badly. */
enum { MZ_SHUFFLE_ROUNDS = 4, MZ_SHUFFLE_LEAST_BITS = 10 };

typedef struct mz_shuffle {
    uint32_t mask, factors[MZ_SHUFFLE_ROUNDS], offsets[MZ_SHUFFLE_ROUNDS];
    int fold;
} mz_shuffle;

/* Shuffles the numbers from 0 to `mask`, which include all those below `count`. */
static inline mz_shuffle mz_shuffle_make(size_t count, mz_random *random)
{
    int bits = mz_max(MZ_SHUFFLE_LEAST_BITS, mz_bit_length(count - 1));
    mz_shuffle shuffle = {.mask = (1U << bits) - 1, .fold = (bits + 1) / 2};
    for (int round = 0; round < MZ_SHUFFLE_ROUNDS; round++) {
        uint64_t key = mz_random_next(random);
        shuffle.factors[round] = (uint32_t)key | 1;
        shuffle.offsets[round] = (uint32_t)(key >> 32);
    }
    return shuffle;
}

MZ_HOT uint32_t mz_shuffled(const mz_shuffle *shuffle, uint32_t index)
{
    for (int round = 0; round < MZ_SHUFFLE_ROUNDS; round++) {
        index = (index * shuffle->factors[round] + shuffle->offsets[round]) & shuffle->mask;
        index ^= index >> shuffle->fold;
    }
    return index;
}

#endif
