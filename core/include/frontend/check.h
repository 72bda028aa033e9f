/* The editor's live check: all that it says about a maze. A check does not depend on the maze once it is
 * made. */
#ifndef MZ_FRONTEND_CHECK_H
#define MZ_FRONTEND_CHECK_H

#include "frontend/maze_facts.h"
#include "frontend/rating.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_check mz_check;

/* An unfinished maze is no failure. It may be slow, and may run on any thread. */
maze_status mz_check_maze(const maze_map *maze, const maze_monitor *monitor, mz_check **check,
                          maze_error *error);
void mz_check_free(mz_check *check);
/* Whether checking it takes too little time to notice. */
bool mz_is_quick_to_check(const maze_map *maze);
/* Whether it is of a maze with the same grid, so that it can be drawn over this one. */
bool mz_check_fits(const mz_check *check, const maze_map *maze);

typedef struct mz_findings {
    bool has_start, has_exit, solvable, has_keyless_door;
    mz_census census;
    uint32_t sealed_areas; /* connected pieces of floor that the mouse cannot reach */

    /* If it is solvable. */
    int32_t moves;
    uint32_t rating;
    mz_grade grade;
    uint32_t trap_count; /* cells where the mouse can be, with no way left to win */

    int32_t seconds;      /* the maze's own limit, or 0 */
    int32_t fair_seconds; /* what the game gives instead, if that limit is too short; otherwise the same */
} mz_findings;

mz_findings mz_findings_of(const mz_check *check);

#ifdef __cplusplus
}
#endif

#endif
