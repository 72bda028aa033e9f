/* What is drawn on the ground, with the light evened out: how strong it is at each pixel, and of what hue. */
#ifndef MZ_INK_H
#define MZ_INK_H

#include "import/picture/ground.h"
#include "import/picture/perspective.h"

/* Each stage has a confidence, from 0 to 1. It is sure from the first of these, and no reading below the
 * last. */
#define MZ_SURE 0.8
#define MZ_UNSURE 0.7
#define MZ_HOPELESS 0.5

/* Hues go round the colour wheel from red. Black, white and grey have none. */
enum { MZ_HUES = 12, MZ_RED_HUE = 0, MZ_GREEN_HUE = 4, MZ_NO_HUE = MZ_HUES, MZ_ANY_HUE };

/* Weaker strokes are noise, and from twice this they are surely ink. */
enum { MZ_FAINTEST_INK = 28 };

/* Each plane has a byte to a pixel, row after row, from 0 for the ground to 255. */
typedef struct mz_ink {
    int width, height;
    uint8_t *channels[3]; /* how far red, green and blue are from the ground's; all one plane if it is grey */
    uint8_t *strength;    /* the most of the three */
    uint8_t *walls;       /* the same, but 0 where there is a colour that is not the walls' */
    bool on_dark;
    int wall_hue;   /* that of most strokes; MZ_ANY_HUE if they are of many */
    int tint[3];    /* the mean colour of the strokes that have no hue, out of 255 */
    int saturation; /* of the walls' hue, in percent */
    int full;       /* the strength in the middle of a usual stroke */
    int threshold;  /* a pixel that is stronger is part of a stroke */
    double confidence;
} mz_ink;

/* A square of `shrink` pixels on a side becomes one. Both fail only for want of memory, and then leave
 * nothing to release. */
bool mz_find_ink(const mz_colour_picture *picture, const mz_ground *ground, int shrink, mz_ink *ink);
/* Makes a picture whose pixel at p shows what `ink` has at mz_project(view, p). Beyond `ink` is ground. */
bool mz_warp_ink(const mz_ink *ink, const mz_perspective *view, int width, int height, mz_ink *warped);
void mz_ink_release(mz_ink *ink);
/* Fills in all that follows from the channels; and only `walls`, once the rest is known. */
void mz_find_wall_ink(mz_ink *ink);
void mz_separate_walls(mz_ink *ink);
/* Gives grey walls the hue that covers most of the ink as well. Returns false if there is none. */
bool mz_take_widest_hue_for_walls(mz_ink *ink);

int mz_hue_at(const mz_ink *ink, size_t pixel);
/* Whether two hues may be one ink. */
bool mz_hues_match(int a, int b);

static inline int mz_strongest(int red, int green, int blue)
{
    return mz_max(red, mz_max(green, blue));
}

static inline size_t mz_pixel_at(const mz_ink *ink, int x, int y)
{
    return (size_t)y * (size_t)ink->width + (size_t)x;
}

static inline bool mz_ink_is_grey(const mz_ink *ink)
{
    return ink->channels[0] == ink->strength;
}

#endif
