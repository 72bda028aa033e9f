/* How far pixels lie from a line, several at a time. */
#ifndef MZ_LINE_DISTANCE_H
#define MZ_LINE_DISTANCE_H

#include "base/bits.h"

#include <math.h>

enum { MZ_LOT = 16, MZ_FAR = 255 };

/* A line from 0,0, in pixels. */
typedef struct mz_ruler {
    float x, y;
    float per_length; /* 1 over the square of its length */
    float unit;       /* MZ_FAR over the square of the distance that counts as far */
} mz_ruler;

static inline mz_ruler mz_ruler_of(double x, double y, double far)
{
    return (mz_ruler){(float)x, (float)y, (float)(1 / (x * x + y * y + 1e-3)), (float)(MZ_FAR / (far * far))};
}

/* From 0 to 1, without a branch. */
static inline float mz_share(float value)
{
    return 0.5F * (fabsf(value) - fabsf(value - 1) + 1);
}

/* Lowers each of a lot of pixels to the square of its distance, unless that is past MZ_FAR. Pixel i lies at x
 * + xs[i], y + ys[i]; `ys` may be NULL. It is written so that compilers do them side by side. */
MZ_HOT void mz_measure_lot(mz_ruler line, float x, float y, const float *xs, const float *ys,
                           uint8_t *restrict squares)
{
    MZ_NOT_UNROLLED for (int i = 0; i < MZ_LOT; i++)
    {
        float across = x + xs[i], down = y + (ys ? ys[i] : 0),
              share = mz_share((across * line.x + down * line.y) * line.per_length);
        float dx = across - share * line.x, dy = down - share * line.y,
              square = (dx * dx + dy * dy) * line.unit;
        uint8_t capped = (uint8_t)(int)(0.5F * (square + (MZ_FAR + 0.5F) - fabsf(square - (MZ_FAR + 0.5F))));
        squares[i] = capped < squares[i] ? capped : squares[i];
    }
}

#endif
