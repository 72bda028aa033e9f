#include "puzzle/kinds.h"

#include "base/memory.h"
#include "puzzle/puzzle.h"

#include <string.h>

static const mz_band on_foot[MZ_DIFFICULTIES] = {{6, 14}, {15, 29}, {30, 48}};
static const mz_band on_ice[MZ_DIFFICULTIES] = {{4, 7}, {8, 14}, {15, 24}};

#define NEED(kind) (1U << (kind))

/* The standards are {ideas, deeds, decoys, things}, from easy to hard. */
static const mz_puzzle_mix cat[] = {
    {.most = {[MZ_CAT] = 1},
     .needs = NEED(MZ_CAT),
     .wall_percent = 25,
     .slack = 6,
     .standards = {{2, 0, 0, 1}, {4, 0, 0, 1}, {6, 0, 0, 1}}},
    {.most = {[MZ_CAT] = 1},
     .needs = NEED(MZ_CAT),
     .wall_percent = 32,
     .slack = 6,
     .standards = {{2, 0, 0, 1}, {4, 0, 0, 1}, {6, 0, 0, 1}}},
    {.most = {[MZ_CAT] = 2},
     .needs = NEED(MZ_CAT),
     .wall_percent = 28,
     .slack = 6,
     .standards = {{2, 0, 0, 2}, {4, 0, 0, 2}, {6, 0, 0, 2}}},
};

static const mz_puzzle_mix ice[] = {
    {.most = {[MZ_EXIT] = 2}, .needs = NEED(MZ_ICE), .wall_percent = 18, .slack = 12, .never_easy = true},
    {.needs = NEED(MZ_ICE), .wall_percent = 12, .slack = 30},
    {.needs = NEED(MZ_ICE), .wall_percent = 20, .slack = 30},
};

static const mz_puzzle_mix crates[] = {
    {.most = {[MZ_CRATE] = 3, [MZ_HOLE] = 3},
     .needs = NEED(MZ_CRATE),
     .wall_percent = 38,
     .slack = 6,
     .standards = {{3, 2, 1, 1}, {4, 3, 1, 2}, {5, 4, 1, 2}}},
};

static const mz_puzzle_mix crumbling[] = {
    {.most = {[MZ_CRUMBLING] = 10, [MZ_EXIT] = 5},
     .needs = NEED(MZ_CRUMBLING),
     .wall_percent = 40,
     .wants_a_twist = true,
     .slack = 6,
     .standards = {{0, 0, 1, 2}, {0, 0, 1, 3}, {0, 0, 2, 3}}},
    {.most = {[MZ_CRUMBLING] = 10, [MZ_EXIT] = 3, [MZ_KEY] = 3, [MZ_DOOR] = 3},
     .needs = NEED(MZ_CRUMBLING),
     .wall_percent = 40,
     .wants_a_twist = true,
     .slack = 6,
     .standards = {{0, 0, 1, 2}, {0, 0, 1, 3}, {0, 0, 2, 3}}},
};

static const mz_puzzle_mix switches[] = {
    {.most = {[MZ_SWITCH] = 4, [MZ_GATE] = 7},
     .needs = NEED(MZ_SWITCH) | NEED(MZ_GATE),
     .wall_percent = 42,
     .wants_a_twist = true,
     .slack = 24,
     .standards = {{3, 2, 0, 4}, {4, 4, 0, 6}, {6, 5, 0, 7}}},
};

static const mz_puzzle_mix keys[] = {
    {.most = {[MZ_KEY] = 3, [MZ_DOOR] = 4, [MZ_ONE_WAY] = 5, [MZ_EXIT] = 2},
     .needs = NEED(MZ_KEY) | NEED(MZ_DOOR) | NEED(MZ_ONE_WAY),
     .wall_percent = 38,
     .wants_a_twist = true,
     .slack = 24,
     .standards = {{0, 1, 1, 0}, {0, 2, 2, 0}, {0, 2, 2, 0}},
     .never_easy = true},
    {.most = {[MZ_KEY] = 3, [MZ_DOOR] = 4, [MZ_ONE_WAY] = 5},
     .needs = NEED(MZ_KEY) | NEED(MZ_DOOR) | NEED(MZ_ONE_WAY),
     .wall_percent = 38,
     .wants_a_twist = true,
     .slack = 24,
     .standards = {{0, 1, 1, 0}, {0, 2, 1, 0}, {0, 2, 1, 0}}},
    {.most = {[MZ_KEY] = 4, [MZ_DOOR] = 5, [MZ_ONE_WAY] = 5, [MZ_PORTAL] = 2},
     .needs = NEED(MZ_KEY) | NEED(MZ_DOOR) | NEED(MZ_ONE_WAY),
     .wall_percent = 38,
     .wants_a_twist = true,
     .slack = 24,
     .standards = {{0}, {0, 2, 1, 0}, {0, 2, 1, 0}},
     .never_easy = true},
};

static const mz_puzzle_mix mixed[] = {
    {.most = {[MZ_CAT] = 1, [MZ_CRATE] = 1},
     .needs = NEED(MZ_CAT) | NEED(MZ_CRATE),
     .wall_percent = 32,
     .slack = 2,
     .standards = {{2, 1, 0, 0}, {4, 1, 0, 0}, {6, 1, 0, 0}}},
    {.most = {[MZ_CAT] = 1, [MZ_CRUMBLING] = 3},
     .needs = NEED(MZ_CAT) | NEED(MZ_CRUMBLING),
     .wall_percent = 30,
     .slack = 2,
     .standards = {{2, 0, 0, 0}, {3, 0, 0, 0}, {5, 0, 0, 0}}},
    {.most = {[MZ_CAT] = 1, [MZ_SWITCH] = 2, [MZ_GATE] = 3},
     .needs = NEED(MZ_CAT) | NEED(MZ_SWITCH) | NEED(MZ_GATE),
     .wall_percent = 34,
     .slack = 4,
     .standards = {{2, 1, 0, 0}, {4, 1, 0, 0}, {6, 1, 0, 0}}},
    {.most = {[MZ_CRATE] = 2},
     .needs = NEED(MZ_ICE) | NEED(MZ_CRATE),
     .wall_percent = 18,
     .slack = 2,
     .standards = {{1, 1, 0, 0}, {2, 2, 0, 0}, {3, 3, 0, 0}}},
    {.most = {[MZ_SWITCH] = 3, [MZ_GATE] = 4},
     .needs = NEED(MZ_ICE) | NEED(MZ_SWITCH) | NEED(MZ_GATE),
     .wall_percent = 18,
     .slack = 10,
     .standards = {{1, 1, 0, 0}, {2, 2, 0, 0}, {3, 3, 0, 0}}},
    {.most = {[MZ_CRATE] = 2, [MZ_HOLE] = 1, [MZ_SWITCH] = 2, [MZ_GATE] = 3},
     .needs = NEED(MZ_CRATE) | NEED(MZ_SWITCH) | NEED(MZ_GATE),
     .wall_percent = 40,
     .slack = 6,
     .standards = {{2, 2, 0, 0}, {4, 4, 0, 0}, {6, 5, 0, 0}}},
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
