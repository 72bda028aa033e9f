/* Pixels that the core lays its own over. */
#ifndef MZ_SURFACE_H
#define MZ_SURFACE_H

#include "frontend/scene.h"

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

#endif
