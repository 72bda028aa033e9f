/* Straight into pixels, for cells too small for shapes. A pixel depends only on its place relative to the
 * maze, so pictures of neighbouring areas fit together. */
#ifndef MZ_RASTER_H
#define MZ_RASTER_H

#include "frontend/scene.h"
#include "scene/draw.h"

/* Fills every pixel, with 0 outside the shape. Colours have four bytes, in any order. Returns false if memory
 * ran out. */
bool mz_raster_maze(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                    uint32_t wall_colour);

/* The part of it for grids other than squares. */
bool mz_raster_tiling(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                      uint32_t wall_colour);

/* The colour `part` of `whole` along the way from one to another. */
uint32_t mz_blend(uint32_t from, uint32_t to, uint32_t part, uint32_t whole);

/* Sets only the route's pixels. */
void mz_raster_route(const mz_raster *raster, const maze_route *route, size_t moves, uint32_t colour);

#endif
