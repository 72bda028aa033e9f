/* The passages that the mouse has walked. Drawing it costs no more for a long run than the cells in view. */
#ifndef MZ_TRAIL_H
#define MZ_TRAIL_H

#include "scene/painting.h"

/* All zeros is empty. */
typedef struct mz_trail {
    mz_word *walked; /* by edge */
    mz_list steps;   /* the two cells of each such edge */
} mz_trail;

/* Out of memory, it leaves a gap. */
void mz_trail_add(mz_trail *trail, const mz_grid *grid, mz_cell from, int way);
void mz_trail_free(mz_trail *trail);
/* Adds a line for each passage that may touch an area. */
void mz_trail_lines(const mz_trail *trail, const maze_map *maze, mz_box area, mz_batch *lines);

#endif
