/* Pixels that the core lays its own over. */
#ifndef MZ_SURFACE_H
#define MZ_SURFACE_H

#include "frontend/scene.h"
#include "grid/grid.h"

static inline mz_surface mz_surface_of(const mz_raster *raster)
{
    return (mz_surface){raster->pixels, (size_t)raster->width, raster->width, raster->height,
                        raster->left,   raster->top,           raster->scale};
}

static inline uint32_t *mz_surface_row(const mz_surface *surface, int y)
{
    return surface->pixels + (size_t)y * surface->stride;
}

/* One premultiplied colour on another, two channels at a time. */
static inline uint32_t mz_over(uint32_t under, uint32_t colour)
{
    const uint32_t even = 0x00ff00ff, half = 0x00800080;
    uint32_t clear = 255 - (colour >> 24), low = (under & even) * clear, high = (under >> 8 & even) * clear;
    return colour + ((low + (low >> 8 & even) + half) >> 8 & even) +
           ((high + (high >> 8 & even) + half) & ~even);
}

/* A tie falls the same way wherever the view has scrolled to. */
static inline int mz_whole_pixel(double place)
{
    return mz_floor(place + 0.5001);
}

/* Two channels at a time; `share` is out of 256. */
static inline uint32_t mz_laid_over(uint32_t under, uint32_t colour, uint32_t share)
{
    const uint32_t even = 0x00ff00ff;
    return (((under & even) * (256 - share) + (colour & even) * share) >> 8 & even) |
           (((under >> 8 & even) * (256 - share) + (colour >> 8 & even) * share) & ~even);
}

#endif
