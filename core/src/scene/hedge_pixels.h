/* Thin hedges, straight into pixels. Stroking each wall once for every layer is several times
 * too slow, so the walls are drawn once, as each pixel's distance from them, and the layers are read off. */
#ifndef MZ_HEDGE_PIXELS_H
#define MZ_HEDGE_PIXELS_H

#include "scene/painting.h"
#include "scene/surface.h"

enum { MZ_HEDGE_LAYERS = 4 };

/* A tuft's width, as a share of its hedge's. */
#define MZ_TUFT_SHARE 1.14

/* Lays them over what the surface holds, which is quickest where that is `ground`. The layers run from the
 * bottom up. The top one may be narrower, and the others are as wide as the first. Returns false if memory
 * ran out. */
bool mz_lay_hedges(const mz_surface *surface, uint32_t ground, const mz_batch *walls, const mz_batch *tufts,
                   const mz_pen layers[MZ_HEDGE_LAYERS]);

enum { MZ_LARGEST_LAID_DOT = 96 };

/* A painter's `dots`, for a context that is an mz_surface. They are crisp and opaque. */
void mz_lay_dots(void *context, const mz_pen *pen, const mz_point *centres, size_t count);

#endif
