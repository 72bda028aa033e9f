#include "recipe/cheeses.h"

#include "model/flood.h"

static bool list_places(const maze_map *maze, const mz_word *reached, bool dead_ends, mz_list *places)
{
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_cell next[MZ_MAX_WAYS];
        bool free = mz_bit(reached, cell) && cell != maze->start && mz_is_bare(maze, cell);
        if (free && (mz_open_neighbours(maze, cell, next) == 1) == dead_ends && !mz_list_push(places, cell))
            return false;
    }
    return true;
}

maze_status mz_scatter_cheeses(maze_map *maze, int count, uint64_t seed, maze_error *error)
{
    mz_random random = mz_random_from(seed + 1);
    mz_list places = {0};
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, NULL);
    if (status == MAZE_OK)
        status = mz_flood_from(&flood, maze->start);
    for (int pass = 0; status == MAZE_OK && pass < 2 && maze->item_count < (size_t)count; pass++) {
        if (!list_places(maze, flood.wet, pass == 0, &places))
            status = MAZE_NO_MEMORY;
        while (status == MAZE_OK && places.count > 0 && maze->item_count < (size_t)count)
            status = mz_add_exit(
                maze, mz_list_take(&places, mz_random_below(&random, (uint32_t)places.count)), NULL);
    }
    mz_flood_end(&flood);
    mz_list_free(&places);
    maze->details.gather = true;
    return mz_fail(error, status);
}
