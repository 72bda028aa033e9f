#ifndef MZ_CHEESES_H
#define MZ_CHEESES_H

#include "model/model.h"

/* Adds cheeses until there are `count`, or no free cell is in reach, and asks for all of them.
 * They go in dead ends while there are any. */
maze_status mz_scatter_cheeses(maze_map *maze, int count, uint64_t seed, const maze_monitor *monitor,
                               maze_error *error);

#endif
