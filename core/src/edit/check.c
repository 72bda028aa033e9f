#include "edit/check.h"

#include "game/game.h"
#include "maze/flood.h"

enum { STATES_PER_REPORT = 1 << 16 };

static bool reach(mz_word *seen, mz_list *shore, mz_state state)
{
    if (state == MZ_NO_STATE || mz_bit(seen, state))
        return true;
    mz_bit_set(seen, state);
    return mz_list_push(shore, state);
}

static maze_status measure_distances(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    mz_word *seen = mz_plane(rules->states);
    mz_list shore = {0}, next_shore = {0};
    maze_status status = seen && reach(seen, &shore, mz_rules_start(rules)) ? MAZE_OK : MAZE_NO_MEMORY;
    for (uint32_t moves = 0, done = 0; status == MAZE_OK && shore.count > 0; moves++) {
        for (size_t i = 0; status == MAZE_OK && i < shore.count; i++) {
            uint32_t *distance = &check->distances[mz_state_cell(rules, shore.items[i])];
            if (*distance == MZ_SEALED)
                *distance = check->farthest = moves;
            mz_state next[MZ_MAX_WAYS];
            for (int way = 0, ways = mz_rules_successors(rules, shore.items[i], next); way < ways; way++)
                if (!reach(seen, &next_shore, next[way]))
                    status = MAZE_NO_MEMORY;
            if (done++ % STATES_PER_REPORT == 0 && !mz_carry_on(monitor, (double)done / rules->states))
                status = MAZE_CANCELLED;
        }
        mz_list_swap(&shore, &next_shore);
        next_shore.count = 0;
    }
    mz_release(seen);
    mz_list_free(&shore);
    mz_list_free(&next_shore);
    return status;
}

static maze_status count_sealed_areas(mz_check *check, const maze_map *maze, const maze_monitor *monitor)
{
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, monitor);
    for (mz_cell cell = 0; status == MAZE_OK && cell < maze->grid.cells; cell++)
        mz_bit_put(flood.wet, cell, check->distances[cell] != MZ_SEALED);
    for (mz_cell cell = 0; status == MAZE_OK && cell < maze->grid.cells; cell++)
        if (!mz_bit(flood.wet, cell)) {
            check->sealed_areas++;
            status = mz_flood_from(&flood, cell);
        }
    mz_flood_end(&flood);
    return status;
}

static maze_status explore(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    const maze_map *maze = rules->maze;
    check->distances = mz_allocate(maze->grid.cells, sizeof *check->distances);
    if (!check->distances)
        return MAZE_NO_MEMORY;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        check->distances[cell] = mz_is_floor(maze, cell) ? MZ_SEALED : MZ_NOT_FLOOR;
    maze_status status = measure_distances(check, rules, monitor);
    return status == MAZE_OK ? count_sealed_areas(check, maze, monitor) : status;
}

static maze_status find_route(mz_check *check, const maze_map *maze, const maze_monitor *monitor)
{
    maze_route *route = NULL;
    maze_status status = maze_solve(maze, NULL, monitor, &route, NULL);
    if (status != MAZE_OK || route->verdict != MAZE_FOUND) {
        maze_route_free(route);
        return status;
    }
    check->route = route;
    check->fair_seconds = mz_fair_seconds(check->seconds, mz_route_length(route));
    return mz_rate(maze, route, monitor, &check->rating);
}

maze_status mz_check_maze(const maze_map *maze, const maze_monitor *monitor, mz_check **check,
                          maze_error *error)
{
    mz_rules rules;
    maze_status status = mz_rules_prepare(&rules, maze, error);
    if (status != MAZE_OK)
        return status;
    mz_check *made = mz_allocate(1, sizeof *made);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    made->grid = maze->grid;
    made->blocks = maze->blocks;
    made->has_start = maze->start != MZ_NO_CELL;
    made->has_exit = mz_first_exit(maze) != MZ_NO_CELL;
    made->seconds = made->fair_seconds = maze->details.seconds;
    status = mz_take_census(maze, monitor, &made->census);
    if (status == MAZE_OK && made->has_start)
        status = explore(made, &rules, monitor);
    if (status == MAZE_OK && made->has_start && made->has_exit)
        status = find_route(made, maze, monitor);
    if (status == MAZE_OK)
        *check = made;
    else
        mz_check_free(made);
    return mz_fail(error, status);
}

void mz_check_free(mz_check *check)
{
    if (!check)
        return;
    mz_release(check->distances);
    maze_route_free(check->route);
    mz_release(check);
}
