/* Depth-first search with an explicit stack: on by the first way that leads somewhere new, or back when
 * there is none. At a win, the stack is the route. */
#include "solve/search.h"

typedef struct dfs {
    mz_word *seen;
} dfs;

static void begin(mz_solver *solver)
{
    dfs *state = solver->state;
    state->seen = mz_search_plane(solver, solver->rules.states);
    mz_walk_enter(solver, state->seen, solver->from);
}

static void step(mz_solver *solver)
{
    const dfs *state = solver->state;
    mz_walk_depth_first(solver, state->seen);
}

MZ_DEFINE_SEARCH(step)

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const dfs *state = solver->state;
    mz_search_mark_plane(solver, shown, state->seen, MZ_RULED_OUT);
}

const mz_solver_kind mz_dfs = {"dfs", false, sizeof(dfs), begin, advance, show};
