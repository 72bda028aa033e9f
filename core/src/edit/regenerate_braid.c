#include "edit/regenerate.h"

#include "base/random.h"

static int passages_of(const maze_map *maze, mz_cell cell)
{
    mz_cell next[MZ_MAX_WAYS];
    return mz_is_floor(maze, cell) ? mz_open_neighbours(maze, cell, next) : 0;
}

/* The floor beyond a wall that could be opened, or MZ_NO_CELL. A block must have wall on both flanks. */
static mz_cell beyond_wall(const mz_plot *plot, mz_link link, int way)
{
    const maze_map *maze = plot->maze;
    if (!mz_plot_has(plot, link.to) || mz_link_open(maze, link))
        return MZ_NO_CELL;
    if (!maze->blocks)
        return link.to;
    mz_link links[MZ_MAX_WAYS];
    mz_cell next[MZ_MAX_WAYS];
    mz_links(&maze->grid, link.to, links);
    return mz_is_floor(maze, links[way].to) && mz_open_neighbours(maze, link.to, next) == 2 ? links[way].to
                                                                                            : MZ_NO_CELL;
}

/* Returns how many dead ends went. */
static size_t break_through(const mz_plot *plot, mz_cell end, mz_random *random)
{
    maze_map *maze = plot->maze;
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, end, links), way = (int)mz_random_below(random, (uint32_t)ways);
    for (int tries = 0; tries < ways; tries++, way = (way + 1) % ways) {
        mz_cell other = beyond_wall(plot, links[way], way);
        if (other != MZ_NO_CELL) {
            mz_bit_clear(maze->blocks ? maze->solid : maze->walls,
                         maze->blocks ? links[way].to : links[way].edge);
            return passages_of(maze, other) == 2 ? 2 : 1;
        }
    }
    return 0;
}

maze_status mz_plot_braid(const mz_plot *plot)
{
    int percent = plot->recipe->braid;
    mz_list ends = {0};
    bool room = true;
    for (mz_cell cell = MZ_NO_CELL; percent > 0 && room && (cell = mz_plot_next(plot, cell)) != MZ_NO_CELL;)
        room = passages_of(plot->maze, cell) != 1 || mz_list_push(&ends, cell);
    mz_random random = mz_random_from(plot->recipe->seed);
    mz_list_shuffle(&ends, &random);
    uint64_t gone = 0;
    for (size_t i = 0; room && i < ends.count && gone * 100 < (uint64_t)ends.count * (uint64_t)percent; i++)
        if (passages_of(plot->maze, ends.items[i]) == 1)
            gone += break_through(plot, ends.items[i], &random);
    mz_list_free(&ends);
    return mz_fail(plot->error, room ? MAZE_OK : MAZE_NO_MEMORY);
}
