/* The walks of draw.h for grids other than squares. */
#ifndef MZ_TILINGS_H
#define MZ_TILINGS_H

#include "scene/draw.h"

/* Joins each side to the one before, where both lie on one line or one circle. */
typedef struct mz_side_pen {
    const mz_shape_sink *sink;
    bool begun;
    mz_side side;
} mz_side_pen;

void mz_pen_add(mz_side_pen *pen, mz_side side);
void mz_pen_lift(mz_side_pen *pen);

void mz_draw_floor_strips(const maze_map *maze, mz_box area, const mz_shape_sink *sink);
void mz_draw_hex_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink);
void mz_draw_triangle_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink);
void mz_draw_circle_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink);

#endif
