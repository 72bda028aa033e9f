#include "recipe/cheeses.h"

#include "model/flood.h"

static bool list_places(mz_flood *flood, bool dead_ends, mz_list *places)
{
    const maze_map *maze = flood->maze;
    for (mz_cell cell = 0; cell < maze->grid.cells && mz_flood_keep_going(flood); cell++) {
        mz_cell next[MZ_MAX_WAYS];
        bool free = mz_bit(flood->reached, cell) && cell != maze->start && mz_is_bare(maze, cell);
        if (free && (mz_open_neighbours(maze, cell, next) == 1) == dead_ends && !mz_list_push(places, cell))
            return false;
    }
    return true;
}

maze_status mz_scatter_cheeses(maze_map *maze, int count, uint64_t seed, const maze_monitor *monitor,
                               maze_error *error)
{
    mz_random random = mz_random_from(seed + 1);
    mz_list places = {0};
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, monitor);
    if (status == MAZE_OK)
        status = mz_flood_from(&flood, maze->start);
    size_t wanted = maze->item_count - mz_items_of_kind(maze, MZ_EXIT) + (size_t)count;
    for (int pass = 0; status == MAZE_OK && pass < 2 && maze->item_count < wanted; pass++) {
        status = list_places(&flood, pass == 0, &places) ? mz_pacer_status(&flood.pacer) : MAZE_NO_MEMORY;
        while (status == MAZE_OK && places.count > 0 && maze->item_count < wanted)
            status = mz_add_exit(
                maze, mz_list_take(&places, mz_random_below(&random, (uint32_t)places.count)), NULL);
    }
    mz_flood_end(&flood);
    mz_list_free(&places);
    maze->details.gather = true;
    return mz_fail(error, status);
}
