#include "model/flood.h"

maze_status mz_flood_begin(mz_flood *flood, const maze_map *maze, const maze_monitor *monitor)
{
    *flood = (mz_flood){.maze = maze, .pacer = {.monitor = monitor}, .reached = mz_plane(maze->grid.cells)};
    return flood->reached ? MAZE_OK : MAZE_NO_MEMORY;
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
            for (int k = 0, count = mz_open_neighbours(flood->maze, flood->wave.items[i], next); k < count;
                 k++)
                if (!mz_bit(flood->reached, next[k]) && !visit(flood, next[k]))
                    return MAZE_NO_MEMORY;
        }
    }
    return MAZE_OK;
}

void mz_flood_end(mz_flood *flood)
{
    mz_release(flood->reached);
    mz_list_free(&flood->wave);
    mz_list_free(&flood->next_wave);
}
