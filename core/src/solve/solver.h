/* A solver is a state with one call: advance by up to N steps. Every N gives the same route. */
#ifndef MZ_SOLVER_H
#define MZ_SOLVER_H

#include "base/list.h"
#include "model/algorithm_marks.h"
#include "rules/rules.h"

#include <maze/solve.h>

struct maze_route {
    maze_verdict verdict;
    mz_grid grid;
    bool may_jump; /* false if every move is to a neighbour */
    mz_list cells; /* where the mouse stands, from before the first move to after the last */
    uint8_t *ways; /* one for each move */
};

typedef struct mz_solver mz_solver;

typedef struct mz_solver_kind {
    const char *name;
    bool plain_only;
    size_t state_size;
    void (*begin)(mz_solver *solver);
    void (*advance)(mz_solver *solver, uint32_t steps);
    void (*show)(const mz_solver *solver, mz_algorithm_marks *shown);
} mz_solver_kind;

enum { MZ_SOLVER_BLOCKS = 4, MZ_SOLVER_LISTS = 4 };

struct mz_solver {
    const mz_solver_kind *kind;
    mz_rules rules;
    mz_state from;
    uint64_t steps;
    bool done, out_of_memory;
    maze_verdict verdict;
    mz_list path; /* states; the route once the verdict is MAZE_FOUND */

    /* The algorithm's own, freed with the solver. */
    void *state;
    void *blocks[MZ_SOLVER_BLOCKS];
    mz_list lists[MZ_SOLVER_LISTS];
};

/* Both return NULL when there is no such solver. */
const mz_solver_kind *mz_solver_kind_at(size_t index);
const mz_solver_kind *mz_solver_kind_named(const char *name);

/* Searches from a state of the game, or from the start given MZ_NO_STATE. The maze must outlive it. */
maze_status mz_solver_create(const char *name, const maze_map *maze, mz_state from, mz_solver **solver,
                             maze_error *error);
maze_status mz_solver_advance(mz_solver *solver, uint32_t steps);
void mz_solver_show(const mz_solver *solver, mz_algorithm_marks *shown);
/* Once it is done. NULL if memory ran out. */
maze_route *mz_solver_route(const mz_solver *solver);
void mz_solver_free(mz_solver *solver);

/* All of the above at full speed. */
maze_status mz_solve_from(const maze_map *maze, const char *name, mz_state from, const maze_monitor *monitor,
                          maze_route **route, maze_error *error);

/* The moves of a route, or -1 if it is none. */
static inline int32_t mz_route_length(const maze_route *route)
{
    return route->verdict == MAZE_FOUND ? (int32_t)route->cells.count - 1 : -1;
}

#endif
