#include "edit/arrows.h"

#include <math.h>

int mz_next_open_way(const maze_map *maze, mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, cell, links);
    for (int turn = 1; turn <= ways; turn++) {
        int next = (way + turn) % ways;
        if (next != way && mz_link_open(maze, links[next]))
            return next;
    }
    return way + 1 < ways ? way + 1 : 0;
}

int mz_first_open_way(const maze_map *maze, mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, cell, links);
    int next = mz_next_open_way(maze, cell, way);
    return mz_link_open(maze, links[way]) || !mz_link_open(maze, links[next]) ? way : next;
}

int mz_way_towards(const mz_grid *grid, mz_cell from, mz_cell to)
{
    mz_link links[MZ_MAX_WAYS];
    mz_point here = mz_centre(grid, from), there = mz_centre(grid, to);
    int best = 0;
    double best_fit = -INFINITY;
    for (int way = 0, ways = mz_links(grid, from, links); way < ways; way++) {
        if (links[way].to == to)
            return way;
        mz_point along = mz_way_direction(grid, from, way);
        double fit = along.x * (there.x - here.x) + along.y * (there.y - here.y);
        if (fit > best_fit) {
            best_fit = fit;
            best = way;
        }
    }
    return best;
}
