/* Small changes to a maze, with a record of the area that they cover. Cells outside the shape are left alone.
 */
#ifndef MZ_CANVAS_H
#define MZ_CANVAS_H

#include "grid/bounds.h"
#include "model/model.h"

/* Makes a maze equal to `source`, given a box that holds all the differences. It allocates nothing, so the
 * maze's item list must have room for the source's items. It has if it ever held them. */
void mz_restore_area(maze_map *maze, const maze_map *source, mz_box box);

typedef struct mz_canvas {
    maze_map *maze;
    mz_bounds drawn;   /* since the last step of history */
    mz_bounds changed; /* since the view last asked */
} mz_canvas;

/* These two only record an area as changed. */
void mz_canvas_mark_changed(mz_canvas *canvas, mz_box box);
void mz_canvas_mark_cell_changed(mz_canvas *canvas, mz_cell cell);

/* These make a tile, or one side of a cell, wall or open. A tile that changes loses all that stood on it. */
void mz_canvas_set_tile(mz_canvas *canvas, mz_cell cell, bool wall);
void mz_canvas_set_side(mz_canvas *canvas, mz_cell cell, int way, bool wall);
/* Removes one layer's item. The start goes too, unless the layer is the ground. */
void mz_canvas_remove(mz_canvas *canvas, mz_cell cell, mz_layer layer);
/* Removes the start and every item. */
void mz_canvas_vacate(mz_canvas *canvas, mz_cell cell);
/* Both make floor, and take the place of whatever cannot share the cell. */
void mz_canvas_put_start(mz_canvas *canvas, mz_cell cell);
maze_status mz_canvas_put_item(mz_canvas *canvas, mz_item item, maze_error *error);

#endif
