/* Make solvable: a 0-1 breadth-first search. It explores a copy of the maze with no walls, and pays 1
 * for each move that the real maze bars. Where keys make a route pass a wall twice it pays twice, so only
 * there can the count be above the least. */
#include "edit/slow_edits.h"

#include "model/flood.h"
#include "solve/explorer.h"

#include <string.h>

typedef struct wall_search {
    maze_map *maze;
    mz_pacer pacer;
    mz_explorer explorer; /* of the copy */
    mz_list barred;       /* pairs of a node and the next, with a wall between */
} wall_search;

static maze_map *without_walls(const maze_map *maze)
{
    maze_map *open = mz_maze_copy(maze);
    if (open && open->blocks)
        memcpy(open->solid, open->outside, mz_words(open->grid.cells) * sizeof(mz_word));
    else if (open)
        memset(open->walls, 0, mz_words(mz_edge_count(&open->grid)) * sizeof(mz_word));
    return open;
}

/* Counts the walls that the mouse goes through in a turn, and opens them if asked. */
static uint32_t walls_in(maze_map *maze, const mz_turn *turn, bool open_them)
{
    uint32_t count = 0;
    for (mz_hops hops = mz_hops_of(&maze->grid, turn, MZ_THE_MOUSE); mz_next_hop(&hops);) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&maze->grid, hops.from, links);
        if (hops.jump || mz_link_open(maze, links[hops.way]))
            continue;
        count++;
        if (open_them)
            mz_bit_clear(maze->blocks ? maze->solid : maze->walls,
                         maze->blocks ? hops.to : links[hops.way].edge);
    }
    return count;
}

/* A move through a wall waits for the next round. */
static bool is_free(void *context, mz_node from, mz_node to, const mz_turn *turn)
{
    wall_search *search = context;
    if (mz_is_reached(&search->explorer, to) || walls_in(search->maze, turn, false) == 0)
        return true;
    if (!mz_list_push(&search->barred, from) || !mz_list_push(&search->barred, to))
        search->explorer.status = MAZE_NO_MEMORY;
    return false;
}

static uint32_t open_route(wall_search *search, mz_node node)
{
    uint32_t opened = 0;
    for (mz_node parent;
         (parent = mz_parent_of(&search->explorer, node)) != MZ_NO_NODE && mz_keep_going(&search->pacer);
         node = parent) {
        mz_turn turn;
        mz_turn_between(&search->explorer, parent, node, &turn);
        opened += walls_in(search->maze, &turn, true);
    }
    if (opened > 0)
        search->maze->id[0] = '\0';
    return opened;
}

/* Each round takes all that is free, and then goes through one more wall from all of that. */
static maze_status search_rounds(wall_search *search, const maze_monitor *monitor, uint32_t *opened,
                                 maze_error *error)
{
    mz_explorer *explorer = &search->explorer;
    mz_world first = mz_first_world(&explorer->rules);
    mz_offer(explorer, mz_node_of(explorer, &first), MZ_NO_NODE);
    while (mz_explorer_carry_on(explorer, monitor)) {
        if (!mz_has_queued(explorer))
            return mz_fail(error, MAZE_CUT_OFF);
        mz_node node = mz_take_queued(explorer);
        if (mz_node_is_won(explorer, node)) {
            *opened = open_route(search, node);
            return mz_fail(error, mz_pacer_status(&search->pacer));
        }
        mz_expand(explorer, node, is_free, search);
        if (mz_has_queued(explorer))
            continue;
        for (size_t i = 0; i + 1 < search->barred.count && mz_keep_going(&search->pacer); i += 2)
            mz_offer(explorer, search->barred.items[i + 1], search->barred.items[i]);
        search->barred.count = 0;
        if (search->pacer.cancelled)
            return mz_fail(error, MAZE_CANCELLED);
    }
    return mz_explorer_error(explorer, error);
}

maze_status mz_make_solvable(maze_map *maze, const maze_monitor *monitor, uint32_t *opened, maze_error *error)
{
    *opened = 0;
    maze_status status = mz_require_ends(maze, error);
    if (status != MAZE_OK)
        return status;
    maze_map *open = without_walls(maze);
    mz_rules rules;
    status = open ? mz_rules_prepare(&rules, open, error) : mz_fail(error, MAZE_NO_MEMORY);
    if (status == MAZE_OK) {
        wall_search search = {.maze = maze, .pacer = {.monitor = monitor}};
        mz_explorer_begin(&search.explorer, &rules, MZ_KEEP_PARENTS);
        status = search_rounds(&search, monitor, opened, error);
        mz_explorer_end(&search.explorer);
        mz_list_free(&search.barred);
    }
    maze_free(open);
    return status;
}
