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

/* A maze that is unfinished, or too big to check, is no failure. It may be slow, and may run on any thread.
 */
maze_status mz_check_maze(const maze_map *maze, const maze_monitor *monitor, mz_check **check,
                          maze_error *error);
void mz_check_free(mz_check *check);
/* Whether checking it takes too little time to notice. */
bool mz_is_quick_to_check(const maze_map *maze);
/* Whether it is of a maze with the same grid, so that it can be drawn over this one. */
bool mz_check_fits(const mz_check *check, const maze_map *maze);

typedef struct mz_findings {
    bool has_start, has_exit, is_puzzle, solvable;
    bool too_big; /* to tell whether it is solvable */
    bool has_keyless_door, has_switchless_gate;
    mz_census census;
    bool knows_sealed_areas;
    uint32_t sealed_areas; /* connected pieces of floor that the mouse cannot reach */

    /* If it is solvable. */
    int32_t moves;
    uint32_t rating;
    mz_grade grade;
    /* Cells where the mouse can be, with no way left to win. With a cat, a crate or crumbling floor that is
     * nearly all of them, so only the sure ones count: where it never has a way. */
    uint32_t trap_count;
    bool traps_are_sure;
    bool traps_too_big; /* so none were counted */
    /* Doors, gates, switches, crates and cats without which the shortest route is as long. */
    uint32_t idle_count;
    mz_item_kind first_idle_kind;
    maze_xy first_idle_at;

    int32_t seconds;      /* the maze's own limit, or 0 */
    int32_t fair_seconds; /* what the game gives instead, if that limit is too short; otherwise the same */
} mz_findings;

mz_findings mz_findings_of(const mz_check *check);

#ifdef __cplusplus
}
#endif

#endif
