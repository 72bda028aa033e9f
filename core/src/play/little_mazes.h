/* The mazes of Little Mouse. */
#ifndef MZ_LITTLE_MAZES_H
#define MZ_LITTLE_MAZES_H

#include "base/random.h"
#include "frontend/little_mouse.h"

/* An untimed match on a maze of that size, with its ends in opposite corners. The start is never in
 * `*corner`, from 0 to 3, so no maze is the one before it. `*corner` becomes the new start's. */
maze_status mz_open_little_maze(int size, int *corner, mz_random *random, mz_match **match,
                                maze_error *error);

#endif
