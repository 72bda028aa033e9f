#include "model/flood.h"

maze_status mz_flood_begin(mz_flood *flood, const maze_map *maze, const maze_monitor *monitor)
{
    *flood = (mz_flood){.maze = maze, .pacer = {.monitor = monitor}, .reached = mz_plane(maze->grid.cells)};
    return flood->reached ? MAZE_OK : MAZE_NO_MEMORY;
}

maze_status mz_flood_cross_bridges(mz_flood *flood)
{
    const maze_map *maze = flood->maze;
    if (mz_items_of_kind(maze, MZ_BRIDGE) == 0)
        return MAZE_OK;
    flood->bridges = mz_plane(maze->grid.cells);
    for (size_t i = 0; flood->bridges && i < maze->item_count; i++)
        if (maze->items[i].kind == MZ_BRIDGE)
            mz_bit_set(flood->bridges, maze->items[i].cell);
    return flood->bridges ? MAZE_OK : MAZE_NO_MEMORY;
}

int mz_flood_neighbours(const mz_flood *flood, mz_cell cell, mz_cell *neighbours)
{
    const maze_map *maze = flood->maze;
    if (!flood->bridges)
        return mz_open_neighbours(maze, cell, neighbours);
    mz_link links[MZ_MAX_WAYS], beyond[MZ_MAX_WAYS];
    int count = 0;
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        mz_link link = links[way];
        for (; mz_link_open(maze, link) && mz_bit(flood->bridges, link.to); link = beyond[way])
            mz_links(&maze->grid, link.to, beyond);
        if (mz_link_open(maze, link))
            neighbours[count++] = link.to;
    }
    return count;
}

static bool visit(mz_flood *flood, mz_cell cell)
{
    mz_bit_set(flood->reached, cell);
    flood->reached_count++;
    return mz_list_push(&flood->next_wave, cell);
}

maze_status mz_flood_from(mz_flood *flood, mz_cell source)
{
    if (!visit(flood, source))
        return MAZE_NO_MEMORY;
    for (flood->depth = 0; flood->next_wave.count > 0; flood->depth++) {
        mz_list_swap(&flood->wave, &flood->next_wave);
        flood->next_wave.count = 0;
        for (size_t i = 0; i < flood->wave.count; i++) {
            if (!mz_flood_keep_going(flood))
                return MAZE_CANCELLED;
            mz_cell next[MZ_MAX_WAYS];
            int count = mz_flood_neighbours(flood, flood->wave.items[i], next);
            flood->passage_ends += (uint32_t)count;
            flood->dead_ends += count == 1;
            for (int k = 0; k < count; k++)
                if (!mz_bit(flood->reached, next[k]) && !visit(flood, next[k]))
                    return MAZE_NO_MEMORY;
        }
    }
    return MAZE_OK;
}

void mz_flood_end(mz_flood *flood)
{
    mz_release(flood->reached);
    mz_release(flood->bridges);
    mz_list_free(&flood->wave);
    mz_list_free(&flood->next_wave);
}
