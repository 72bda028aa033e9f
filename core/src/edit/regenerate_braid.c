/* Adds loops to a region by opening its dead ends. */
#include "edit/regenerate.h"

#include "generate/braid.h"

static int passages_of(const maze_map *maze, mz_cell cell)
{
    mz_cell next[MZ_MAX_WAYS];
    return mz_is_floor(maze, cell) ? mz_open_neighbours(maze, cell, next) : 0;
}

/* The floor beyond a wall that could be opened, or MZ_NO_CELL. A block must have wall on both flanks. */
static mz_cell beyond_wall(const mz_region *region, mz_link link, int way)
{
    const maze_map *maze = region->maze;
    if (!mz_region_has(region, link.to) || mz_link_open(maze, link))
        return MZ_NO_CELL;
    if (!maze->blocks)
        return link.to;
    mz_link links[MZ_MAX_WAYS];
    mz_cell next[MZ_MAX_WAYS];
    mz_links(&maze->grid, link.to, links);
    return mz_is_floor(maze, links[way].to) && mz_open_neighbours(maze, link.to, next) == 2 ? links[way].to
                                                                                            : MZ_NO_CELL;
}

/* Opens a wall of a dead end, and returns how many dead ends that removed. */
static size_t open_dead_end(const mz_region *region, mz_cell end, mz_random *random)
{
    maze_map *maze = region->maze;
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, end, links), way = (int)mz_random_below(random, (uint32_t)ways);
    for (int tries = 0; tries < ways; tries++, way = (way + 1) % ways) {
        mz_cell other = beyond_wall(region, links[way], way);
        if (other != MZ_NO_CELL) {
            mz_bit_clear(maze->blocks ? maze->solid : maze->walls,
                         maze->blocks ? links[way].to : links[way].edge);
            return passages_of(maze, other) == 2 ? 2 : 1;
        }
    }
    return 0;
}

maze_status mz_region_braid(const mz_region *region)
{
    int percent = region->recipe->braid;
    mz_list dead_ends = {0};
    bool has_memory = true;
    for (mz_cell cell = MZ_NO_CELL;
         percent > 0 && has_memory && (cell = mz_region_next(region, cell)) != MZ_NO_CELL;)
        has_memory = passages_of(region->maze, cell) != 1 || mz_list_push(&dead_ends, cell);
    mz_random random = mz_random_from(region->recipe->seed);
    mz_shuffle_dead_ends(&dead_ends, &random, region->pacer);
    uint64_t wanted = ((uint64_t)dead_ends.count * (uint64_t)percent + 99) / 100, removed = 0;
    for (size_t i = 0; has_memory && i < dead_ends.count && removed < wanted && mz_keep_going(region->pacer);
         i++)
        if (passages_of(region->maze, dead_ends.items[i]) == 1)
            removed += open_dead_end(region, dead_ends.items[i], &random);
    mz_list_free(&dead_ends);
    return has_memory ? mz_region_status(region) : mz_fail(region->error, MAZE_NO_MEMORY);
}
