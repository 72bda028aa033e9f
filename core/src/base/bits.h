/* Planes of bits, and small integer helpers. */
#ifndef MZ_BITS_H
#define MZ_BITS_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

#if defined(__GNUC__)
#define MZ_PREFETCH(address) __builtin_prefetch(address)
#define MZ_HOT static inline __attribute__((always_inline))
#define MZ_UNROLLED _Pragma("GCC unroll 32")
#define MZ_NOT_UNROLLED _Pragma("GCC unroll 1") /* so that a short loop is vectorised */
#else
#define MZ_PREFETCH(address) ((void)(address))
#define MZ_HOT static inline
#define MZ_UNROLLED
#define MZ_NOT_UNROLLED
#endif

typedef uint64_t mz_word;

/* One spare word lets mz_bits_at() read past the last bit. */
static inline size_t mz_words(size_t bits)
{
    return bits / 64 + 2;
}

static inline mz_word *mz_plane(size_t bits)
{
    return (mz_word *)mz_allocate(mz_words(bits), sizeof(mz_word));
}

static inline bool mz_bit(const mz_word *plane, size_t index)
{
    return (plane[index / 64] >> (index % 64)) & 1;
}

static inline void mz_bit_set(mz_word *plane, size_t index)
{
    plane[index / 64] |= (mz_word)1 << (index % 64);
}

static inline void mz_bit_clear(mz_word *plane, size_t index)
{
    plane[index / 64] &= ~((mz_word)1 << (index % 64));
}

static inline void mz_bit_put(mz_word *plane, size_t index, bool value)
{
    plane[index / 64] = (plane[index / 64] & ~((mz_word)1 << (index % 64))) | (mz_word)value << (index % 64);
}

/* The 64 bits from `index` on. */
static inline mz_word mz_bits_at(const mz_word *plane, size_t index)
{
    return plane[index / 64] >> (index % 64) | plane[index / 64 + 1] << 1 << (63 - index % 64);
}

/* Sets the bits of `bits`, placed from `index` on. */
static inline void mz_bits_set(mz_word *plane, size_t index, mz_word bits)
{
    plane[index / 64] |= bits << (index % 64);
    plane[index / 64 + 1] |= bits >> 1 >> (63 - index % 64);
}

static inline int mz_count_bits(mz_word word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (int)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* 0 for 0, 1 for 1, 2 for 2 and 3, and so on. */
static inline int mz_bit_length(uint64_t value)
{
#if defined(__GNUC__)
    return value ? 64 - __builtin_clzll(value) : 0;
#else
    int length = 0;
    for (; value; value >>= 1)
        length++;
    return length;
#endif
}

/* The place of the lowest bit that is set, or 0 if none is. */
static inline int mz_lowest_bit(mz_word word)
{
    return mz_bit_length((word & (~word + 1)) >> 1);
}

/* Under 64 of them. */
static inline mz_word mz_low_bits(int count)
{
    return ((mz_word)1 << count) - 1;
}

static inline int mz_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int mz_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int mz_clamp(int value, int low, int high)
{
    return mz_max(low, mz_min(value, high));
}

#endif
