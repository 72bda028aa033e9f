/* Disjoint sets, with union by size and path compression.
 * An entry is its parent's index plus one, or at a root one minus the set's size. So a zeroed array has
 * every element alone. */
#ifndef MZ_SETS_H
#define MZ_SETS_H

#include <stdbool.h>
#include <stdint.h>

static inline uint32_t mz_set_of(int32_t *sets, uint32_t element)
{
    uint32_t root = element;
    while (sets[root] > 0)
        root = (uint32_t)sets[root] - 1;
    while (element != root) {
        uint32_t parent = (uint32_t)sets[element] - 1;
        sets[element] = (int32_t)root + 1;
        element = parent;
    }
    return root;
}

/* These three only read. A root is its own parent. */
static inline uint32_t mz_parent_in(const int32_t *sets, uint32_t element)
{
    return sets[element] > 0 ? (uint32_t)sets[element] - 1 : element;
}

static inline uint32_t mz_root_of(const int32_t *sets, uint32_t element)
{
    while (sets[element] > 0)
        element = mz_parent_in(sets, element);
    return element;
}

static inline uint32_t mz_size_at_root(const int32_t *sets, uint32_t root)
{
    return (uint32_t)(1 - sets[root]);
}

/* Returns false if the two were joined already. */
static inline bool mz_sets_join(int32_t *sets, uint32_t a, uint32_t b)
{
    a = mz_set_of(sets, a);
    b = mz_set_of(sets, b);
    if (a == b)
        return false;
    uint32_t large = sets[a] <= sets[b] ? a : b, small = a + b - large;
    sets[large] += sets[small] - 1;
    sets[small] = (int32_t)large + 1;
    return true;
}

#endif
