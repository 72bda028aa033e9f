/* New mazes made from old ones. */
#ifndef MZ_RESHAPE_H
#define MZ_RESHAPE_H

#include "edit/piece.h"

#include <maze/generate.h>

/* On squares only. */
maze_status mz_transformed(const maze_map *maze, mz_transform turn, maze_map **turned, maze_error *error);
/* Where a rectangle of a maze lies once the maze is turned. */
mz_rect mz_transformed_rect(const maze_map *maze, mz_transform turn, mz_rect rect);

/* The nearest floor that holds neither the start nor an item, or MZ_NO_CELL. */
mz_cell mz_nearest_vacant(const maze_map *maze, mz_point point);

maze_status mz_resized(const maze_map *maze, int width, int height, maze_map **resized, maze_error *error);

/* Cut to the recipe's mask or shape, or with neither, the whole grid. What is drawn within it stays, and ends
 * beyond it move in. */
maze_status mz_reshaped(const maze_map *maze, const maze_recipe *recipe, maze_map **reshaped,
                        maze_error *error);

#endif
