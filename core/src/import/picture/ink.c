/* Divides a picture by its ground, and finds the strength and the hue of its strokes. */
#include "import/picture/ink.h"

#include "import/picture/levels.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    LEVELS = MZ_LEVELS,
    SAMPLED_ROWS = 256,
    /* A ground is taken to be at least this share of the brightest, or noise in the dark would become ink. */
    DEEPEST_SHADOW_PERCENT = 40,
    /* A weak channel of a coloured ground is measured against this share of its strongest. */
    WEAKEST_CHANNEL_PERCENT = 70,
    /* Channels that differ by less than either of these are grey, but for noise or a neighbour's colour. */
    LEAST_CHROMA = 32,
    LEAST_CHROMA_PERCENT = 33,
    TINT_TOLERANCE_PERCENT = 27,
    /* A colour this much more saturated than the walls is another ink, as red is beside brown. */
    SATURATION_TOLERANCE = 33,
    /* Weaker strokes are noise, and from twice this they are surely ink. */
    FAINTEST_INK = 28,
    /* Under a half, so that a thin line is kept where it falls between two pixels. */
    THRESHOLD_PERCENT = 42,
    /* With a smaller share of the strokes, no one hue is the walls'. */
    WALL_HUE_PERCENT = 40,
    UNIT = 1 << 12
};

static int strongest(int red, int green, int blue)
{
    return mz_max(red, mz_max(green, blue));
}

static int saturation_at(const mz_ink *ink, size_t pixel)
{
    const int weakest =
        -strongest(-ink->channels[0][pixel], -ink->channels[1][pixel], -ink->channels[2][pixel]);
    return 100 - 100 * weakest / mz_max(1, ink->strength[pixel]);
}

int mz_hue_at(const mz_ink *ink, size_t pixel)
{
    const int sign = ink->on_dark ? 1 : -1;
    const int red = sign * ink->channels[0][pixel], green = sign * ink->channels[1][pixel],
              blue = sign * ink->channels[2][pixel];
    const int most = strongest(red, green, blue), chroma = most + strongest(-red, -green, -blue);
    if (chroma < LEAST_CHROMA || 100 * chroma < LEAST_CHROMA_PERCENT * ink->strength[pixel])
        return MZ_NO_HUE;
    const int sixths = most == red     ? 6 * chroma + green - blue
                       : most == green ? 2 * chroma + blue - red
                                       : 4 * chroma + red - green;
    return (MZ_HUES / 6 * sixths + chroma / 2) / chroma % MZ_HUES;
}

bool mz_hues_match(int a, int b)
{
    if (a >= MZ_HUES || b >= MZ_HUES)
        return a == b || a == MZ_ANY_HUE || b == MZ_ANY_HUE;
    return abs(a - b) <= 1 || abs(a - b) == MZ_HUES - 1;
}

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
        ink->strength[i] = (uint8_t)strongest(ink->channels[0][i], ink->channels[1][i], ink->channels[2][i]);
}

/* Walls of a dull colour have a hue in some pixels and none in others. */
static bool has_tint_of_walls(const mz_ink *ink, size_t pixel)
{
    int low = INT_MAX, high = INT_MIN;
    for (int channel = 0; channel < 3; channel++) {
        const int difference =
            ink->channels[channel][pixel] - ink->tint[channel] * ink->strength[pixel] / 255;
        low = mz_min(low, difference);
        high = mz_max(high, difference);
    }
    return 100 * (high - low) < TINT_TOLERANCE_PERCENT * ink->strength[pixel];
}

static void separate_walls(mz_ink *ink)
{
    for (size_t i = 0, size = mz_ink_is_grey(ink) ? 0 : mz_pixel_at(ink, 0, ink->height); i < size; i++) {
        const int hue = ink->strength[i] < LEAST_CHROMA ? MZ_NO_HUE : mz_hue_at(ink, i);
        if (hue == MZ_NO_HUE ||
            (mz_hues_match(hue, ink->wall_hue) &&
             saturation_at(ink, i) <= ink->saturation + SATURATION_TOLERANCE) ||
            has_tint_of_walls(ink, i))
            ink->walls[i] = ink->strength[i];
    }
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
    const int range =
        strongest(colour[channel], WEAKEST_CHANNEL_PERCENT * strongest(colour[0], colour[1], colour[2]) / 100,
                  DEEPEST_SHADOW_PERCENT * ground->brightest / 100);
    return (light){colour[channel], (255 * UNIT + range / 2) / mz_max(FAINTEST_INK, range)};
}

static light blend(light a, light b, int share)
{
    return (light){a.level + (b.level - a.level) * share / LEVELS,
                   a.gain + (b.gain - a.gain) * share / LEVELS};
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
    const int64_t step = (int64_t)shrink * LEVELS * UNIT / ground->patch, first = (step + LEVELS * UNIT) / 2;
    uint8_t *out = ink->channels[channel];
    for (int y = 0; y < ink->height; y++) {
        const int down = (int)((first + y * step) / UNIT);
        light lights[MZ_GROUND_PATCHES + 2];
        for (int i = 0; i < (int)MZ_COUNT(lights); i++)
            lights[i] = blend(light_in_patch(ground, i - 1, down / LEVELS - 1, channel),
                              light_in_patch(ground, i - 1, down / LEVELS, channel), down % LEVELS);
        for (int x = 0; x < ink->width; x++) {
            const int across = (int)((first + x * step) / UNIT);
            const int value = shrink == 1 ? mz_channel_at(picture, x, y, channel)
                                          : mean_of_square(picture, x * shrink, y * shrink, shrink, channel);
            *out++ = ink_under(blend(lights[across / LEVELS], lights[across / LEVELS + 1], across % LEVELS),
                               value ^ (255 * ground->is_dark));
        }
    }
}

static void divide_by_even_ground(const mz_colour_picture *picture, const mz_ground *ground, int channel,
                                  mz_ink *ink)
{
    uint8_t table[LEVELS], *out = ink->channels[channel];
    for (int value = 0; value < LEVELS; value++)
        table[value] = ink_under(light_in_patch(ground, 0, 0, channel), value ^ (255 * ground->is_dark));
    const size_t step = (size_t)picture->pixel_size, width = (size_t)ink->width;
    for (size_t y = 0; y < (size_t)ink->height; y++) {
        const uint8_t *in = picture->pixels + y * picture->stride + channel;
        for (size_t x = 0; x < width; x++)
            *out++ = table[in[x * step]];
    }
}

/* Counts the strokes that some rows cross, by their hue and their greatest strength. */
static void count_strokes(const mz_ink *ink, int level, int counts[][LEVELS])
{
    for (int y = 0; y < ink->height; y += (ink->height / SAMPLED_ROWS) | 1) {
        int peaks[MZ_HUES + 1] = {0}, lengths[MZ_HUES + 1] = {0}, length = 0;
        for (int x = 0; x <= ink->width; x++) {
            const size_t pixel = mz_pixel_at(ink, x, y);
            if (x < ink->width && ink->strength[pixel] > level) {
                const int hue = mz_ink_is_grey(ink) ? MZ_NO_HUE : mz_hue_at(ink, pixel);
                peaks[hue] = mz_max(peaks[hue], ink->strength[pixel]);
                lengths[hue]++;
                length++;
                continue;
            }
            /* A hue that takes little of a stroke is only its fringe. */
            for (int hue = 0; length > 0 && hue <= MZ_HUES; hue++) {
                counts[hue][peaks[hue]] += 4 * lengths[hue] > length;
                peaks[hue] = lengths[hue] = 0;
            }
            length = 0;
        }
    }
}

static int strokes_of_hue(int counts[][LEVELS], int wanted)
{
    int strokes = 0;
    for (int hue = 0; hue <= MZ_HUES; hue++)
        for (int level = mz_hues_match(hue, wanted) ? LEVELS - 1 : -1; level >= 0; level--)
            strokes += counts[hue][level];
    return strokes;
}

static void measure_strokes(mz_ink *ink)
{
    double levels[MZ_LEVELS] = {0};
    for (int y = 0; y < ink->height; y += (ink->height / SAMPLED_ROWS) | 1)
        for (int x = 0; x < ink->width; x++)
            levels[ink->strength[mz_pixel_at(ink, x, y)]]++;
    int counts[MZ_HUES + 1][LEVELS] = {{0}};
    count_strokes(ink, mz_max(FAINTEST_INK, mz_parting_level(levels)), counts);

    /* Black is favoured, since a route or a flood of colour may cross the rows as often as the walls do. */
    int most = 3 * strokes_of_hue(counts, MZ_NO_HUE);
    ink->wall_hue = MZ_NO_HUE;
    for (int hue = 0; hue < MZ_HUES; hue++) {
        /* A hue's own strokes count double, so that one between two colours does not win with both. */
        int strokes = strokes_of_hue(counts, hue);
        for (int level = 0; level < LEVELS; level++)
            strokes += counts[hue][level];
        if (strokes > most) {
            most = strokes;
            ink->wall_hue = hue;
        }
    }
    if (100 * (int64_t)strokes_of_hue(counts, ink->wall_hue) <
        WALL_HUE_PERCENT * (int64_t)strokes_of_hue(counts, MZ_ANY_HUE))
        ink->wall_hue = MZ_ANY_HUE;
    for (int level = 0; level < LEVELS; level++) {
        levels[level] = 0;
        for (int hue = 0; hue <= MZ_HUES; hue++)
            levels[level] += mz_hues_match(hue, ink->wall_hue) ? counts[hue][level] : 0;
    }
    ink->full = mz_median_level(levels, 0, LEVELS - 1);
    ink->threshold = mz_max(FAINTEST_INK / 2, ink->full * THRESHOLD_PERCENT / 100);
    ink->confidence = fmin(1, fmax(0, (double)ink->full / FAINTEST_INK - 1));
}

static void measure_tint(mz_ink *ink)
{
    int64_t sums[3] = {0}, strengths = 1;
    for (int y = 0; y < ink->height && !mz_ink_is_grey(ink); y += (ink->height / SAMPLED_ROWS) | 1)
        for (size_t pixel = mz_pixel_at(ink, 0, y); pixel < mz_pixel_at(ink, 0, y + 1); pixel++)
            if (ink->strength[pixel] > ink->threshold && mz_hue_at(ink, pixel) == MZ_NO_HUE) {
                strengths += ink->strength[pixel];
                for (int channel = 0; channel < 3; channel++)
                    sums[channel] += ink->channels[channel][pixel];
            }
    for (int channel = 0; channel < 3; channel++)
        ink->tint[channel] = (int)(255 * sums[channel] / strengths);
}

/* A route of nearly the walls' hue may have more pixels than they do, so the duller half decides. */
static void measure_saturation(mz_ink *ink)
{
    double counts[LEVELS] = {0};
    for (int y = 0; y < ink->height && ink->wall_hue < MZ_HUES; y += (ink->height / SAMPLED_ROWS) | 1)
        for (size_t pixel = mz_pixel_at(ink, 0, y); pixel < mz_pixel_at(ink, 0, y + 1); pixel++)
            if (ink->strength[pixel] > ink->threshold && mz_hues_match(mz_hue_at(ink, pixel), ink->wall_hue))
                counts[saturation_at(ink, pixel)]++;
    ink->saturation =
        ink->wall_hue < MZ_HUES ? mz_median_level(counts, 0, mz_median_level(counts, 0, 100)) : 100;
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
    measure_strokes(ink);
    measure_tint(ink);
    measure_saturation(ink);
    separate_walls(ink);
    return true;
}

bool mz_take_widest_hue_for_walls(mz_ink *ink)
{
    int counts[MZ_HUES + 1] = {0}, total = 0, widest = MZ_NO_HUE;
    for (int y = 0; y < ink->height && ink->wall_hue == MZ_NO_HUE && !mz_ink_is_grey(ink);
         y += (ink->height / SAMPLED_ROWS) | 1)
        for (size_t pixel = mz_pixel_at(ink, 0, y); pixel < mz_pixel_at(ink, 0, y + 1); pixel++)
            if (ink->strength[pixel] > ink->threshold) {
                const int hue = mz_hue_at(ink, pixel);
                widest = ++counts[hue] > counts[widest] ? hue : widest;
                total++;
            }
    if (widest == MZ_NO_HUE || 2 * counts[widest] < total)
        return false;
    ink->wall_hue = widest;
    measure_saturation(ink);
    separate_walls(ink);
    return true;
}

/* Mixes the four pixels round a place. */
static void warp_pixel(const mz_ink *ink, mz_point from, mz_ink *warped, size_t to)
{
    if (!(from.x >= 0 && from.y >= 0 && from.x < ink->width && from.y < ink->height))
        return;
    const int x = mz_max(0, (int)((from.x - 0.5) * LEVELS)), y = mz_max(0, (int)((from.y - 0.5) * LEVELS));
    const size_t first = mz_pixel_at(ink, x / LEVELS, y / LEVELS), right = x / LEVELS + 1 < ink->width;
    const size_t below = y / LEVELS + 1 < ink->height ? (size_t)ink->width : 0;
    for (int channel = 0; channel < (mz_ink_is_grey(ink) ? 1 : 3); channel++) {
        const uint8_t *in = ink->channels[channel] + first;
        const int upper = in[0] * LEVELS + (in[right] - in[0]) * (x % LEVELS);
        const int lower = in[below] * LEVELS + (in[below + right] - in[below]) * (x % LEVELS);
        warped->channels[channel][to] =
            (uint8_t)((upper * LEVELS + (lower - upper) * (y % LEVELS)) / (LEVELS * LEVELS));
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
    separate_walls(warped);
    return true;
}
