#include "edit/check.h"

#include "model/flood.h"
#include "play/game.h"
#include "solve/traps.h"

enum { STATES_PER_REPORT = 1 << 16 };

static bool reach(mz_word *seen, mz_list *shore, mz_state state)
{
    if (mz_bit(seen, state))
        return true;
    mz_bit_set(seen, state);
    return mz_list_push(shore, state);
}

static void note_distance(mz_check *check, mz_cell cell, uint32_t moves)
{
    if (check->distances[cell] == MZ_SEALED)
        check->distances[cell] = check->farthest = moves;
}

/* A portal that is stepped on is reached too, though the mouse ends its move on the twin. */
static bool expand(mz_check *check, const mz_rules *rules, mz_state state, uint32_t moves, mz_word *seen,
                   mz_list *shore)
{
    mz_state next[MZ_MAX_WAYS];
    mz_link links[MZ_MAX_WAYS];
    if (!rules->plain)
        mz_links(&check->grid, mz_state_cell(rules, state), links);
    for (int way = 0, ways = mz_rules_successors(rules, state, next); way < ways; way++) {
        if (next[way] == MZ_NO_STATE)
            continue;
        note_distance(check, mz_state_cell(rules, next[way]), moves + 1);
        if (!rules->plain)
            note_distance(check, links[way].to, moves + 1);
        if (!reach(seen, shore, next[way]))
            return false;
    }
    return true;
}

static maze_status measure_distances(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    mz_word *seen = mz_plane(rules->states);
    mz_list shore = {0}, next_shore = {0};
    maze_status status = seen && reach(seen, &shore, mz_rules_start(rules)) ? MAZE_OK : MAZE_NO_MEMORY;
    note_distance(check, rules->maze->start, 0);
    for (uint32_t moves = 0, done = 0; status == MAZE_OK && shore.count > 0; moves++) {
        for (size_t i = 0; status == MAZE_OK && i < shore.count; i++) {
            if (!expand(check, rules, shore.items[i], moves, seen, &next_shore))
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

static maze_status find_traps(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    check->traps = mz_plane(check->grid.cells);
    return check->traps ? mz_find_traps(rules, monitor, check->traps, &check->trap_count) : MAZE_NO_MEMORY;
}

static bool has_keyless_door(const mz_rules *rules)
{
    for (size_t i = 0; i < rules->maze->item_count; i++)
        if (rules->maze->items[i].kind == MZ_DOOR && !rules->key_bits[rules->maze->items[i].value])
            return true;
    return false;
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
    made->has_keyless_door = has_keyless_door(&rules);
    made->seconds = made->fair_seconds = maze->details.seconds;
    status = mz_take_census(maze, monitor, &made->census);
    if (status == MAZE_OK && made->has_start)
        status = explore(made, &rules, monitor);
    if (status == MAZE_OK && made->has_start && made->has_exit)
        status = find_route(made, maze, monitor);
    if (status == MAZE_OK && made->route && !rules.plain)
        status = find_traps(made, &rules, monitor);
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
    mz_release(check->traps);
    maze_route_free(check->route);
    mz_release(check);
}
