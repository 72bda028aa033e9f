/* Depth-first search with an explicit stack: on by the first way that leads somewhere new, or back when
 * there is none. At a win, the stack is the route. */
#include "solve/search.h"

static void begin(mz_solver *solver)
{
    mz_walk_enter(solver, solver->explorer.reached, solver->from);
}

MZ_DEFINE_SEARCH(mz_walk_depth_first)

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    mz_search_mark_plane(solver, shown, solver->explorer.reached, MZ_RULED_OUT);
}

const mz_solver_kind mz_dfs = {.name = "dfs", .begin = begin, .advance = advance, .show = show};
