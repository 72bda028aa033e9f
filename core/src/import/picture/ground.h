/* The first stage: the colour of the paper, all over a picture. A picture that is pale on dark is treated as
 * its negative, so the ground is always the paler. */
#ifndef MZ_GROUND_H
#define MZ_GROUND_H

#include "base/bits.h"
#include "frontend/pictures.h"

enum { MZ_GROUND_PATCHES = 96 }; /* along the longer side, at most */

typedef struct mz_ground {
    bool is_dark;
    bool is_even; /* one colour throughout, as in a drawing and not in a photo */
    int patch;    /* the side of one, in pixels */
    int columns, rows;
    uint8_t colours[MZ_GROUND_PATCHES][MZ_GROUND_PATCHES][3]; /* by row; negative if the ground is dark */
    int brightest;                                            /* the highest of those values */
} mz_ground;

/* Whether dark is the commoner, and lies in wider stretches or all round the rest. */
bool mz_looks_pale_on_dark(const mz_colour_picture *picture);
/* The picture must not be empty. */
void mz_find_ground(const mz_colour_picture *picture, bool is_dark, mz_ground *ground);

/* Blocks may be so wide that they pass for shadows. This takes the paper to be one colour after all, or
 * returns false if its pale parts are not. */
bool mz_make_ground_even(mz_ground *ground);
/* The same for a screenshot whose floor is mostly painted over. Returns false for a photo. */
bool mz_make_ground_palest(mz_ground *ground);

/* Channel 0 is red, 1 green and 2 blue. */
static inline int mz_channel_at(const mz_colour_picture *picture, int x, int y, int channel)
{
    return picture->pixels[(size_t)y * picture->stride + (size_t)x * (size_t)picture->pixel_size +
                           (size_t)(picture->pixel_size > 1 ? channel : 0)];
}

#endif
