/* A generator or solver at work, which can be wound to any step. It goes back by replaying from the start,
 * so the algorithms need no undo, and are the very ones that run at full speed. */
#ifndef MZ_FRONTEND_WATCH_H
#define MZ_FRONTEND_WATCH_H

#include "frontend/routes.h"
#include "frontend/scene.h"

#include <maze/generate.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_watch mz_watch;

#define MZ_LAST_STEP UINT64_MAX

/* What an algorithm makes of a cell. */
typedef enum mz_mark {
    MZ_UNTOUCHED,
    MZ_VISITED,
    MZ_RULED_OUT,
    MZ_FRONTIER,
    MZ_ON_PATH, /* the depth-first stack, or the walk so far */
    MZ_CURRENT,
    MZ_MARK_KINDS
} mz_mark;

/* Fails with MAZE_TOO_LARGE, and the cells and their limit; with MAZE_TOO_COMPLEX; or for want of ends. */
maze_status mz_check_watchable(const maze_map *maze, maze_error *error);

/* Ends with the maze that maze_generate() gives, loops being opened with the last step. The recipe's
 * `blocks` and `difficulty` are not used. */
maze_status mz_watch_generator(const maze_recipe *recipe, mz_watch **watch, maze_error *error);
/* Works on a copy of the maze. */
maze_status mz_watch_solver(const char *name, const maze_map *maze, mz_watch **watch, maze_error *error);

/* Goes to the moment after so many steps, or to the end if that comes sooner. After a failure, the next
 * call starts afresh. */
maze_status mz_watch_seek(mz_watch *watch, uint64_t step, maze_error *error);
void mz_watch_free(mz_watch *watch);

/* At one address throughout. */
const maze_map *mz_watch_maze(const mz_watch *watch);

typedef struct mz_watch_status {
    const char *algorithm;
    uint64_t steps;
    bool done;
    bool too_big;            /* a solver is done because it passed its budget */
    const maze_route *route; /* once a solver is done otherwise */
    uint32_t worlds;         /* those met so far, where cats, crates or crumbling floor make them; or 0 */
    uint32_t counts[MZ_MARK_KINDS]; /* of cells */
    uint32_t set_count;             /* 0 if the algorithm keeps no sets */
    bool path_is_stack;
} mz_watch_status;

mz_watch_status mz_watch_status_of(const mz_watch *watch);

/* Where walls have changed since the last call. Returns how many areas it wrote. */
enum { MZ_MOST_WALL_CHANGES = 12 };
int mz_watch_take_changes(mz_watch *watch, mz_box areas[MZ_MOST_WALL_CHANGES]);

/* Whether cells show their own numbers, which a lesson goes by, or their sets'. */
void mz_watch_number_cells(mz_watch *watch, bool numbered);
/* All that lies over mz_scene_board(). Every mark has a shape as well as a colour, and every set a number. */
maze_status mz_scene_watch(const mz_scene *scene, const mz_watch *watch);
/* For a legend. `set` picks among the sets' colours, and is 0 for a cell in none. The sprite shows one less,
 * which is the number that a lesson gives the set's root. */
mz_colour mz_mark_colour(const mz_palette *palette, mz_mark mark, uint32_t set);
mz_sprite mz_mark_sprite(mz_mark mark, uint32_t set, mz_point centre, double size);

typedef enum mz_solver_race {
    MZ_RACE_OPEN,
    MZ_FIRST_WINS,
    MZ_SECOND_WINS,
    MZ_DEAD_HEAT,
    MZ_NOBODY_WINS
} mz_solver_race;

/* For two solvers wound to the same step. Only finding a route wins. */
mz_solver_race mz_solver_race_between(const mz_watch *first, const mz_watch *second);

#ifdef __cplusplus
}
#endif

#endif
