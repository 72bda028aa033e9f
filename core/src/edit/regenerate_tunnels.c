/* Every piece of floor spreads through the blocks at once. Where two meet, the tunnel between them is dug. */
#include "edit/regenerate.h"

#include "base/sets.h"

/* `came_from` is by tile: the tile before it plus one, so 0 where nothing has spread. */
static mz_cell mouth_of(const mz_plot *plot, const mz_cell *came_from, mz_cell tile)
{
    while (!mz_is_floor(plot->maze, tile))
        tile = came_from[tile] - 1;
    return tile;
}

/* Digs from the mouth outwards, and stops as soon as the tunnel touches the other piece. */
static void dig_towards(mz_plot *plot, const mz_cell *came_from, mz_cell end, mz_cell goal)
{
    while (!mz_is_floor(plot->maze, end) &&
           mz_set_of(plot->sets, mouth_of(plot, came_from, end)) != mz_set_of(plot->sets, goal)) {
        mz_cell tile = end, next[MZ_MAX_WAYS];
        while (!mz_is_floor(plot->maze, came_from[tile] - 1))
            tile = came_from[tile] - 1;
        mz_bit_clear(plot->maze->solid, tile);
        for (int i = 0, count = mz_open_neighbours(plot->maze, tile, next); i < count; i++)
            if (mz_plot_has(plot, next[i]))
                mz_sets_join(plot->sets, tile, next[i]);
    }
}

static bool spread(mz_plot *plot, mz_cell *came_from, mz_list *queue, mz_cell tile)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&plot->maze->grid, tile, links); way < ways; way++) {
        mz_cell to = links[way].to;
        if (!mz_plot_has(plot, to))
            continue;
        if (came_from[to] || mz_is_floor(plot->maze, to)) {
            dig_towards(plot, came_from, tile, mouth_of(plot, came_from, to));
            dig_towards(plot, came_from, to, mouth_of(plot, came_from, tile));
        } else {
            came_from[to] = tile + 1;
            if (!mz_list_push(queue, to))
                return false;
        }
    }
    return true;
}

maze_status mz_plot_tunnel(mz_plot *plot)
{
    mz_cell *came_from = mz_allocate(plot->maze->grid.cells, sizeof *came_from);
    mz_list queue = {0};
    maze_status status = came_from ? MAZE_OK : MAZE_NO_MEMORY;
    for (mz_cell tile = MZ_NO_CELL; status == MAZE_OK && (tile = mz_plot_next(plot, tile)) != MZ_NO_CELL;)
        if (mz_is_floor(plot->maze, tile) && !mz_list_push(&queue, tile))
            status = MAZE_NO_MEMORY;
    for (uint32_t i = 0; status == MAZE_OK && i < queue.count; i++)
        if (mz_plot_cancelled(plot, i))
            status = MAZE_CANCELLED;
        else if (!spread(plot, came_from, &queue, queue.items[i]))
            status = MAZE_NO_MEMORY;
    mz_release(came_from);
    mz_list_free(&queue);
    return mz_fail(plot->error, status);
}
