#include "solve/survey.h"

#include "model/flood.h"

maze_status mz_take_census(const maze_map *maze, const maze_monitor *monitor, mz_census *census)
{
    *census = (mz_census){0};
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, monitor);
    if (status == MAZE_OK)
        status = mz_flood_cross_bridges(&flood);
    for (mz_cell cell = 0; status == MAZE_OK && cell < maze->grid.cells; cell++) {
        if (!mz_flood_keep_going(&flood))
            status = MAZE_CANCELLED;
        if (status != MAZE_OK || !mz_is_floor(maze, cell))
            continue;
        census->cells++;
        if (!mz_bit(flood.reached, cell) && !mz_flood_crosses(&flood, cell)) {
            census->regions++;
            status = mz_flood_from(&flood, cell);
        }
    }
    census->dead_ends = flood.dead_ends;
    census->loops = flood.passage_ends / 2 + census->regions - flood.reached_count;
    mz_flood_end(&flood);
    return status;
}

maze_status mz_score_side_passages(const maze_map *maze, const maze_route *shortest,
                                   const maze_monitor *monitor, uint32_t *score)
{
    *score = 0;
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, monitor);
    if (status == MAZE_OK)
        status = mz_flood_cross_bridges(&flood);
    const mz_list *route = &shortest->cells;
    size_t length = 0;
    const uint32_t *track = mz_route_track(shortest, SIZE_MAX, &length);
    for (size_t i = 0; status == MAZE_OK && i < length && mz_flood_keep_going(&flood); i++)
        mz_bit_set(flood.reached, track[i] & ~MZ_BY_JUMP);
    for (size_t i = 0; status == MAZE_OK && i + 1 < route->count && mz_flood_keep_going(&flood); i++) {
        mz_cell next[MZ_MAX_WAYS];
        int count = mz_flood_neighbours(&flood, route->items[i], next);
        for (int k = 0; status == MAZE_OK && k < count; k++) {
            if (mz_bit(flood.reached, next[k]))
                continue;
            status = mz_flood_from(&flood, next[k]);
            *score += (uint32_t)mz_bit_length(maze->blocks ? (flood.depth + 1) / 2 : flood.depth);
        }
    }
    mz_flood_end(&flood);
    return status == MAZE_OK ? mz_pacer_status(&flood.pacer) : status;
}
