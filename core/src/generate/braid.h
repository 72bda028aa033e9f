#ifndef MZ_BRAID_H
#define MZ_BRAID_H

#include "model/flood.h"

/* Opens a second passage from random dead ends of a thin-wall maze, until that percentage of them is gone
 * or the rest have no neighbour to open onto. */
maze_status mz_braid(maze_map *maze, int percent, uint64_t seed, const maze_monitor *monitor,
                     maze_error *error);

/* Gives the order that mz_list_shuffle() does, but can be cancelled. */
void mz_shuffle_dead_ends(mz_list *dead_ends, mz_random *random, mz_pacer *pacer);

#endif
