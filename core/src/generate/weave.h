#ifndef MZ_WEAVE_H
#define MZ_WEAVE_H

#include "model/model.h"

/* Gives a carved maze of thin walls on squares that percentage of the bridges that fit, in place of any that
 * it had. Afterwards exactly one route joins any two cells that are not bridges. */
maze_status mz_weave(maze_map *maze, int percent, uint64_t seed, const maze_monitor *monitor,
                     maze_error *error);

#endif
