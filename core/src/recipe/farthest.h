/* The cells that are the most moves apart, going by walls and bridges. */
#ifndef MZ_FARTHEST_H
#define MZ_FARTHEST_H

#include "model/model.h"

maze_status mz_farthest_from(const maze_map *maze, mz_cell cell, const maze_monitor *monitor, mz_cell *found);

/* Exact for a maze without `loops`. With them it is exact unless the search passes its budget, which cannot
 * happen below 5,000 cells; it then gives the best pair found. The pair is in reading order. */
maze_status mz_farthest_pair(const maze_map *maze, bool loops, const maze_monitor *monitor, mz_cell pair[2]);

#endif
