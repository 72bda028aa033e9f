/* What a check holds. frontend/check.h says what its figures mean. */
#ifndef MZ_CHECK_H
#define MZ_CHECK_H

#include "edit/idle_items.h"
#include "frontend/check.h"
#include "solve/survey.h"

/* In place of a distance. */
#define MZ_NOT_FLOOR UINT32_MAX
#define MZ_SEALED (UINT32_MAX - 1)

struct mz_check {
    mz_grid grid;
    bool blocks, has_start, has_exit, has_keyless_door, has_switchless_gate, is_puzzle, too_big;
    mz_census census;

    /* With a start; otherwise NULL and 0. */
    uint32_t *distances; /* by cell: the fewest moves from the start, going on past any exit */
    uint32_t farthest;
    uint32_t sealed_areas;
    bool knows_sealed_areas; /* if not, the cells that were not reached count as MZ_NOT_FLOOR */

    /* With a way out; otherwise NULL and 0. */
    maze_route *route; /* a shortest one */
    uint32_t rating;
    mz_word *traps; /* by cell; NULL without mechanics, or past the budget */
    uint32_t trap_count;
    bool traps_are_sure, traps_too_big;
    mz_idle_items idle;

    int32_t seconds;
    int32_t fair_seconds;
};

#endif
