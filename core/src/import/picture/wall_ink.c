/* Measures the strength and the hue of the strokes, and tells the walls' ink from the others. */
#include "import/picture/ink.h"

#include "import/picture/levels.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    SAMPLED_ROWS = 256,
    /* Channels that differ by less than either of these are grey, but for noise or a neighbour's colour. */
    LEAST_CHROMA = 32,
    LEAST_CHROMA_PERCENT = 33,
    TINT_TOLERANCE_PERCENT = 27,
    /* A colour this much more saturated than the walls is another ink, as red is beside brown. */
    SATURATION_TOLERANCE = 33,
    /* Under a half, so that a thin line is kept where it falls between two pixels. */
    THRESHOLD_PERCENT = 42,
    /* With a smaller share of the strokes, no one hue is the walls'. */
    WALL_HUE_PERCENT = 40
};

static int saturation_at(const mz_ink *ink, size_t pixel)
{
    const int weakest =
        -mz_strongest(-ink->channels[0][pixel], -ink->channels[1][pixel], -ink->channels[2][pixel]);
    return 100 - 100 * weakest / mz_max(1, ink->strength[pixel]);
}

int mz_hue_at(const mz_ink *ink, size_t pixel)
{
    const int sign = ink->on_dark ? 1 : -1;
    const int red = sign * ink->channels[0][pixel], green = sign * ink->channels[1][pixel],
              blue = sign * ink->channels[2][pixel];
    const int most = mz_strongest(red, green, blue), chroma = most + mz_strongest(-red, -green, -blue);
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

void mz_separate_walls(mz_ink *ink)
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

/* Counts the strokes that some rows cross, by their hue and their greatest strength. */
static void count_strokes(const mz_ink *ink, int level, int counts[][MZ_LEVELS])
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

static int strokes_of_hue(int counts[][MZ_LEVELS], int wanted)
{
    int strokes = 0;
    for (int hue = 0; hue <= MZ_HUES; hue++)
        for (int level = mz_hues_match(hue, wanted) ? MZ_LEVELS - 1 : -1; level >= 0; level--)
            strokes += counts[hue][level];
    return strokes;
}

static void measure_strokes(mz_ink *ink)
{
    double levels[MZ_LEVELS] = {0};
    for (int y = 0; y < ink->height; y += (ink->height / SAMPLED_ROWS) | 1)
        for (int x = 0; x < ink->width; x++)
            levels[ink->strength[mz_pixel_at(ink, x, y)]]++;
    int counts[MZ_HUES + 1][MZ_LEVELS] = {{0}};
    count_strokes(ink, mz_max(MZ_FAINTEST_INK, mz_parting_level(levels)), counts);

    /* Black is favoured, since a route or a flood of colour may cross the rows as often as the walls do. */
    int most = 3 * strokes_of_hue(counts, MZ_NO_HUE);
    ink->wall_hue = MZ_NO_HUE;
    for (int hue = 0; hue < MZ_HUES; hue++) {
        /* A hue's own strokes count double, so that one between two colours does not win with both. */
        int strokes = strokes_of_hue(counts, hue);
        for (int level = 0; level < MZ_LEVELS; level++)
            strokes += counts[hue][level];
        if (strokes > most) {
            most = strokes;
            ink->wall_hue = hue;
        }
    }
    if (100 * (int64_t)strokes_of_hue(counts, ink->wall_hue) <
        WALL_HUE_PERCENT * (int64_t)strokes_of_hue(counts, MZ_ANY_HUE))
        ink->wall_hue = MZ_ANY_HUE;
    for (int level = 0; level < MZ_LEVELS; level++) {
        levels[level] = 0;
        for (int hue = 0; hue <= MZ_HUES; hue++)
            levels[level] += mz_hues_match(hue, ink->wall_hue) ? counts[hue][level] : 0;
    }
    ink->full = mz_median_level(levels, 0, MZ_LEVELS - 1);
    ink->threshold = mz_max(MZ_FAINTEST_INK / 2, ink->full * THRESHOLD_PERCENT / 100);
    ink->confidence = fmin(1, fmax(0, (double)ink->full / MZ_FAINTEST_INK - 1));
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
    double counts[MZ_LEVELS] = {0};
    for (int y = 0; y < ink->height && ink->wall_hue < MZ_HUES; y += (ink->height / SAMPLED_ROWS) | 1)
        for (size_t pixel = mz_pixel_at(ink, 0, y); pixel < mz_pixel_at(ink, 0, y + 1); pixel++)
            if (ink->strength[pixel] > ink->threshold && mz_hues_match(mz_hue_at(ink, pixel), ink->wall_hue))
                counts[saturation_at(ink, pixel)]++;
    ink->saturation =
        ink->wall_hue < MZ_HUES ? mz_median_level(counts, 0, mz_median_level(counts, 0, 100)) : 100;
}

void mz_find_wall_ink(mz_ink *ink)
{
    measure_strokes(ink);
    measure_tint(ink);
    measure_saturation(ink);
    mz_separate_walls(ink);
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
    mz_separate_walls(ink);
    return true;
}
