/* Mazes from pictures: squares of pixels give blocks, and thin lines on a regular pitch give thin walls. */
#ifndef MZ_READ_PICTURE_H
#define MZ_READ_PICTURE_H

#include "format/reading.h"

#include <maze/picture.h>

/* Fails with MAZE_NO_LATTICE unless the pixels fit a lattice. Fills in `reading` even then. On success
 * the caller owns `*maze`, which may lack ends. */
maze_status mz_read_picture(const maze_picture *picture, mz_reading *reading, maze_map **maze,
                            maze_error *error);

#endif
