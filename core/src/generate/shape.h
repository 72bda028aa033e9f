/* Giving a maze a silhouette. */
#ifndef MZ_SHAPE_H
#define MZ_SHAPE_H

#include "model/flood.h"

#include <maze/picture.h>

typedef struct mz_shape mz_shape;

/* NULL when there is no such built-in shape. Letter case does not matter. */
const mz_shape *mz_shape_named(const char *name);
const char *mz_shape_name(const mz_shape *shape);

/* Both put the cells beyond the silhouette outside, and bring the others in. A built-in shape fills the
 * grid; a picture's dark part is centred on it, as large as fits. */
maze_status mz_cut_shape(maze_map *maze, const mz_shape *shape, mz_pacer *pacer, maze_error *error);
maze_status mz_cut_picture(maze_map *maze, const maze_picture *picture, mz_pacer *pacer, maze_error *error);

/* Brings short strings of outside cells in until the shape is one piece. Fails with under two cells. */
maze_status mz_join_parts(maze_map *maze, mz_pacer *pacer, maze_error *error);

#endif
