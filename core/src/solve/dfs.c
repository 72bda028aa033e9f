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

static const mz_description description = {.structure = MZ_STACK,
                                           .heading = "stack",
                                           .opening = "start-on-stack",
                                           .closing = "stack-is-route",
                                           .winning_line = "stop-at-cheese",
                                           .code = {"push-start", "while-stack", " look-at-top",
                                                    " stop-at-cheese", " if-way-to-new", "  push-first",
                                                    " else-pop"}};

const mz_solver_kind mz_dfs = {.name = "dfs",
                               .begin = begin,
                               .advance = advance,
                               .show = show,
                               .description = &description,
                               .explain = mz_explain_depth_first,
                               .list = mz_list_path};
