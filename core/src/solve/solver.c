#include "solve/search.h"

static const mz_solver_kind *const kinds[] = {&mz_bfs,      &mz_dfs,     &mz_astar,     &mz_bidirectional,
                                              &mz_dead_end, &mz_tremaux, &mz_left_hand, &mz_right_hand};

enum { STEPS_PER_REPORT = 1 << 16 };

const mz_solver_kind *mz_solver_kind_at(size_t index)
{
    return index < MZ_COUNT(kinds) ? kinds[index] : NULL;
}

const char *maze_solver_name(size_t index)
{
    return index < MZ_COUNT(kinds) ? kinds[index]->name : NULL;
}

const mz_solver_kind *mz_solver_kind_named(const char *name)
{
    for (size_t i = 0; i < MZ_COUNT(kinds); i++)
        if (!name || strcmp(kinds[i]->name, name) == 0)
            return kinds[i];
    return NULL;
}

maze_status mz_solver_create(const char *name, const maze_map *maze, const mz_world *from, mz_solver **solver,
                             maze_error *error)
{
    const mz_solver_kind *kind = mz_solver_kind_named(name);
    if (!kind)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, name);
    mz_rules rules;
    maze_status status = mz_require_ends(maze, error);
    if (status == MAZE_OK)
        status = mz_rules_prepare(&rules, maze, error);
    if (status != MAZE_OK)
        return status;
    if (kind->plain_only && !rules.plain)
        return mz_fail_text(error, MAZE_PLAIN_ONLY, kind->name);
    if (kind == &mz_bfs && rules.plain && mz_is_square(&maze->grid))
        kind = &mz_bfs_on_squares;

    mz_solver *made = mz_allocate(1, sizeof *made);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    made->kind = kind;
    made->latest = MZ_NO_NODE;
    mz_world first = from ? *from : mz_first_world(&rules);
    mz_explorer_begin(&made->explorer, &rules, kind->needs_parents ? MZ_KEEP_PARENTS : 0);
    made->from = mz_node_of(&made->explorer, &first);
    made->state = mz_allocate(kind->state_size, 1);
    if (!made->state)
        mz_search_fail(made);
    if (!mz_search_has_failed(made))
        kind->begin(made);
    if (!mz_search_has_failed(made) && mz_is_won(&rules, &first)) {
        made->path.count = 0;
        mz_search_push(made, &made->path, made->from);
        mz_search_end(made, MAZE_FOUND);
    }
    if (mz_search_has_failed(made)) {
        status = mz_fail(error, made->explorer.status);
        mz_solver_free(made);
        return status;
    }
    *solver = made;
    return MAZE_OK;
}

maze_status mz_solver_advance(mz_solver *solver, uint32_t steps)
{
    if (!solver->done)
        solver->kind->advance(solver, steps);
    solver->done |= mz_search_has_failed(solver);
    return solver->explorer.status;
}

void mz_solver_show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    uint32_t cells = mz_search_maze(solver)->grid.cells;
    memset(shown->marks, MZ_UNTOUCHED, cells);
    memset(shown->sets, 0, cells * sizeof *shown->sets);
    shown->set_count = 0;
    solver->kind->show(solver, shown);
    mz_search_mark(solver, shown, &solver->path, 0, MZ_ON_PATH);
    if (solver->path.count > 0 && !solver->done)
        mz_search_mark(solver, shown, &solver->path, solver->path.count - 1, MZ_CURRENT);
    mz_count_marks(shown, cells);
}

maze_route *mz_solver_route(const mz_solver *solver, mz_pacer *pacer)
{
    size_t count = solver->verdict == MAZE_FOUND ? solver->path.count : 0;
    return mz_route_through(&solver->explorer, solver->path.items, count, solver->verdict, pacer);
}

void mz_solver_free(mz_solver *solver)
{
    if (!solver)
        return;
    for (int i = 0; i < MZ_SOLVER_BLOCKS; i++)
        mz_release(solver->blocks[i]);
    for (int i = 0; i < MZ_SOLVER_LISTS; i++)
        mz_list_free(&solver->lists[i]);
    mz_list_free(&solver->path);
    mz_explorer_end(&solver->explorer);
    mz_release(solver->state);
    mz_release(solver);
}

maze_status mz_solve_from(const maze_map *maze, const char *name, const mz_world *from,
                          const maze_monitor *monitor, maze_route **route, maze_error *error)
{
    mz_solver *solver = NULL;
    maze_status status = mz_solver_create(name, maze, from, &solver, error);
    if (!solver)
        return status;
    double likely_steps = solver->explorer.most_worlds / (maze->blocks ? 2.0 : 1.0);
    while (status == MAZE_OK && !solver->done) {
        status = mz_solver_advance(solver, STEPS_PER_REPORT);
        double done = (double)solver->steps / likely_steps;
        if (status == MAZE_OK && !mz_report_progress(monitor, done < 1 ? done : 1))
            status = MAZE_CANCELLED;
    }
    if (status == MAZE_OK) {
        mz_pacer pacer = {.monitor = monitor};
        *route = mz_solver_route(solver, &pacer);
        status = *route ? MAZE_OK : pacer.cancelled ? MAZE_CANCELLED : MAZE_NO_MEMORY;
    }
    mz_solver_free(solver);
    return mz_fail(error, status);
}

maze_status maze_solve(const maze_map *maze, const char *solver, const maze_monitor *monitor,
                       maze_route **route, maze_error *error)
{
    return mz_solve_from(maze, solver, NULL, monitor, route, error);
}
