/* The mazes of an Endless run. A round is a maze's place in the run, from 0. */
#ifndef MZ_ENDLESS_MAZES_H
#define MZ_ENDLESS_MAZES_H

#include "frontend/match.h"

maze_status mz_make_endless_maze(uint64_t seed, int round, const maze_monitor *monitor, maze_map **maze,
                                 maze_error *error);
mz_trick mz_endless_trick(int round);

#endif
