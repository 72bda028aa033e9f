/* Breadth-first search: tries everything one move away, then two, and so on, so that the first win is by a
 * shortest route. */
#include "solve/search.h"

static void begin(mz_solver *solver)
{
    mz_offer(&solver->explorer, solver->from, MZ_NO_NODE);
}

static void step(mz_solver *solver)
{
    mz_explorer *explorer = &solver->explorer;
    mz_node at = solver->latest = mz_take_queued(explorer);
    if (mz_node_is_won(explorer, at)) {
        mz_search_finish(solver, at);
        return;
    }
    mz_expand(explorer, at, NULL, NULL);
    if (!mz_has_queued(explorer))
        mz_search_end(solver, MAZE_NO_WAY);
}

MZ_DEFINE_SEARCH(step)

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const mz_explorer *explorer = &solver->explorer;
    mz_search_mark_plane(solver, shown, explorer->reached, MZ_VISITED);
    mz_search_mark(solver, shown, &explorer->wave, explorer->taken, MZ_FRONTIER);
    mz_search_mark(solver, shown, &explorer->next_wave, 0, MZ_FRONTIER);
}

const mz_solver_kind mz_bfs = {
    .name = "bfs", .needs_parents = true, .begin = begin, .advance = advance, .show = show};
