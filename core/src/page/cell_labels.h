/* What a classroom maze prints in its cells. */
#ifndef MZ_CELL_LABELS_H
#define MZ_CELL_LABELS_H

#include "scene/painting.h"

/* For filling cells. Its width covers the seams between them. */
mz_pen mz_cell_pen(const mz_grid *grid, mz_colour colour);
/* Squares are gathered into one fill. */
void mz_fill_cell(mz_batch *fill, const mz_grid *grid, mz_cell cell);

/* These two go under everything else. */
maze_status mz_paint_tinted_cells(const mz_scene *scene, const maze_map *maze, mz_colour colour);
maze_status mz_paint_shaded_route(const mz_scene *scene, const maze_route *route, mz_colour colour);

void mz_paint_cell_labels(const mz_scene *scene, const maze_map *maze);
/* The size of the smallest type among them, in maze units; or 0 if there is none. */
double mz_least_label_size(const maze_map *maze);

#endif
