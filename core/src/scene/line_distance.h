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
    mz_point middle, direction; /* in ticks, and of length 1 */
    double pixel;               /* in ticks */
    mz_ticks down;              /* a step of one pixel */
    int16_t half_length;
    int16_t along[MZ_LOT], across[MZ_LOT]; /* from a lot's first pixel to each of the others */
} mz_ruler;

/* The ticks in a pixel, so that at least `far` pixels count as near. With an even number, a level or upright
 * line is measured without rounding, and so looks the same wherever it is cut. */
static inline int mz_ticks_in_pixel(double far)
{
    return 2 * mz_max(1, (int)(MZ_FAR_TICKS / (2 * far)));
}

static inline double mz_even_tick(double place, int pixel)
{
    return 2.0 * mz_floor(place * pixel / 2 + 0.5001);
}

/* The ends are in pixels, of `pixel` ticks each. A lot is laid out in rows of `lot_width`. */
MZ_HOT mz_ruler mz_ruler_of(mz_point from, mz_point to, int pixel, int lot_width)
{
    from = (mz_point){mz_even_tick(from.x, pixel), mz_even_tick(from.y, pixel)};
    double x = mz_even_tick(to.x, pixel) - from.x, y = mz_even_tick(to.y, pixel) - from.y,
           length = sqrt(x * x + y * y);
    mz_ruler line = {.middle = {from.x + x / 2, from.y + y / 2},
                     .direction = length > 0 ? (mz_point){x / length, y / length} : (mz_point){1, 0},
                     .pixel = pixel,
                     .half_length = (int16_t)(length / 2)};
    mz_ticks down = line.down =
        (mz_ticks){(float)(line.direction.y * pixel), (float)(line.direction.x * pixel)};
    MZ_NOT_UNROLLED for (int i = 0; i < MZ_LOT; i++)
    {
        int row = i / lot_width, column = i % lot_width;
        line.along[i] = (int16_t)(int)((float)row * down.along + (float)column * down.across);
        line.across[i] = (int16_t)(int)((float)row * down.across - (float)column * down.along);
    }
    return line;
}

/* Of a pixel's middle. */
static inline mz_ticks mz_ticks_at(const mz_ruler *line, int x, int y)
{
    double right = (x + 0.5) * line->pixel - line->middle.x, down = (y + 0.5) * line->pixel - line->middle.y;
    return (mz_ticks){(float)(right * line->direction.x + down * line->direction.y),
                      (float)(down * line->direction.x - right * line->direction.y)};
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
