#include "edit/wall_search.h"

/* A crate may fill a hole, so with one about, a hole may be no obstacle. */
static bool is_left_out(const mz_item *item, bool has_crates)
{
    return mz_mechanic_of(item)->layer == MZ_ACTOR || item->kind == MZ_ICE || item->kind == MZ_CRUMBLING ||
           (item->kind == MZ_HOLE && has_crates);
}

const mz_item *mz_item_left_out(const maze_map *maze)
{
    for (size_t i = 0; i < maze->item_count; i++)
        if (is_left_out(&maze->items[i], false))
            return &maze->items[i];
    return NULL;
}

static void leave_items_out(maze_map *maze)
{
    bool has_crates = mz_items_of_kind(maze, MZ_CRATE) > 0;
    size_t kept = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        if (!is_left_out(&maze->items[i], has_crates))
            maze->items[kept++] = maze->items[i];
    maze->item_count = kept;
}

static maze_map *without_walls(const maze_map *maze)
{
    maze_map *open = mz_maze_copy(maze);
    if (open)
        leave_items_out(open);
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

static bool set_aside_if_barred(void *context, mz_node from, mz_node to, const mz_turn *turn)
{
    mz_wall_search *search = context;
    if (mz_is_reached(&search->explorer, to) || walls_in(search->maze, turn, false) == 0)
        return true;
    if (!mz_list_push(&search->barred, from) || !mz_list_push(&search->barred, to))
        search->explorer.status = MAZE_NO_MEMORY;
    return false;
}

maze_status mz_wall_search_begin(mz_wall_search *search, maze_map *maze, unsigned options,
                                 const maze_monitor *monitor, maze_error *error)
{
    *search =
        (mz_wall_search){.maze = maze, .without_walls = without_walls(maze), .pacer = {.monitor = monitor}};
    if (!search->without_walls)
        return mz_fail(error, MAZE_NO_MEMORY);
    mz_rules rules;
    maze_status status = mz_rules_prepare(&rules, search->without_walls, error);
    if (status != MAZE_OK)
        return status;
    mz_world first = mz_first_world(&rules);
    mz_explorer_begin(&search->explorer, &rules, MZ_KEEP_PARENTS | options);
    mz_offer(&search->explorer, mz_node_of(&search->explorer, &first), MZ_NO_NODE);
    return mz_wall_search_status(search, error);
}

maze_status mz_wall_search_status(const mz_wall_search *search, maze_error *error)
{
    return mz_fail(error, search->pacer.cancelled ? MAZE_CANCELLED : search->explorer.status);
}

void mz_wall_search_end(mz_wall_search *search)
{
    mz_explorer_end(&search->explorer);
    mz_list_free(&search->barred);
    maze_free(search->without_walls);
}

bool mz_wall_search_keep_going(mz_wall_search *search)
{
    const mz_explorer *explorer = &search->explorer;
    return explorer->status == MAZE_OK &&
           mz_keep_going_at(&search->pacer, explorer->taken_in_all, explorer->most_worlds);
}

void mz_wall_search_expand(mz_wall_search *search, mz_node node)
{
    mz_expand(&search->explorer, node, set_aside_if_barred, search);
}

uint32_t mz_wall_search_open(mz_wall_search *search, mz_node parent, mz_node node)
{
    mz_turn turn;
    mz_turn_between(&search->explorer, parent, node, &turn);
    return walls_in(search->maze, &turn, true);
}
