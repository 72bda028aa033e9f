#include "solve/search.h"

static const mz_solver_kind *const kinds[] = {&mz_bfs,      &mz_dfs,     &mz_astar,     &mz_bidirectional,
                                              &mz_dead_end, &mz_tremaux, &mz_left_hand, &mz_right_hand};

enum { STEPS_PER_REPORT = 1 << 18 };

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

maze_status mz_solver_create(const char *name, const maze_map *maze, mz_state from, mz_solver **solver,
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
    made->rules = rules;
    made->from = from == MZ_NO_STATE ? mz_rules_start(&rules) : from;
    made->state = mz_allocate(kind->state_size, 1);
    if (made->state)
        kind->begin(made);
    if (made->state && mz_rules_won(&rules, made->from)) {
        made->path.count = 0;
        mz_search_push(made, &made->path, made->from);
        mz_search_end(made, MAZE_FOUND);
    }
    if (!made->state || made->out_of_memory) {
        mz_solver_free(made);
        return mz_fail(error, MAZE_NO_MEMORY);
    }
    *solver = made;
    return MAZE_OK;
}

maze_status mz_solver_advance(mz_solver *solver, uint32_t steps)
{
    if (!solver->done)
        solver->kind->advance(solver, steps);
    return solver->out_of_memory ? MAZE_NO_MEMORY : MAZE_OK;
}

void mz_solver_show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    uint32_t cells = solver->rules.maze->grid.cells;
    memset(shown->marks, MZ_UNTOUCHED, cells);
    memset(shown->sets, 0, cells * sizeof *shown->sets);
    shown->set_count = 0;
    solver->kind->show(solver, shown);
    mz_search_mark(solver, shown, &solver->path, 0, MZ_ON_PATH);
    if (solver->path.count > 0 && !solver->done)
        mz_search_mark(solver, shown, &solver->path, solver->path.count - 1, MZ_CURRENT);
    mz_count_marks(shown, cells);
}

static uint8_t way_between(const mz_rules *rules, mz_state from, mz_state to)
{
    mz_state next[MZ_MAX_WAYS];
    int way = mz_rules_successors(rules, from, next) - 1;
    while (way > 0 && next[way] != to)
        way--;
    return (uint8_t)way;
}

maze_route *mz_solver_route(const mz_solver *solver)
{
    maze_route *route = mz_allocate(1, sizeof *route);
    if (!route)
        return NULL;
    size_t count = solver->verdict == MAZE_FOUND ? solver->path.count : 0;
    route->verdict = solver->verdict;
    route->grid = solver->rules.maze->grid;
    route->may_jump = !solver->rules.plain;
    route->ways = mz_allocate(count, 1);
    if (!route->ways || !mz_list_reserve(&route->cells, count)) {
        maze_route_free(route);
        return NULL;
    }
    const mz_state *states = solver->path.items;
    for (size_t i = 0; i < count; i++) {
        route->cells.items[i] = mz_state_cell(&solver->rules, states[i]);
        if (i > 0)
            route->ways[i - 1] = way_between(&solver->rules, states[i - 1], states[i]);
    }
    route->cells.count = count;
    return route;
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
    mz_release(solver->state);
    mz_release(solver);
}

maze_status mz_solve_from(const maze_map *maze, const char *name, mz_state from, const maze_monitor *monitor,
                          maze_route **route, maze_error *error)
{
    mz_solver *solver = NULL;
    maze_status status = mz_solver_create(name, maze, from, &solver, error);
    if (status != MAZE_OK)
        return status;
    double likely_steps = solver->rules.states / (maze->blocks ? 2.0 : 1.0);
    while (status == MAZE_OK && !solver->done) {
        status = mz_solver_advance(solver, STEPS_PER_REPORT);
        double done = (double)solver->steps / likely_steps;
        if (status == MAZE_OK && !mz_carry_on(monitor, done < 1 ? done : 1))
            status = MAZE_CANCELLED;
    }
    if (status == MAZE_OK) {
        *route = mz_solver_route(solver);
        status = *route ? MAZE_OK : MAZE_NO_MEMORY;
    }
    mz_solver_free(solver);
    return mz_fail(error, status);
}

maze_status maze_solve(const maze_map *maze, const char *solver, const maze_monitor *monitor,
                       maze_route **route, maze_error *error)
{
    return mz_solve_from(maze, solver, MZ_NO_STATE, monitor, route, error);
}

maze_verdict maze_route_verdict(const maze_route *route)
{
    return route->verdict;
}

size_t maze_route_moves(const maze_route *route)
{
    return route->cells.count > 0 ? route->cells.count - 1 : 0;
}

maze_xy maze_route_place(const maze_route *route, size_t moves)
{
    return moves < route->cells.count ? mz_xy_of(&route->grid, route->cells.items[moves]) : (maze_xy){-1, -1};
}

void maze_route_free(maze_route *route)
{
    if (!route)
        return;
    mz_list_free(&route->cells);
    mz_release(route->ways);
    mz_release(route);
}
