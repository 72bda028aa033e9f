#include "edit/check.h"

#include "model/flood.h"
#include "play/game.h"
#include "solve/traps.h"

/* The most hashed worlds that distances and traps may take. The verdict has the explorer's whole budget, but
 * should not wait long for these. */
enum { MOST_WORLDS_FOR_OVERLAYS = 1 << 19 };

typedef struct distance_search {
    mz_check *check;
    mz_explorer explorer;
    uint32_t unreached; /* cells of floor */
} distance_search;

static void note_distance(distance_search *job, mz_cell cell, uint32_t moves)
{
    if (job->check->distances[cell] != MZ_SEALED)
        return;
    job->check->distances[cell] = job->check->farthest = moves;
    job->unreached--;
}

/* A cell that the mouse only passes through, such as a portal that it steps on, is reached too. */
static bool note_motions(void *context, mz_node from, mz_node to, const mz_turn *turn)
{
    (void)from;
    (void)to;
    distance_search *job = context;
    for (mz_hops hops = mz_hops_of(&job->check->grid, turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
        note_distance(job, hops.to, job->explorer.depth + 1);
    return true;
}

static maze_status measure_distances(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    distance_search job = {.check = check};
    for (mz_cell cell = 0; cell < check->grid.cells; cell++)
        job.unreached += check->distances[cell] == MZ_SEALED;
    mz_explorer *explorer = &job.explorer;
    mz_world first = mz_first_world(rules);
    mz_explorer_begin(explorer, rules, 0);
    if (explorer->hashed && explorer->most_worlds > (uint32_t)MOST_WORLDS_FOR_OVERLAYS)
        explorer->most_worlds = MOST_WORLDS_FOR_OVERLAYS;
    mz_offer(explorer, mz_node_of(explorer, &first), MZ_NO_NODE);
    while (job.unreached > 0 && mz_has_queued(explorer) && mz_explorer_keep_going(explorer, monitor)) {
        mz_node node = mz_take_queued(explorer);
        note_distance(&job, mz_node_cell(explorer, node), explorer->depth);
        mz_expand(explorer, node, rules->plain ? NULL : note_motions, &job);
    }
    mz_explorer_end(explorer);
    return explorer->status;
}

/* A hole that is never filled is no floor, and so is not sealed. */
static void forget_holes(mz_check *check, const maze_map *maze)
{
    for (size_t i = 0; i < maze->item_count; i++)
        if (maze->items[i].kind == MZ_HOLE && check->distances[maze->items[i].cell] == MZ_SEALED)
            check->distances[maze->items[i].cell] = MZ_NOT_FLOOR;
}

/* After a search that was cut short. Returns whether there were any. */
static bool forget_unreached_cells(mz_check *check)
{
    bool any = false;
    for (mz_cell cell = 0; cell < check->grid.cells; cell++)
        if (check->distances[cell] == MZ_SEALED) {
            check->distances[cell] = MZ_NOT_FLOOR;
            any = true;
        }
    return any;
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
    forget_holes(check, maze);
    check->knows_sealed_areas = status != MAZE_TOO_BIG_TO_CHECK || !forget_unreached_cells(check);
    if (status == MAZE_TOO_BIG_TO_CHECK)
        return MAZE_OK;
    return status == MAZE_OK ? count_sealed_areas(check, maze, monitor) : status;
}

static maze_status find_route(mz_check *check, const maze_map *maze, const maze_monitor *monitor)
{
    maze_route *route = NULL;
    maze_status status = maze_solve(maze, NULL, monitor, &route, NULL);
    check->too_big = status == MAZE_TOO_BIG_TO_CHECK;
    if (status != MAZE_OK || route->verdict != MAZE_FOUND) {
        maze_route_free(route);
        return check->too_big ? MAZE_OK : status;
    }
    check->route = route;
    check->fair_seconds = mz_fair_seconds(check->seconds, mz_route_length(route));
    return mz_rate(maze, route, monitor, &check->rating);
}

static maze_status find_traps(mz_check *check, const mz_rules *rules, const maze_monitor *monitor)
{
    check->traps = mz_plane(check->grid.cells);
    if (!check->traps)
        return MAZE_NO_MEMORY;
    check->traps_are_sure = rules->actor_count > 0 || rules->breakable_count > 0;
    maze_status status =
        check->traps_are_sure
            ? mz_find_sure_traps(rules, MOST_WORLDS_FOR_OVERLAYS, monitor, check->traps, &check->trap_count)
            : mz_find_traps(rules, monitor, check->traps, &check->trap_count);
    if (status != MAZE_TOO_BIG_TO_CHECK)
        return status;
    mz_release(check->traps);
    check->traps = NULL;
    check->trap_count = 0;
    check->traps_too_big = true;
    return MAZE_OK;
}

/* Whether some door or gate has no key or switch of its colour. */
static bool lacks_opener(const mz_rules *rules, mz_item_kind barrier, mz_item_kind opener)
{
    for (size_t i = 0; i < rules->maze->item_count; i++) {
        const mz_item *item = &rules->maze->items[i];
        if (item->kind == barrier && !mz_flag_bit(rules, opener, item->value % MZ_KEY_COLOURS))
            return true;
    }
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
    made->has_keyless_door = lacks_opener(&rules, MZ_DOOR, MZ_KEY);
    made->has_switchless_gate = lacks_opener(&rules, MZ_GATE, MZ_SWITCH);
    made->is_puzzle = mz_is_puzzle(maze);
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
    if (status == MAZE_OK && made->route && !rules.plain)
        status = mz_find_idle_items(maze, (uint32_t)mz_route_length(made->route), &rising, &made->idle);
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
    enum { MOST_WORLDS = 10000 };     /* a check of this many fits in a frame */
    enum { SEARCHES_IN_A_CHECK = 4 }; /* and one more for each item that may be idle */
    mz_rules rules;
    if (mz_rules_prepare(&rules, maze, NULL) != MAZE_OK)
        return true;
    double searches = SEARCHES_IN_A_CHECK;
    for (size_t i = 0; i < maze->item_count; i++)
        searches += mz_may_be_idle(&maze->items[i]);
    return mz_possible_worlds(&rules) * searches <= (double)MOST_WORLDS * SEARCHES_IN_A_CHECK;
}

bool mz_check_fits(const mz_check *check, const maze_map *maze)
{
    return check->grid.kind == maze->grid.kind && check->grid.width == maze->grid.width &&
           check->grid.height == maze->grid.height && check->blocks == maze->blocks;
}

mz_findings mz_findings_of(const mz_check *check)
{
    const mz_item *idle = check->idle.all;
    return (mz_findings){.has_start = check->has_start,
                         .has_exit = check->has_exit,
                         .solvable = check->route != NULL,
                         .has_keyless_door = check->has_keyless_door,
                         .has_switchless_gate = check->has_switchless_gate,
                         .is_puzzle = check->is_puzzle,
                         .too_big = check->too_big,
                         .census = check->census,
                         .knows_sealed_areas = check->knows_sealed_areas,
                         .sealed_areas = check->sealed_areas,
                         .moves = check->route ? mz_route_length(check->route) : 0,
                         .rating = check->rating,
                         .grade = mz_grade_of(check->rating),
                         .trap_count = check->trap_count,
                         .traps_are_sure = check->traps_are_sure,
                         .traps_too_big = check->traps_too_big,
                         .idle_count = check->idle.count,
                         .first_idle_kind = (mz_item_kind)idle->kind,
                         .first_idle_at = mz_xy_of(&check->grid, idle->cell),
                         .seconds = check->seconds,
                         .fair_seconds = check->fair_seconds};
}
