#ifndef MZ_BRAID_H
#define MZ_BRAID_H

#include "model/model.h"

/* Opens a second passage from random dead ends of a thin-wall maze, until that percentage of them is gone
 * or the rest have no neighbour to open onto. */
maze_status mz_braid(maze_map *maze, int percent, uint64_t seed, maze_error *error);

#endif
