/* One run of a generator or solver that can be wound to any step. It goes back by replaying from the
 * start, so the algorithms need no undo, and are the very ones that run at full speed. */
#ifndef MZ_WATCH_H
#define MZ_WATCH_H

#include "generate/generator.h"
#include "solve/solver.h"

#include <maze/generate.h>

#define MZ_LAST_STEP UINT64_MAX

/* Read it freely; only the functions below change it. */
typedef struct mz_watch {
    maze_map *maze; /* its own, at one address throughout */
    uint64_t steps;
    bool done;
    mz_algorithm_marks shown;
    maze_route *route; /* once a solver is done */

    const mz_generator_kind *generator_kind; /* one of the two is NULL */
    const mz_solver_kind *solver_kind;
    uint64_t seed;
    int braid;
    mz_generator *generator;
    mz_solver *solver;
} mz_watch;

/* Ends with the maze that maze_generate() gives, loops being opened with the last step. The recipe's
 * `blocks` and `difficulty` are not used. */
maze_status mz_watch_generator(const maze_recipe *recipe, mz_watch **watch, maze_error *error);
/* Works on a copy of the maze. */
maze_status mz_watch_solver(const char *name, const maze_map *maze, mz_watch **watch, maze_error *error);

/* Goes to the moment after so many steps, or to the end if that comes sooner. After a failure, the next
 * call starts afresh. */
maze_status mz_watch_seek(mz_watch *watch, uint64_t step, maze_error *error);
void mz_watch_free(mz_watch *watch);

typedef enum mz_race { MZ_RACE_OPEN, MZ_FIRST_WINS, MZ_SECOND_WINS, MZ_DEAD_HEAT, MZ_NOBODY_WINS } mz_race;

/* For two solvers wound to the same step. Only finding a route wins. */
mz_race mz_race_between(const mz_watch *first, const mz_watch *second);

#endif
