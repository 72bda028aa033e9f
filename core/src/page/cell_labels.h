/* What a classroom maze prints in its cells. */
#ifndef MZ_CELL_LABELS_H
#define MZ_CELL_LABELS_H

#include "scene/painting.h"

/* The largest that the mouse and the cheese are beside such a maze, which needs the room for its cells. */
#define MZ_LABELLED_SPRITE_CELLS 2.0

/* These two go under everything else. */
maze_status mz_paint_tinted_cells(const mz_scene *scene, const maze_map *maze, mz_colour colour);
maze_status mz_paint_shaded_route(const mz_scene *scene, const maze_route *route, mz_colour colour);

void mz_paint_cell_labels(const mz_scene *scene, const maze_map *maze);

#endif
