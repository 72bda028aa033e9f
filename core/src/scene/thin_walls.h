/* Smooth walls for cells too small for hedges. A view may hold half a million, so each is put together from
 * ready-made stamps of short lines, a row of pixels at a time. */
#ifndef MZ_THIN_WALLS_H
#define MZ_THIN_WALLS_H

#include "scene/raster.h"

enum { MZ_FULL_COVER = 8 };

/* Adds to each pixel how much of it is wall, from 0 to MZ_FULL_COVER. Returns false if memory ran out. */
bool mz_add_wall_cover(const mz_raster *raster, const maze_map *maze);

#endif
