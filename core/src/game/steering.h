/* From a direction key to a way out of a cell. */
#ifndef MZ_STEERING_H
#define MZ_STEERING_H

#include "maze/model.h"

typedef enum mz_direction { MZ_UP, MZ_RIGHT, MZ_DOWN, MZ_LEFT, MZ_DIRECTIONS } mz_direction;

/* The way that a key asks for, which may be walled; -1 if it points at none. */
int mz_way_for(const maze_map *maze, mz_cell cell, mz_direction direction);

#endif
