/* Divides a picture by its ground, which leaves its ink. */
#include "import/picture/ink.h"

#include "import/picture/levels.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* A ground is taken to be at least this share of the brightest, or noise in the dark would become ink. */
    DEEPEST_SHADOW_PERCENT = 40,
    /* A weak channel of a coloured ground is measured against this share of its strongest. */
    WEAKEST_CHANNEL_PERCENT = 70,
    UNIT = 1 << 12
};

static bool allocate_planes(mz_ink *ink, bool grey)
{
    const size_t size = mz_pixel_at(ink, 0, ink->height);
    ink->strength = mz_allocate(size, grey ? 1 : 5);
    if (!ink->strength)
        return false;
    for (size_t i = 0; i < 3; i++)
        ink->channels[i] = ink->strength + (grey ? 0 : (i + 1) * size);
    ink->walls = ink->strength + (grey ? 0 : 4 * size);
    return true;
}

void mz_ink_release(mz_ink *ink)
{
    mz_release(ink->strength);
    ink->strength = NULL;
}

static void combine_channels(mz_ink *ink)
{
    for (size_t i = 0, size = mz_ink_is_grey(ink) ? 0 : mz_pixel_at(ink, 0, ink->height); i < size; i++)
        ink->strength[i] =
            (uint8_t)mz_strongest(ink->channels[0][i], ink->channels[1][i], ink->channels[2][i]);
}

static bool has_colour(const mz_colour_picture *picture)
{
    for (int y = 0; picture->pixel_size > 1 && y < picture->height; y++) {
        const uint8_t *pixel = picture->pixels + (size_t)y * picture->stride;
        for (int x = 0; x < picture->width; x++, pixel += picture->pixel_size)
            if (pixel[0] != pixel[1] || pixel[1] != pixel[2])
                return true;
    }
    return false;
}

/* One channel of the ground, and what a difference from it is worth, in UNITs. */
typedef struct light {
    int level, gain;
} light;

static light light_in_patch(const mz_ground *ground, int column, int row, int channel)
{
    const uint8_t *colour =
        ground->colours[mz_clamp(row, 0, ground->rows - 1)][mz_clamp(column, 0, ground->columns - 1)];
    const int range = mz_strongest(
        colour[channel], WEAKEST_CHANNEL_PERCENT * mz_strongest(colour[0], colour[1], colour[2]) / 100,
        DEEPEST_SHADOW_PERCENT * ground->brightest / 100);
    return (light){colour[channel], (255 * UNIT + range / 2) / mz_max(MZ_FAINTEST_INK, range)};
}

static light blend(light a, light b, int share)
{
    return (light){a.level + (b.level - a.level) * share / MZ_LEVELS,
                   a.gain + (b.gain - a.gain) * share / MZ_LEVELS};
}

static uint8_t ink_under(light lit, int value)
{
    return (uint8_t)mz_clamp(((lit.level - value) * lit.gain + UNIT / 2) / UNIT, 0, 255);
}

static int mean_of_square(const mz_colour_picture *picture, int left, int top, int side, int channel)
{
    int sum = 0;
    for (int y = top; y < top + side; y++)
        for (int x = left; x < left + side; x++)
            sum += mz_channel_at(picture, x, y, channel);
    return sum / (side * side);
}

static void divide_by_uneven_ground(const mz_colour_picture *picture, const mz_ground *ground, int shrink,
                                    int channel, mz_ink *ink)
{
    /* Places among the patches' middles are in 256ths, and begin one patch early so that none is negative. */
    const int64_t step = (int64_t)shrink * MZ_LEVELS * UNIT / ground->patch,
                  first = (step + MZ_LEVELS * UNIT) / 2;
    uint8_t *out = ink->channels[channel];
    for (int y = 0; y < ink->height; y++) {
        const int down = (int)((first + y * step) / UNIT);
        light lights[MZ_GROUND_PATCHES + 2];
        for (int i = 0; i < (int)MZ_COUNT(lights); i++)
            lights[i] = blend(light_in_patch(ground, i - 1, down / MZ_LEVELS - 1, channel),
                              light_in_patch(ground, i - 1, down / MZ_LEVELS, channel), down % MZ_LEVELS);
        for (int x = 0; x < ink->width; x++) {
            const int across = (int)((first + x * step) / UNIT);
            const int value = shrink == 1 ? mz_channel_at(picture, x, y, channel)
                                          : mean_of_square(picture, x * shrink, y * shrink, shrink, channel);
            *out++ = ink_under(
                blend(lights[across / MZ_LEVELS], lights[across / MZ_LEVELS + 1], across % MZ_LEVELS),
                value ^ (255 * ground->is_dark));
        }
    }
}

static void divide_by_even_ground(const mz_colour_picture *picture, const mz_ground *ground, int channel,
                                  mz_ink *ink)
{
    uint8_t table[MZ_LEVELS], *out = ink->channels[channel];
    for (int value = 0; value < MZ_LEVELS; value++)
        table[value] = ink_under(light_in_patch(ground, 0, 0, channel), value ^ (255 * ground->is_dark));
    const size_t step = (size_t)picture->pixel_size, width = (size_t)ink->width;
    for (size_t y = 0; y < (size_t)ink->height; y++) {
        const uint8_t *in = picture->pixels + y * picture->stride + channel;
        for (size_t x = 0; x < width; x++)
            *out++ = table[in[x * step]];
    }
}

bool mz_find_ink(const mz_colour_picture *picture, const mz_ground *ground, int shrink, mz_ink *ink)
{
    shrink = mz_min(shrink, mz_min(picture->width, picture->height));
    *ink = (mz_ink){
        .width = picture->width / shrink, .height = picture->height / shrink, .on_dark = ground->is_dark};
    if (!allocate_planes(ink, !has_colour(picture)))
        return false;
    for (int channel = 0; channel < (mz_ink_is_grey(ink) ? 1 : 3); channel++)
        if (ground->is_even && shrink == 1)
            divide_by_even_ground(picture, ground, channel, ink);
        else
            divide_by_uneven_ground(picture, ground, shrink, channel, ink);
    combine_channels(ink);
    mz_find_wall_ink(ink);
    return true;
}

/* Mixes the four pixels round a place. */
static void warp_pixel(const mz_ink *ink, mz_point from, mz_ink *warped, size_t to)
{
    if (!(from.x >= 0 && from.y >= 0 && from.x < ink->width && from.y < ink->height))
        return;
    const int x = mz_max(0, (int)((from.x - 0.5) * MZ_LEVELS)),
              y = mz_max(0, (int)((from.y - 0.5) * MZ_LEVELS));
    const size_t first = mz_pixel_at(ink, x / MZ_LEVELS, y / MZ_LEVELS),
                 right = x / MZ_LEVELS + 1 < ink->width;
    const size_t below = y / MZ_LEVELS + 1 < ink->height ? (size_t)ink->width : 0;
    for (int channel = 0; channel < (mz_ink_is_grey(ink) ? 1 : 3); channel++) {
        const uint8_t *in = ink->channels[channel] + first;
        const int upper = in[0] * MZ_LEVELS + (in[right] - in[0]) * (x % MZ_LEVELS);
        const int lower = in[below] * MZ_LEVELS + (in[below + right] - in[below]) * (x % MZ_LEVELS);
        warped->channels[channel][to] =
            (uint8_t)((upper * MZ_LEVELS + (lower - upper) * (y % MZ_LEVELS)) / (MZ_LEVELS * MZ_LEVELS));
    }
}

bool mz_warp_ink(const mz_ink *ink, const mz_perspective *view, int width, int height, mz_ink *warped)
{
    *warped = *ink;
    warped->width = width;
    warped->height = height;
    if (!allocate_planes(warped, mz_ink_is_grey(ink)))
        return false;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            warp_pixel(ink, mz_project(view, (mz_point){x + 0.5, y + 0.5}), warped,
                       mz_pixel_at(warped, x, y));
    combine_channels(warped);
    mz_separate_walls(warped);
    return true;
}
