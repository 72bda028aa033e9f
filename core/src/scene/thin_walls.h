/* Smooth walls for cells too small for hedges. A view may hold half a million, so each is put together from
 * ready-made stamps of short lines, a row of pixels at a time. */
#ifndef MZ_THIN_WALLS_H
#define MZ_THIN_WALLS_H

#include "scene/raster.h"

enum { MZ_ON_FLOOR = 256 };

/* Colours pixels that each hold MZ_ON_FLOOR or 0. Returns false if memory ran out. */
bool mz_raster_thin_walls(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                          uint32_t wall_colour);

#endif
