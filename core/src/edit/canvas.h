/* Small changes to a maze, which keep track of where they fell. They leave cells outside the shape alone. */
#ifndef MZ_CANVAS_H
#define MZ_CANVAS_H

#include "grid/bounds.h"
#include "model/model.h"

/* Draws a maze like `source` again, given a box that holds all the differences. It cannot fail, since
 * the maze must have room for the source's items: as it has if it ever held them. */
void mz_restore(maze_map *maze, const maze_map *source, mz_box box);

typedef struct mz_canvas {
    maze_map *maze;
    mz_bounds drawn;   /* since the last step of history */
    mz_bounds changed; /* since the view last asked */
} mz_canvas;

void mz_canvas_touch(mz_canvas *canvas, mz_box box);
void mz_canvas_touch_cell(mz_canvas *canvas, mz_cell cell);
void mz_canvas_tile(mz_canvas *canvas, mz_cell cell, bool wall);
void mz_canvas_side(mz_canvas *canvas, mz_cell cell, int way, bool wall);
/* Removes one layer's item. The start goes too, unless that is the ground beneath it. */
void mz_canvas_remove(mz_canvas *canvas, mz_cell cell, mz_layer layer);
/* Removes the start and every item. */
void mz_canvas_vacate(mz_canvas *canvas, mz_cell cell);
/* Both make floor, and take the place of what stood there in their layer. */
void mz_canvas_start(mz_canvas *canvas, mz_cell cell);
maze_status mz_canvas_item(mz_canvas *canvas, mz_item item, maze_error *error);

#endif
