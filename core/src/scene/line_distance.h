/* How far pixels lie from a line, several at a time. It is in 16 bits, so that compilers do many side by
 * side. */
#ifndef MZ_LINE_DISTANCE_H
#define MZ_LINE_DISTANCE_H

#include "base/bits.h"
#include "frontend/geometry.h"

#include <math.h>

enum { MZ_LOT = 16, MZ_FAR = 255 };

/* The distance that counts as far is so many ticks. No pixel that is measured may lie over 30 times as far
 * from the line's middle. */
enum { MZ_FAR_TICKS = 1022 };

/* A place in ticks from the middle of a line. */
typedef struct mz_ticks {
    float along, across;
} mz_ticks;

typedef struct mz_ruler {
    mz_point middle;
    mz_ticks right; /* a step of one pixel */
    int16_t half_length;
    int16_t along[MZ_LOT], across[MZ_LOT]; /* from a lot's first pixel to each of the others */
} mz_ruler;

static inline mz_ticks mz_ticks_moved(const mz_ruler *line, mz_ticks from, float x, float y)
{
    return (mz_ticks){from.along + x * line->right.along - y * line->right.across,
                      from.across + x * line->right.across + y * line->right.along};
}

/* In pixels. A lot is laid out in rows of `lot_width`. */
MZ_HOT mz_ruler mz_ruler_of(mz_point from, mz_point to, double far, int lot_width)
{
    double x = to.x - from.x, y = to.y - from.y, ticks = MZ_FAR_TICKS / far;
    x += x == 0 && y == 0 ? 1e-6 : 0; /* a dot needs a direction too */
    double length = sqrt(x * x + y * y), unit = ticks / length;
    mz_ruler line = {.middle = {from.x + x / 2, from.y + y / 2},
                     .right = {(float)(x * unit), (float)(-y * unit)},
                     .half_length = (int16_t)(length * ticks / 2)};
    MZ_NOT_UNROLLED for (int i = 0; i < MZ_LOT; i++)
    {
        int row = i / lot_width;
        mz_ticks step = mz_ticks_moved(&line, (mz_ticks){0, 0}, (float)(i % lot_width), (float)row);
        line.along[i] = (int16_t)(int)step.along;
        line.across[i] = (int16_t)(int)step.across;
    }
    return line;
}

/* Of a pixel's middle. */
static inline mz_ticks mz_ticks_at(const mz_ruler *line, int x, int y)
{
    return mz_ticks_moved(line, (mz_ticks){0, 0}, (float)(x + 0.5 - line->middle.x),
                          (float)(y + 0.5 - line->middle.y));
}

/* The square of how far a place lies beyond `slack` on either side, in 64ths of MZ_FAR's steps. */
static inline int16_t mz_square_beyond(int16_t place, int16_t slack)
{
    int16_t opposite = (int16_t)-place, beyond = (int16_t)((place > opposite ? place : opposite) - slack);
    beyond = (int16_t)(beyond < 0 ? 0 : beyond);
    beyond = (int16_t)((beyond > MZ_FAR_TICKS ? MZ_FAR_TICKS : beyond) * 32);
    return (int16_t)(beyond * beyond >> 16);
}

/* Lowers each of a lot of pixels to the square of its distance, unless that is past MZ_FAR. */
MZ_HOT void mz_measure_lot(const mz_ruler *line, mz_ticks first, uint8_t *restrict squares)
{
    int16_t along = (int16_t)(int)first.along, across = (int16_t)(int)first.across;
    MZ_NOT_UNROLLED for (int i = 0; i < MZ_LOT; i++)
    {
        int16_t sum = (int16_t)(mz_square_beyond((int16_t)(along + line->along[i]), line->half_length) +
                                mz_square_beyond((int16_t)(across + line->across[i]), 0));
        uint8_t square = (uint8_t)((sum > MZ_FAR * 64 ? MZ_FAR * 64 : sum) >> 6);
        squares[i] = square < squares[i] ? square : squares[i];
    }
}

#endif
