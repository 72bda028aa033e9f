/* A solver is a state with one call: advance by up to N steps. Every N gives the same route. */
#ifndef MZ_SOLVER_H
#define MZ_SOLVER_H

#include "base/list.h"
#include "base/pacer.h"
#include "model/algorithm_marks.h"
#include "solve/route.h"

#include <maze/solve.h>

typedef struct mz_solver mz_solver;

/* See model/explanation.h. */
struct mz_explanation;
struct mz_structure;

typedef struct mz_solver_kind {
    const char *name;
    bool plain_only, needs_parents;
    size_t state_size;
    void (*begin)(mz_solver *solver);
    void (*advance)(mz_solver *solver, uint32_t steps);
    void (*show)(const mz_solver *solver, mz_algorithm_marks *shown);

    const struct mz_description *description;
    /* For any step but the last. */
    void (*explain)(const mz_solver *before, const mz_solver *after, struct mz_explanation *step);
    void (*list)(const mz_solver *solver, struct mz_structure *structure);
} mz_solver_kind;

enum { MZ_SOLVER_BLOCKS = 4, MZ_SOLVER_LISTS = 3 };

struct mz_solver {
    const mz_solver_kind *kind;
    mz_explorer explorer; /* its status is the solver's */
    mz_node from;
    mz_node latest; /* the last that bfs or astar expanded, or MZ_NO_NODE */
    uint64_t steps;
    bool done;
    maze_verdict verdict;
    mz_list path; /* nodes; the route once the verdict is MAZE_FOUND */

    /* The algorithm's own, freed with the solver. */
    void *state;
    void *blocks[MZ_SOLVER_BLOCKS];
    mz_list lists[MZ_SOLVER_LISTS];
};

/* Both return NULL when there is no such solver. */
const mz_solver_kind *mz_solver_kind_at(size_t index);
const mz_solver_kind *mz_solver_kind_named(const char *name);

/* Searches from a world, or from the start given NULL. The maze must outlive it. */
maze_status mz_solver_create(const char *name, const maze_map *maze, const mz_world *from, mz_solver **solver,
                             maze_error *error);
maze_status mz_solver_advance(mz_solver *solver, uint32_t steps);
void mz_solver_show(const mz_solver *solver, mz_algorithm_marks *shown);
/* Once it is done: as mz_route_through(). */
maze_route *mz_solver_route(const mz_solver *solver, mz_pacer *pacer);
void mz_solver_free(mz_solver *solver);

/* All of the above at full speed. */
maze_status mz_solve_from(const maze_map *maze, const char *name, const mz_world *from,
                          const maze_monitor *monitor, maze_route **route, maze_error *error);

#endif
