/* Make solvable: a 0-1 breadth-first search, in which a move through a wall costs 1. Where keys make a route
 * pass a wall twice it pays twice, so only there can the count be above the least. In a puzzle that the
 * search cannot follow, its walls are only a first guess. */
#include "edit/slow_edits.h"
#include "edit/wall_search.h"
#include "edit/wall_trials.h"
#include "solve/route.h"

static uint32_t open_route(mz_wall_search *search, mz_node node)
{
    uint32_t opened = 0;
    mz_node parent = mz_parent_of(&search->explorer, node);
    while (parent != MZ_NO_NODE && mz_wall_search_keep_going(search)) {
        opened += mz_wall_search_open(search, parent, node);
        node = parent;
        parent = mz_parent_of(&search->explorer, node);
    }
    if (opened > 0)
        search->maze->id[0] = '\0';
    return opened;
}

/* Each round explores all that needs no further wall, and then goes through every wall that it met. */
static maze_status search_rounds(mz_wall_search *search, uint32_t *opened, maze_error *error)
{
    mz_explorer *explorer = &search->explorer;
    while (mz_wall_search_keep_going(search)) {
        if (!mz_has_queued(explorer))
            return mz_fail(error, MAZE_CUT_OFF);
        mz_node node = mz_take_queued(explorer);
        if (mz_node_is_won(explorer, node)) {
            *opened = open_route(search, node);
            break;
        }
        mz_wall_search_expand(search, node);
        if (mz_has_queued(explorer))
            continue;
        for (size_t i = 0; i + 1 < search->barred.count && mz_wall_search_keep_going(search); i += 2)
            mz_offer(explorer, search->barred.items[i + 1], search->barred.items[i]);
        search->barred.count = 0;
    }
    return mz_wall_search_status(search, error);
}

static maze_status open_by_search(maze_map *maze, const maze_monitor *monitor, uint32_t *opened,
                                  maze_error *error)
{
    mz_wall_search search;
    maze_status status = mz_wall_search_begin(&search, maze, 0, monitor, error);
    if (status == MAZE_OK)
        status = search_rounds(&search, opened, error);
    mz_wall_search_end(&search);
    return status;
}

static maze_status open_by_trial(maze_map *maze, const maze_monitor *monitor, uint32_t *opened,
                                 maze_error *error)
{
    maze_route *route = NULL;
    maze_status status = maze_solve(maze, NULL, monitor, &route, error);
    bool solvable = status == MAZE_OK && route->verdict == MAZE_FOUND;
    maze_route_free(route);
    if (status != MAZE_OK || solvable)
        return status;
    maze_map *walkable = mz_maze_copy(maze);
    uint32_t guess = 0;
    status = walkable ? open_by_search(walkable, monitor, &guess, error) : mz_fail(error, MAZE_NO_MEMORY);
    if (status == MAZE_OK) {
        status = mz_fail(error, mz_open_walls_by_trial(maze, walkable, monitor, opened));
        if (status == MAZE_CUT_OFF)
            mz_fail_text(error, status, mz_mechanic_of(mz_item_left_out(maze))->name);
    }
    if (status == MAZE_OK)
        maze->id[0] = '\0';
    maze_free(walkable);
    return status;
}

maze_status mz_make_solvable(maze_map *maze, const maze_monitor *monitor, uint32_t *opened, maze_error *error)
{
    *opened = 0;
    maze_status status = mz_require_ends(maze, error);
    if (status != MAZE_OK)
        return status;
    return (mz_item_left_out(maze) ? open_by_trial : open_by_search)(maze, monitor, opened, error);
}
