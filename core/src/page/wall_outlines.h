/* The edge of the walls as closed loops, for a machine that cuts them out. */
#ifndef MZ_WALL_OUTLINES_H
#define MZ_WALL_OUTLINES_H

#include "scene/painting.h"

/* Paints each loop as one call for lines, in which every side begins where the last ended. Walls that touch
 * share a loop, and no loops cross. `wall_width` is for thin walls, and at most MZ_THICKEST_WALL. */
maze_status mz_paint_wall_outlines(const mz_scene *scene, const maze_map *maze, double wall_width,
                                   const mz_pen *pen);

#endif
