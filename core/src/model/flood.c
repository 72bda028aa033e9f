#include "model/flood.h"

maze_status mz_flood_begin(mz_flood *flood, const maze_map *maze, const maze_monitor *monitor)
{
    *flood = (mz_flood){.maze = maze, .pacer = {.monitor = monitor}, .wet = mz_plane(maze->grid.cells)};
    return flood->wet ? MAZE_OK : MAZE_NO_MEMORY;
}

static bool wet(mz_flood *flood, mz_cell cell)
{
    mz_bit_set(flood->wet, cell);
    flood->wetted++;
    return mz_list_push(&flood->next_shore, cell);
}

maze_status mz_flood_from(mz_flood *flood, mz_cell source)
{
    if (!wet(flood, source))
        return MAZE_NO_MEMORY;
    for (flood->depth = 0; flood->next_shore.count > 0; flood->depth++) {
        mz_list_swap(&flood->shore, &flood->next_shore);
        flood->next_shore.count = 0;
        for (size_t i = 0; i < flood->shore.count; i++) {
            if (!mz_flood_keep_going(flood))
                return MAZE_CANCELLED;
            mz_cell next[MZ_MAX_WAYS];
            for (int k = 0, count = mz_open_neighbours(flood->maze, flood->shore.items[i], next); k < count;
                 k++)
                if (!mz_bit(flood->wet, next[k]) && !wet(flood, next[k]))
                    return MAZE_NO_MEMORY;
        }
    }
    return MAZE_OK;
}

void mz_flood_end(mz_flood *flood)
{
    mz_release(flood->wet);
    mz_list_free(&flood->shore);
    mz_list_free(&flood->next_shore);
}
