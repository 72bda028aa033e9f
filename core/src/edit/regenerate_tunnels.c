/* Joins separate pieces of floor. A breadth-first search spreads through the blocks from all of them at once,
 * and where two meet, the path between them is dug out. */
#include "edit/regenerate.h"

#include "base/sets.h"

/* The floor from which the search reached a tile. `came_from` is by tile: the tile before it plus one, so 0
 * where nothing has spread. */
static mz_cell source_floor(const mz_region *region, const mz_cell *came_from, mz_cell tile)
{
    for (; !mz_is_floor(region->maze, tile); tile = came_from[tile] - 1)
        mz_keep_going(region->pacer); /* the caller stops if it is cancelled */
    return tile;
}

/* Digs from the floor outwards, and stops as soon as the tunnel touches the other piece. */
static void dig_towards(mz_region *region, const mz_cell *came_from, mz_cell end, mz_cell goal)
{
    while (!region->pacer->cancelled && !mz_is_floor(region->maze, end) &&
           mz_set_of(region->sets, source_floor(region, came_from, end)) != mz_set_of(region->sets, goal)) {
        mz_cell tile = end, next[MZ_MAX_WAYS];
        while (!mz_is_floor(region->maze, came_from[tile] - 1))
            tile = came_from[tile] - 1;
        mz_bit_clear(region->maze->solid, tile);
        for (int i = 0, count = mz_open_neighbours(region->maze, tile, next); i < count; i++)
            if (mz_region_has(region, next[i]))
                mz_sets_join(region->sets, tile, next[i]);
    }
}

static bool spread(mz_region *region, mz_cell *came_from, mz_list *queue, mz_cell tile)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&region->maze->grid, tile, links); way < ways; way++) {
        mz_cell to = links[way].to;
        if (!mz_region_has(region, to))
            continue;
        if (came_from[to] || mz_is_floor(region->maze, to)) {
            dig_towards(region, came_from, tile, source_floor(region, came_from, to));
            dig_towards(region, came_from, to, source_floor(region, came_from, tile));
        } else {
            came_from[to] = tile + 1;
            if (!mz_list_push(queue, to))
                return false;
        }
    }
    return true;
}

maze_status mz_region_tunnel(mz_region *region)
{
    mz_cell *came_from = mz_allocate(region->maze->grid.cells, sizeof *came_from);
    mz_list queue = {0};
    maze_status status = came_from ? MAZE_OK : MAZE_NO_MEMORY;
    for (mz_cell tile = MZ_NO_CELL; status == MAZE_OK && (tile = mz_region_next(region, tile)) != MZ_NO_CELL;)
        if (mz_is_floor(region->maze, tile) && !mz_list_push(&queue, tile))
            status = MAZE_NO_MEMORY;
    for (uint32_t i = 0; status == MAZE_OK && i < queue.count && mz_keep_going(region->pacer); i++)
        if (!spread(region, came_from, &queue, queue.items[i]))
            status = MAZE_NO_MEMORY;
    mz_release(came_from);
    mz_list_free(&queue);
    return status == MAZE_OK ? mz_region_status(region) : mz_fail(region->error, status);
}
