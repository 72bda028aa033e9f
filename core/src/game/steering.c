#include "game/steering.h"

int mz_way_for(const maze_map *maze, mz_cell cell, mz_direction direction)
{
    static const int square_ways[MZ_DIRECTIONS] = {MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST};
    (void)maze;
    (void)cell;
    return square_ways[direction];
}
