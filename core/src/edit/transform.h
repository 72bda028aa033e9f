/* Flipping and rotating a maze on squares. */
#ifndef MZ_TRANSFORM_H
#define MZ_TRANSFORM_H

#include "edit/piece.h"

maze_status mz_transformed(const maze_map *maze, mz_transform turn, const maze_monitor *monitor,
                           maze_map **turned, maze_error *error);
/* Where a rectangle of a maze lies once the maze is flipped or rotated. */
mz_rect mz_transformed_rect(const maze_map *maze, mz_transform turn, mz_rect rect);

#endif
