/* Ends that a file does not mark. An end that is marked is kept, and only the other assumed. */
#ifndef MZ_ENDS_H
#define MZ_ENDS_H

#include "format/reading.h"

/* Where a drawing's outer wall is open, since a thin-wall maze's own rim never is. All zeros is closed. */
typedef struct mz_rim {
    mz_word open[4][MZ_MAX_SIDE / 64];
} mz_rim;

/* `along` is x for MZ_NORTH and MZ_SOUTH, and y for MZ_EAST and MZ_WEST. */
static inline void mz_rim_open(mz_rim *rim, int way, int along)
{
    mz_bit_set(rim->open[way], (size_t)along);
}

static inline maze_xy mz_swap_xy(maze_xy place)
{
    return (maze_xy){place.y, place.x};
}

/* Whether a start and an exit both lie on the grid. */
static inline bool mz_ends_fit(const maze_map *maze, const maze_xy ends[2])
{
    return mz_cell_of(&maze->grid, ends[0].x, ends[0].y) != MZ_NO_CELL &&
           mz_cell_of(&maze->grid, ends[1].x, ends[1].y) != MZ_NO_CELL;
}

/* Places the missing ends by the gaps in the outer wall. `rim` is NULL for a block maze, or for a closed one.
 * Where no rule fits it still succeeds, with MZ_ENDS_UNSETTLED. */
maze_status mz_assume_ends(maze_map *maze, const mz_rim *rim, mz_reading *reading, maze_error *error);

/* From the bottom left cell to the cells of the centre. */
maze_status mz_assume_micromouse_ends(maze_map *maze, mz_reading *reading, maze_error *error);

/* Whether the maze has no gap, starts on its first floor cell and has its only exit on its last. */
bool mz_has_default_ends(const maze_map *maze);

#endif
