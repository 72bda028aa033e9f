#include "puzzle/kinds.h"

#include "base/memory.h"
#include "puzzle/puzzle.h"

#include <string.h>

static const mz_band on_foot[MZ_DIFFICULTIES] = {{6, 14}, {15, 29}, {30, 48}};
static const mz_band on_ice[MZ_DIFFICULTIES] = {{4, 7}, {8, 14}, {15, 24}};

#define NEED(kind) (1U << (kind))

static const mz_puzzle_mix cat[] = {
    {{[MZ_CAT] = 1}, NEED(MZ_CAT), 25, 1000, 6, false, 0, 1, {2, 3, 5}, {0}},
    {{[MZ_CAT] = 1}, NEED(MZ_CAT), 32, 1000, 6, false, 0, 1, {2, 3, 5}, {0}},
    {{[MZ_CAT] = 2}, NEED(MZ_CAT), 28, 1000, 6, false, 0, 1, {2, 3, 5}, {0}},
};
static const mz_puzzle_mix ice[] = {
    {{0}, NEED(MZ_ICE), 15, 1000, 30, true, 0, 0, {0}, {0}},
};
static const mz_puzzle_mix crates[] = {
    {{[MZ_CRATE] = 3, [MZ_HOLE] = 3}, NEED(MZ_CRATE), 36, 1200, 2, false, 12, 1, {2, 4, 6}, {1, 1, 2}},
};
static const mz_puzzle_mix crumbling[] = {
    {{[MZ_CRUMBLING] = 8, [MZ_EXIT] = 4},
     NEED(MZ_CRUMBLING),
     36,
     2000,
     20,
     false,
     30,
     5,
     {1, 2, 2},
     {1, 1, 2}},
};
static const mz_puzzle_mix switches[] = {
    {{[MZ_SWITCH] = 4, [MZ_GATE] = 7},
     NEED(MZ_SWITCH) | NEED(MZ_GATE),
     42,
     1000,
     8,
     false,
     12,
     1,
     {2, 4, 6},
     {0}},
};
static const mz_puzzle_mix keys[] = {
    {{[MZ_KEY] = 4, [MZ_DOOR] = 4, [MZ_ONE_WAY] = 5, [MZ_PORTAL] = 2},
     NEED(MZ_KEY) | NEED(MZ_DOOR),
     40,
     1000,
     40,
     false,
     40,
     1,
     {1, 2, 3},
     {1, 1, 1}},
};
static const mz_puzzle_mix mixed[] = {
    {{[MZ_CAT] = 1, [MZ_CRATE] = 1}, NEED(MZ_CAT) | NEED(MZ_CRATE), 32, 1200, 2, false, 5, 1, {2, 4, 6}, {0}},
    {{[MZ_CAT] = 1, [MZ_CRUMBLING] = 3},
     NEED(MZ_CAT) | NEED(MZ_CRUMBLING),
     30,
     1200,
     2,
     false,
     5,
     1,
     {2, 3, 5},
     {0}},
    {{[MZ_CAT] = 1, [MZ_SWITCH] = 2, [MZ_GATE] = 3},
     NEED(MZ_CAT) | NEED(MZ_SWITCH) | NEED(MZ_GATE),
     34,
     1200,
     2,
     false,
     5,
     1,
     {2, 4, 6},
     {0}},
    {{[MZ_CRATE] = 2}, NEED(MZ_ICE) | NEED(MZ_CRATE), 18, 1200, 2, true, 5, 0, {1, 2, 3}, {0}},
    {{[MZ_SWITCH] = 3, [MZ_GATE] = 4},
     NEED(MZ_ICE) | NEED(MZ_SWITCH) | NEED(MZ_GATE),
     18,
     1200,
     6,
     true,
     5,
     0,
     {1, 2, 3},
     {0}},
};

static const mz_puzzle_kind kinds[] = {
    {"cat", on_foot, cat, MZ_COUNT(cat)},
    {"ice", on_ice, ice, MZ_COUNT(ice)},
    {"crates", on_foot, crates, MZ_COUNT(crates)},
    {"crumbling", on_foot, crumbling, MZ_COUNT(crumbling)},
    {"switches", on_foot, switches, MZ_COUNT(switches)},
    {"keys", on_foot, keys, MZ_COUNT(keys)},
    {"mixed", on_foot, mixed, MZ_COUNT(mixed)},
};

const char *mz_puzzle_kind_name(size_t index)
{
    return index < MZ_COUNT(kinds) ? kinds[index].name : NULL;
}

const mz_puzzle_kind *mz_puzzle_kind_named(const char *name)
{
    for (size_t i = 0; name && i < MZ_COUNT(kinds); i++)
        if (strcmp(kinds[i].name, name) == 0)
            return &kinds[i];
    return NULL;
}
