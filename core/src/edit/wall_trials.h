/* Make solvable, for a puzzle in which an opening can do harm: a wall may be what stops a slide or a cat. So
 * each choice of walls is tried by solving the maze with them open. */
#ifndef MZ_WALL_TRIALS_H
#define MZ_WALL_TRIALS_H

#include "model/model.h"

/* The maze must have both ends and no way out. `walkable` is a copy with the walls open that would do if the
 * mouse could simply walk. Fails with MAZE_CUT_OFF if no choice that was tried gives a way out. */
maze_status mz_open_walls_by_trial(maze_map *maze, const maze_map *walkable, const maze_monitor *monitor,
                                   uint32_t *opened);

#endif
