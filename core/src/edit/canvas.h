/* Small changes to a maze, which keep track of where they fell. They leave cells outside the shape alone. */
#ifndef MZ_CANVAS_H
#define MZ_CANVAS_H

#include "model/model.h"

/* A box that grows. All zeros is an empty one. */
typedef struct mz_patch {
    bool any;
    mz_box box;
} mz_patch;

void mz_patch_add(mz_patch *patch, mz_box box);
void mz_patch_add_cell(mz_patch *patch, const mz_grid *grid, mz_cell cell);
mz_box mz_whole_box(const mz_grid *grid);

/* Draws a maze like `source` again, given a box that holds all the differences. It cannot fail, since
 * the maze must have room for the source's items: as it has if it ever held them. */
void mz_restore(maze_map *maze, const maze_map *source, mz_box box);

typedef struct mz_canvas {
    maze_map *maze;
    mz_patch drawn;   /* since the last step of history */
    mz_patch changed; /* since the view last asked */
} mz_canvas;

void mz_canvas_touch(mz_canvas *canvas, mz_box box);
void mz_canvas_touch_cell(mz_canvas *canvas, mz_cell cell);
void mz_canvas_tile(mz_canvas *canvas, mz_cell cell, bool wall);
void mz_canvas_side(mz_canvas *canvas, mz_cell cell, int way, bool wall);
/* Removes the start and any item. */
void mz_canvas_vacate(mz_canvas *canvas, mz_cell cell);
/* Both make floor, and take the place of what stood there. */
void mz_canvas_start(mz_canvas *canvas, mz_cell cell);
maze_status mz_canvas_item(mz_canvas *canvas, mz_item item, maze_error *error);

#endif
