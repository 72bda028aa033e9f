/* Seeded randomness in integers alone. Maze IDs rest on every bit of it. */
#ifndef MZ_RANDOM_H
#define MZ_RANDOM_H

#include <stdint.h>

typedef struct mz_random {
    uint64_t state;
} mz_random;

/* The SplitMix64 finaliser: one to one, and every input bit moves every output bit. */
static inline uint64_t mz_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

static inline mz_random mz_random_from(uint64_t seed)
{
    mz_random random = {mz_mix(seed ^ 0x6d6f7573656d617aU)};
    return random;
}

static inline uint64_t mz_random_next(mz_random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    return mz_mix(random->state);
}

static inline uint32_t mz_random_below(mz_random *random, uint32_t bound)
{
    return (uint32_t)((mz_random_next(random) >> 32) * bound >> 32);
}

static inline uint64_t mz_hash_add(uint64_t hash, uint64_t value)
{
    return mz_mix(hash + value + 0x9e3779b97f4a7c15U);
}

#endif
