/* The live check: all that the editor says about a maze. The result does not depend on the maze. */
#ifndef MZ_CHECK_H
#define MZ_CHECK_H

#include "solve/survey.h"

/* In place of a distance. */
#define MZ_NOT_FLOOR UINT32_MAX
#define MZ_SEALED (UINT32_MAX - 1)

typedef struct mz_check {
    mz_grid grid;
    bool blocks, has_start, has_exit, has_keyless_door;
    mz_census census;

    /* With a start; otherwise NULL and 0. */
    uint32_t *distances; /* by cell: the fewest moves from the start, going on past any exit */
    uint32_t farthest;
    uint32_t sealed_areas; /* connected pieces of floor that the mouse cannot reach */

    /* With a way out; otherwise NULL and 0. */
    maze_route *route; /* a shortest one */
    uint32_t rating;
    mz_word *traps; /* by cell: the mouse can be there with no way left to win. NULL without mechanics. */
    uint32_t trap_count;

    int32_t seconds;      /* the maze's own limit, or 0 */
    int32_t fair_seconds; /* what the game gives instead, if that limit is too short; otherwise the same */
} mz_check;

/* An unfinished maze is no failure. */
maze_status mz_check_maze(const maze_map *maze, const maze_monitor *monitor, mz_check **check,
                          maze_error *error);
void mz_check_free(mz_check *check);

#endif
