/* Random, Finish, Make solvable and a large fill, which may be slow. After a failure the maze is half done,
 * so pass a copy. */
#ifndef MZ_SLOW_EDITS_H
#define MZ_SLOW_EDITS_H

#include "frontend/editor.h"
#include "model/model.h"

#include <maze/generate.h>

/* The first two take the algorithm, the seed and the like from the recipe, and the grid, size and shape from
 * the maze. Both place the ends that it lacks. A NULL area is the whole maze, and joins the parts of its
 * shape. Items stay where they are, but an arrow that comes to face a wall is turned, and a bridge
 * keeps its sides open. If they bar the way
 * through a whole maze, it is made solvable where it can be. */
maze_status mz_fill_randomly(maze_map *maze, const mz_box *area, const maze_recipe *recipe,
                             const maze_monitor *monitor, maze_error *error);
/* Keeps the passages that are drawn, and grows a maze round them. A room behind a portal, a door or an arrow
 * gets no other way in, unless some floor could not be reached without one. */
maze_status mz_finish_maze(maze_map *maze, const maze_recipe *recipe, const maze_monitor *monitor,
                           maze_error *error);

/* Opens the fewest walls that give a way out, and counts them. It fails as MZ_MAKE_SOLVABLE says,
 * and then leaves the walls as they were. */
maze_status mz_make_solvable(maze_map *maze, const maze_monitor *monitor, uint32_t *opened,
                             maze_error *error);

/* Opens walls until the mouse can reach all the floor that it ever could. The walls of cells in `sealed` are
 * the last resort. The maze must have a start. */
maze_status mz_open_unreached_floor(maze_map *maze, const mz_word *sealed, const maze_monitor *monitor,
                                    maze_error *error);

/* What the fill tool does, for a maze so large that it must be done on a copy. */
maze_status mz_fill_area(maze_map *maze, mz_point point, bool erase, const maze_monitor *monitor,
                         maze_error *error);

#endif
