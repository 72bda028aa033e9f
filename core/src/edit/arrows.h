/* Which way an arrow should point. */
#ifndef MZ_ARROWS_H
#define MZ_ARROWS_H

#include "model/model.h"

/* The first open way clockwise after `way`, which may be -1. If no other is open, simply the next. */
int mz_next_open_way(const maze_map *maze, mz_cell cell, int way);
/* The same, but `way` itself if it is open or none is. */
int mz_first_open_way(const maze_map *maze, mz_cell cell, int way);
/* The way that leads most nearly to another cell, walls aside. */
int mz_way_towards(const mz_grid *grid, mz_cell from, mz_cell to);

#endif
