/* Between direction keys and the ways out of a cell.
 * On squares each arrow is one way. Elsewhere each open way gets a key of its own, the one that points most
 * nearly along it, and a diagonal key only when the arrows run out. */
#ifndef MZ_STEERING_H
#define MZ_STEERING_H

#include "model/model.h"

/* A unit vector. */
mz_point mz_direction_vector(mz_direction direction);

/* Each way's own key, or MZ_DIRECTIONS for a closed way. Returns the number of ways. */
int mz_keys_for(const maze_map *maze, mz_cell cell, mz_direction *keys);

/* The way that a key asks for: its own, or an open one near enough, or else the wall that it points at.
 * -1 for a diagonal on squares. */
int mz_way_for(const maze_map *maze, mz_cell cell, mz_direction direction);

#endif
