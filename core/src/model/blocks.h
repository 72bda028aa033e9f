/* Between thin walls and blocks. Cell x,y of a thin-wall maze is tile 2x+1,2y+1 of its block twin. A maze
 * whose mechanics would play differently fails with MAZE_WOULD_CHANGE_RULES. */
#ifndef MZ_BLOCKS_H
#define MZ_BLOCKS_H

#include "model/model.h"

maze_status mz_to_blocks(const maze_map *thin, maze_map **blocks, maze_error *error);

/* Fails with MAZE_WOULD_LOSE unless converting back would give the same tiles. */
maze_status mz_to_thin(const maze_map *blocks, maze_map **thin, maze_error *error);

/* Whichever of the two changes the maze's wall style. */
maze_status mz_convert_walls(const maze_map *maze, const maze_monitor *monitor, maze_map **converted,
                             maze_error *error);

/* Whether a tile of the twin is wall, for a thin-wall maze on squares. */
bool mz_twin_is_wall(const maze_map *thin, int x, int y);

#endif
