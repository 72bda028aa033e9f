#include "edit/check.h"

#include "model/flood.h"
#include "play/game.h"
#include "solve/traps.h"

typedef struct distance_search {
    mz_check *check;
    mz_explorer explorer;
} distance_search;

static void note_distance(mz_check *check, mz_cell cell, uint32_t moves)
{
    if (check->distances[cell] == MZ_SEALED)
        check->distances[cell] = check->farthest = moves;
}

/* A cell that the mouse only passes through, such as a portal that it steps on, is reached too. */
static bool note_motions(void *context, mz_node from, mz_node to, const mz_turn *turn)
{
    (void)from;
    (void)to;
    distance_search *job = context;
    for (mz_hops hops = mz_hops_of(&job->check->grid, turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
        note_distance(job->check, hops.to, job->explorer.depth + 1);
    return true;
}

static maze_status measure_distances(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    distance_search job = {.check = check};
    mz_explorer *explorer = &job.explorer;
    mz_world first = mz_first_world(rules);
    mz_explorer_begin(explorer, rules, 0);
    mz_offer(explorer, mz_node_of(explorer, &first), MZ_NO_NODE);
    while (mz_has_queued(explorer) && mz_explorer_keep_going(explorer, monitor)) {
        mz_node node = mz_take_queued(explorer);
        note_distance(check, mz_node_cell(explorer, node), explorer->depth);
        mz_expand(explorer, node, rules->plain ? NULL : note_motions, &job);
    }
    mz_explorer_end(explorer);
    return explorer->status;
}

static maze_status count_sealed_areas(mz_check *check, const maze_map *maze, const maze_monitor *monitor)
{
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, monitor);
    for (mz_cell cell = 0; status == MAZE_OK && cell < maze->grid.cells && mz_flood_keep_going(&flood);
         cell++)
        mz_bit_put(flood.reached, cell, check->distances[cell] != MZ_SEALED);
    for (mz_cell cell = 0; status == MAZE_OK && cell < maze->grid.cells && mz_flood_keep_going(&flood);
         cell++)
        if (!mz_bit(flood.reached, cell)) {
            check->sealed_areas++;
            status = mz_flood_from(&flood, cell);
        }
    mz_flood_end(&flood);
    return status == MAZE_OK ? mz_pacer_status(&flood.pacer) : status;
}

static maze_status explore(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    const maze_map *maze = rules->maze;
    check->distances = mz_allocate(maze->grid.cells, sizeof *check->distances);
    if (!check->distances)
        return MAZE_NO_MEMORY;
    mz_pacer pacer = {.monitor = monitor};
    for (mz_cell cell = 0; cell < maze->grid.cells && mz_keep_going(&pacer); cell++)
        check->distances[cell] = mz_is_floor(maze, cell) ? MZ_SEALED : MZ_NOT_FLOOR;
    maze_status status = pacer.cancelled ? MAZE_CANCELLED : measure_distances(check, rules, monitor);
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
        if (rules->maze->items[i].kind == MZ_DOOR && !mz_flag_bit(rules, MZ_KEY, rules->maze->items[i].value))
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
    mz_progress progress = {.monitor = monitor};
    const maze_monitor rising = mz_rising_monitor(&progress);
    status = mz_take_census(maze, &rising, &made->census);
    if (status == MAZE_OK && made->has_start)
        status = explore(made, &rules, &rising);
    if (status == MAZE_OK && made->has_start && made->has_exit)
        status = find_route(made, maze, &rising);
    if (status == MAZE_OK && made->route && !rules.plain)
        status = find_traps(made, &rules, &rising);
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

bool mz_is_quick_to_check(const maze_map *maze)
{
    enum { MOST_WORLDS = 10000 }; /* a check of this many fits in a frame */
    mz_rules rules;
    return mz_rules_prepare(&rules, maze, NULL) != MAZE_OK ||
           mz_possible_worlds(&rules) <= (double)MOST_WORLDS;
}

bool mz_check_fits(const mz_check *check, const maze_map *maze)
{
    return check->grid.kind == maze->grid.kind && check->grid.width == maze->grid.width &&
           check->grid.height == maze->grid.height && check->blocks == maze->blocks;
}

mz_findings mz_findings_of(const mz_check *check)
{
    return (mz_findings){.has_start = check->has_start,
                         .has_exit = check->has_exit,
                         .solvable = check->route != NULL,
                         .has_keyless_door = check->has_keyless_door,
                         .census = check->census,
                         .sealed_areas = check->sealed_areas,
                         .moves = check->route ? mz_route_length(check->route) : 0,
                         .rating = check->rating,
                         .grade = mz_grade_of(check->rating),
                         .trap_count = check->trap_count,
                         .seconds = check->seconds,
                         .fair_seconds = check->fair_seconds};
}
