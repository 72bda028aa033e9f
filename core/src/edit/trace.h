/* From points to the cells, sides and corners of any grid. */
#ifndef MZ_TRACE_H
#define MZ_TRACE_H

#include "edit/target.h"

/* Clamps a point, even a NaN, so that tracing a line to it takes a bounded time. */
mz_point mz_clamp_point(mz_point point);
double mz_distance_to_line(mz_point point, mz_point from, mz_point to);

mz_cell mz_nearest_cell(const mz_grid *grid, mz_point point);
mz_point mz_nearest_corner(const mz_grid *grid, mz_point point);
/* The nearest side of the cell under a point; way -1 if none is within `reach`. */
mz_target mz_nearest_side(const mz_grid *grid, mz_point point, double reach);

/* Walks the cells under a line, each a neighbour of the last for as long as the line stays on the grid. */
typedef struct mz_trace {
    const mz_grid *grid;
    mz_point from, to;
    int sample, samples;
    mz_cell previous, cell, goal;
} mz_trace;

mz_trace mz_trace_line(const mz_grid *grid, mz_point from, mz_point to);
bool mz_trace_next(mz_trace *trace);

/* A side that meets a corner, and the corner at its other end. */
typedef struct mz_corner_side {
    mz_target side;
    mz_point end;
} mz_corner_side;

/* The next side on the straightest chain from one corner to another, having come as far as `at`.
 * Returns false at the end. */
bool mz_chain_next(const mz_grid *grid, mz_point from, mz_point to, mz_point at, mz_corner_side *next);
/* The neighbouring cell or corner in a direction, walls aside, or the same one if there is none. */
mz_cell mz_cell_towards(const mz_grid *grid, mz_cell cell, mz_direction direction);
mz_point mz_corner_towards(const mz_grid *grid, mz_point corner, mz_direction direction);

#endif
