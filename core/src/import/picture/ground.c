/* Takes the palest colour of each small patch, and then fills in the patches that ink covers wholly. */
#include "import/picture/ground.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLED_ROWS = 128,
    SAMPLES_ON_A_SIDE = 12, /* of a patch */
    LEAST_PATCH = 4,
    /* In patches. A dark area that is wider than twice this is shadow or table, not a wall. */
    WIDEST_INK = 6,
    /* Brightness is the sum of the channels. A patch or row with less contrast than this holds no ink. */
    LEAST_CONTRAST = 120,
    /* Pixels within this share of a patch's palest are its ground, and differ only by noise. */
    NOISE_PERCENT = 10,
    /* The ground is even if so many of the patches with ink have one brightness, give or take a little. */
    EVEN_PERCENT = 92,
    EVEN_TOLERANCE = 21,
    BRIGHTNESSES = 3 * 255 + 1
};

/* Dark strokes that are this many times as wide as pale ones are the ground. Blocks are about equal. */
#define DARK_GROUND_RATIO 1.35

static int brightness_at(const mz_colour_picture *picture, int x, int y)
{
    return mz_channel_at(picture, x, y, 0) + mz_channel_at(picture, x, y, 1) +
           mz_channel_at(picture, x, y, 2);
}

static int brightness_of(const uint8_t *colour)
{
    return colour[0] + colour[1] + colour[2];
}

bool mz_looks_pale_on_dark(const mz_colour_picture *picture)
{
    double logs[2] = {0, 0}, counts[2] = {0, 0};
    for (int y = 0; y < picture->height; y += (picture->height / SAMPLED_ROWS) | 1) {
        int low = BRIGHTNESSES, high = 0, from = 0;
        for (int x = 0; x < picture->width; x++) {
            low = mz_min(low, brightness_at(picture, x, y));
            high = mz_max(high, brightness_at(picture, x, y));
        }
        /* The margin keeps noise from ending a stroke. */
        const int middle = (low + high) / 2, margin = (high - low) / 12;
        bool dark = brightness_at(picture, 0, y) < middle;
        for (int x = 1; x < picture->width && high - low >= LEAST_CONTRAST; x++) {
            const int brightness = brightness_at(picture, x, y);
            if (dark ? brightness <= middle + margin : brightness >= middle - margin)
                continue;
            if (from > 0) {
                logs[dark] += log(x - from);
                counts[dark]++;
            }
            from = x;
            dark = !dark;
        }
    }
    return counts[1] > 0 && counts[0] > 0 &&
           logs[1] / counts[1] > logs[0] / counts[0] + log(DARK_GROUND_RATIO);
}

/* Returns whether the patch holds ink. */
static bool survey_patch(const mz_colour_picture *picture, mz_ground *ground, int column, int row)
{
    uint8_t samples[SAMPLES_ON_A_SIDE * SAMPLES_ON_A_SIDE][3];
    const int left = column * ground->patch, width = mz_min(ground->patch, picture->width - left);
    const int top = row * ground->patch, height = mz_min(ground->patch, picture->height - top);
    const int across = mz_min(width, SAMPLES_ON_A_SIDE), down = mz_min(height, SAMPLES_ON_A_SIDE);
    int low = BRIGHTNESSES, high = 0;
    for (int i = 0; i < across * down; i++) {
        /* The samples are staggered, so that they cannot all fall on a lattice's lines. */
        const int x = left + (i % across * width / across + i / across) % width;
        const int y = top + (i / across * height / down + i % across) % height;
        for (int channel = 0; channel < 3; channel++)
            samples[i][channel] = (uint8_t)(mz_channel_at(picture, x, y, channel) ^ (255 * ground->is_dark));
        low = mz_min(low, brightness_of(samples[i]));
        high = mz_max(high, brightness_of(samples[i]));
    }
    int sums[3] = {0}, count = 0;
    for (int i = 0; i < across * down; i++)
        if (100 * brightness_of(samples[i]) >= (100 - NOISE_PERCENT) * high) {
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += samples[i][channel];
            count++;
        }
    for (int channel = 0; channel < 3; channel++)
        ground->colours[row][column][channel] = (uint8_t)(sums[channel] / mz_max(1, count));
    return high - low >= LEAST_CONTRAST;
}

/* Gives each patch the palest colour near it along one axis; or, with a sign of -1, the darkest. */
static void spread(mz_ground *ground, bool down, int sign)
{
    const int length = down ? ground->rows : ground->columns;
    for (int line = 0; line < (down ? ground->columns : ground->rows); line++) {
        uint8_t before[MZ_GROUND_PATCHES][3];
        for (int i = 0; i < length; i++)
            memcpy(before[i], down ? ground->colours[i][line] : ground->colours[line][i], 3);
        for (int i = 0; i < length; i++) {
            int best = i;
            for (int near = mz_max(0, i - WIDEST_INK); near <= mz_min(length - 1, i + WIDEST_INK); near++)
                if (sign * brightness_of(before[near]) > sign * brightness_of(before[best]))
                    best = near;
            memcpy(down ? ground->colours[i][line] : ground->colours[line][i], before[best], 3);
        }
    }
}

/* The colour that nearly all of the chosen patches have, or NULL. */
static const uint8_t *common_colour(const mz_ground *ground, const mz_word *chosen)
{
    int counts[BRIGHTNESSES] = {0}, total = 0, commonest = 0, near = 0;
    const uint8_t *examples[BRIGHTNESSES] = {NULL};
    for (int i = 0; i < ground->columns * ground->rows; i++) {
        const uint8_t *colour = ground->colours[i / ground->columns][i % ground->columns];
        const int brightness = brightness_of(colour);
        if (!mz_bit(chosen, (size_t)i))
            continue;
        total++;
        examples[brightness] = colour;
        if (++counts[brightness] > counts[commonest])
            commonest = brightness;
    }
    for (int brightness = 0; brightness < BRIGHTNESSES; brightness++)
        near += abs(brightness - commonest) <= EVEN_TOLERANCE ? counts[brightness] : 0;
    return 100 * near >= EVEN_PERCENT * total ? examples[commonest] : NULL;
}

static const uint8_t *palest_colour(const mz_ground *ground)
{
    const uint8_t *palest = ground->colours[0][0];
    for (int row = 0; row < ground->rows; row++)
        for (int column = 0; column < ground->columns; column++)
            if (brightness_of(ground->colours[row][column]) > brightness_of(palest))
                palest = ground->colours[row][column];
    return palest;
}

/* Whether a patch differs sharply from the one before it, as where a large block meets the floor. */
static bool begins_block(const mz_ground *ground, int column, int row)
{
    return column > 0 && abs(brightness_of(ground->colours[row][column]) -
                             brightness_of(ground->colours[row][column - 1])) >= 2 * LEAST_CONTRAST;
}

void mz_find_ground(const mz_colour_picture *picture, bool is_dark, mz_ground *ground)
{
    const int patch =
        mz_max(LEAST_PATCH, (mz_max(picture->width, picture->height) - 1) / MZ_GROUND_PATCHES + 1);
    *ground = (mz_ground){.is_dark = is_dark,
                          .patch = patch,
                          .columns = (picture->width - 1) / patch + 1,
                          .rows = (picture->height - 1) / patch + 1};
    mz_word inked[MZ_GROUND_PATCHES * MZ_GROUND_PATCHES / 64] = {0}, pale[MZ_COUNT(inked)] = {0};
    const int patches = ground->columns * ground->rows;
    for (int i = 0; i < patches; i++) {
        const int column = i % ground->columns, row = i / ground->columns;
        if (survey_patch(picture, ground, column, row) || begins_block(ground, column, row))
            mz_bit_set(inked, (size_t)i);
    }
    for (int pass = 0; pass < 4; pass++)
        spread(ground, pass % 2, pass < 2 ? 1 : -1);

    /* Blocks may be too wide to be filled in. Then every patch is either the one ground or plainly ink. */
    const uint8_t *palest = palest_colour(ground), *common = common_colour(ground, inked);
    for (int i = 0; i < patches; i++)
        if (3 * brightness_of(ground->colours[i / ground->columns][i % ground->columns]) >
            brightness_of(palest))
            mz_bit_set(pale, (size_t)i);
    common = common ? common : common_colour(ground, pale);
    ground->is_even = common != NULL;
    ground->brightest = mz_max(palest[0], mz_max(palest[1], palest[2]));
    for (int i = 0; common && i < patches; i++)
        memmove(ground->colours[i / ground->columns][i % ground->columns], common, 3);
}
