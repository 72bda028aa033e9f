/* What a check holds. frontend/check.h says what its figures mean. */
#ifndef MZ_CHECK_H
#define MZ_CHECK_H

#include "frontend/check.h"
#include "solve/survey.h"

/* In place of a distance. */
#define MZ_NOT_FLOOR UINT32_MAX
#define MZ_SEALED (UINT32_MAX - 1)

struct mz_check {
    mz_grid grid;
    bool blocks, has_start, has_exit, has_keyless_door;
    mz_census census;

    /* With a start; otherwise NULL and 0. */
    uint32_t *distances; /* by cell: the fewest moves from the start, going on past any exit */
    uint32_t farthest;
    uint32_t sealed_areas;

    /* With a way out; otherwise NULL and 0. */
    maze_route *route; /* a shortest one */
    uint32_t rating;
    mz_word *traps; /* by cell: the mouse can be there with no way left to win. NULL without mechanics. */
    uint32_t trap_count;

    int32_t seconds;
    int32_t fair_seconds;
};

#endif
