/* Changing the size or the shape of a maze, and keeping what is drawn. */
#ifndef MZ_RESHAPE_H
#define MZ_RESHAPE_H

#include "edit/piece.h"
#include "model/flood.h"

#include <maze/generate.h>

/* The nearest floor that holds neither the start nor an item, or MZ_NO_CELL. */
mz_cell mz_nearest_vacant(const maze_map *maze, mz_point point, mz_pacer *pacer);

maze_status mz_resized(const maze_map *maze, int width, int height, const maze_monitor *monitor,
                       maze_map **resized, maze_error *error);

/* Cut to the recipe's mask or shape, or with neither, the whole grid. What is drawn within it stays, and ends
 * beyond it move in. */
maze_status mz_reshaped(const maze_map *maze, const maze_recipe *recipe, const maze_monitor *monitor,
                        maze_map **reshaped, maze_error *error);

#endif
