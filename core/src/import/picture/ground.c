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
    LEAST_NOISE = 40,
    /* The ground is even if so many of the patches with ink have one brightness, give or take a little. */
    EVEN_PERCENT = 92,
    EVEN_TOLERANCE = 45,
    /* It may be even if so many of the pale patches have. */
    PLATEAU_PERCENT = 70,
    PALE_PERCENT = 67,
    /* In a screenshot, at least so many patches have the very palest colour. */
    FLAT_PERCENT = 4,
    PADDED_SIDE = MZ_GROUND_PATCHES + 2 * WIDEST_INK,
    PATCH_WORDS = MZ_GROUND_PATCHES * MZ_GROUND_PATCHES / 64,
    BRIGHTNESSES = 3 * 255 + 1
};

/* Dark strokes that are this many times as wide as pale ones are the ground. Blocks are about equal. */
#define DARK_GROUND_RATIO 1.45
/* Blocks are on a dark ground if so many rows have a dark margin. */
#define MARGINED_SHARE 0.8

static int brightness_at(const mz_colour_picture *picture, int x, int y)
{
    return mz_channel_at(picture, x, y, 0) + mz_channel_at(picture, x, y, 1) +
           mz_channel_at(picture, x, y, 2);
}

static int brightness_of(const uint8_t *colour)
{
    return colour[0] + colour[1] + colour[2];
}

/* Of the pale stretches of some rows, and then of the dark ones. */
typedef struct stretches {
    double counts[2], logs[2]; /* of those that end on both sides, and of their lengths */
    double pixels[2];
    double rows, margined_rows; /* with ink; and of those, with a long and flat dark stretch at both ends */
} stretches;

static void measure_row(const mz_colour_picture *picture, int y, stretches *found)
{
    int low = BRIGHTNESSES, high = 0, from = 0, first_length = 0, shortest = picture->width;
    for (int x = 0; x < picture->width; x++) {
        low = mz_min(low, brightness_at(picture, x, y));
        high = mz_max(high, brightness_at(picture, x, y));
    }
    if (high - low < LEAST_CONTRAST)
        return;
    /* The margin keeps noise from ending a stretch. */
    const int middle = (low + high) / 2, margin = (high - low) / 12;
    bool dark = brightness_at(picture, 0, y) < middle;
    for (int x = 0; x < picture->width; x++) {
        const int brightness = brightness_at(picture, x, y);
        found->pixels[dark]++;
        if (dark ? brightness <= middle + margin : brightness >= middle - margin)
            continue;
        if (from > 0) {
            found->logs[dark] += log(x - from);
            found->counts[dark]++;
            shortest = mz_min(shortest, x - from);
        }
        first_length = from > 0 ? first_length : x;
        from = x;
        dark = !dark;
    }
    found->rows++;
    found->margined_rows += mz_max(brightness_at(picture, 0, y),
                                   brightness_at(picture, picture->width - 1, y)) < low + LEAST_CONTRAST &&
                            2 * mz_min(first_length, picture->width - from) > 3 * shortest;
}

bool mz_looks_pale_on_dark(const mz_colour_picture *picture)
{
    stretches found = {0};
    for (int y = 0; y < picture->height; y += (picture->height / SAMPLED_ROWS) | 1)
        measure_row(picture, y, &found);
    if (found.counts[0] == 0 || found.counts[1] == 0 || found.pixels[1] < found.pixels[0])
        return false;
    const double ratio = exp(found.logs[1] / found.counts[1] - found.logs[0] / found.counts[0]);
    return ratio > DARK_GROUND_RATIO ||
           (ratio > 1 / DARK_GROUND_RATIO && found.margined_rows > MARGINED_SHARE * found.rows);
}

/* Returns whether the patch holds ink. */
static bool survey_patch(const mz_colour_picture *picture, mz_ground *ground, int column, int row)
{
    uint8_t samples[SAMPLES_ON_A_SIDE * SAMPLES_ON_A_SIDE][3];
    const int left = column * ground->patch, width = mz_min(ground->patch, picture->width - left);
    const int top = row * ground->patch, height = mz_min(ground->patch, picture->height - top);
    const int across = mz_min(width, SAMPLES_ON_A_SIDE), down = mz_min(height, SAMPLES_ON_A_SIDE);
    int low = BRIGHTNESSES, high = 0;
    /* The samples are staggered, so that they cannot all fall on a lattice's lines. */
    int offsets[2][SAMPLES_ON_A_SIDE], taken = 0;
    for (int i = 0; i < mz_max(across, down); i++) {
        offsets[0][i] = i * width / across;
        offsets[1][i] = i * height / down;
    }
    for (int j = 0; j < down; j++)
        for (int i = 0; i < across; i++, taken++) {
            const int x = left + mz_min(width - 1, offsets[0][i] + (width > across) * (j & 1));
            const int y = top + mz_min(height - 1, offsets[1][j] + (height > down) * (i & 1));
            for (int channel = 0; channel < 3; channel++)
                samples[taken][channel] =
                    (uint8_t)(mz_channel_at(picture, x, y, channel) ^ (255 * ground->is_dark));
            low = mz_min(low, brightness_of(samples[taken]));
            high = mz_max(high, brightness_of(samples[taken]));
        }
    int sums[3] = {0}, count = 0;
    for (int i = 0; i < taken; i++)
        if (high - brightness_of(samples[i]) <= mz_max(LEAST_NOISE, NOISE_PERCENT * high / 100)) {
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += samples[i][channel];
            count++;
        }
    for (int channel = 0; channel < 3; channel++)
        ground->colours[row][column][channel] = (uint8_t)(sums[channel] / mz_max(1, count));
    return high - low >= LEAST_CONTRAST;
}

/* The patches, with room for a copy of the outermost all round. */
typedef struct padded {
    uint8_t at[PADDED_SIDE][PADDED_SIDE][3];
    int size[2];
} padded;

/* Gives each patch the palest colour within `reach`; or, with a sign of -1, the darkest. */
static void spread(padded *patches, int sign, int reach)
{
    for (int down = 0; down < 2; down++)
        for (int line = 0; line < patches->size[!down]; line++) {
            uint8_t before[PADDED_SIDE][3];
            int brightness[PADDED_SIDE];
            const int length = patches->size[down];
            for (int i = 0; i < length; i++) {
                memcpy(before[i], down ? patches->at[i][line] : patches->at[line][i], 3);
                brightness[i] = sign * brightness_of(before[i]);
            }
            for (int i = 0; i < length; i++) {
                int best = i;
                for (int near = mz_max(0, i - reach); near <= mz_min(length - 1, i + reach); near++)
                    best = brightness[near] > brightness[best] ? near : best;
                memcpy(down ? patches->at[i][line] : patches->at[line][i], before[best], 3);
            }
        }
}

/* Fills in the dark areas that are no wider than ink. In a photo, one at the border is the table and goes on
 * beyond it; and a patch on the edge of a shadow takes the darker side, which would else be ink. */
static void fill_in_ink(mz_ground *ground, bool is_photo)
{
    const int pad = is_photo ? WIDEST_INK : 0;
    padded patches = {.size = {ground->columns + 2 * pad, ground->rows + 2 * pad}};
    for (int row = 0; row < patches.size[1]; row++)
        for (int column = 0; column < patches.size[0]; column++)
            memcpy(patches.at[row][column],
                   ground->colours[mz_clamp(row - pad, 0, ground->rows - 1)]
                                  [mz_clamp(column - pad, 0, ground->columns - 1)],
                   3);
    spread(&patches, 1, WIDEST_INK);
    spread(&patches, -1, WIDEST_INK + is_photo);
    for (int row = 0; row < ground->rows; row++)
        memcpy(ground->colours[row], patches.at[row + pad][pad], 3 * (size_t)ground->columns);
}

static const uint8_t *colour_of_patch(const mz_ground *ground, int patch)
{
    return ground->colours[patch / ground->columns][patch % ground->columns];
}

/* Gives all patches the commonest colour of the chosen ones, if so many percent of those have it. */
static bool even_out(mz_ground *ground, const mz_word *chosen, int percent)
{
    int counts[BRIGHTNESSES] = {0}, total = 0, near = 0, commonest = -1;
    uint8_t common[3] = {0};
    for (int i = 0; i < ground->columns * ground->rows; i++) {
        const int brightness = brightness_of(colour_of_patch(ground, i));
        if (!mz_bit(chosen, (size_t)i))
            continue;
        total++;
        if (++counts[brightness] > (commonest < 0 ? 0 : counts[commonest])) {
            commonest = brightness;
            memcpy(common, colour_of_patch(ground, i), 3);
        }
    }
    for (int brightness = 0; brightness < BRIGHTNESSES; brightness++)
        near += abs(brightness - commonest) <= EVEN_TOLERANCE ? counts[brightness] : 0;
    ground->is_even = total > 0 && 100 * near >= percent * total;
    for (int i = 0; ground->is_even && i < ground->columns * ground->rows; i++)
        memcpy(ground->colours[i / ground->columns][i % ground->columns], common, 3);
    return ground->is_even;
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
    mz_word inked[PATCH_WORDS] = {0};
    for (int i = 0; i < ground->columns * ground->rows; i++) {
        const int column = i % ground->columns, row = i / ground->columns;
        if (survey_patch(picture, ground, column, row) || begins_block(ground, column, row))
            mz_bit_set(inked, (size_t)i);
        for (int channel = 0; channel < 3; channel++)
            ground->brightest = mz_max(ground->brightest, ground->colours[row][column][channel]);
    }
    mz_ground even = *ground;
    fill_in_ink(&even, false);
    if (even_out(&even, inked, EVEN_PERCENT))
        *ground = even;
    else
        fill_in_ink(ground, true);
}

/* Chooses the patches that have so many percent of the palest one's brightness, and counts them. */
static int choose_pale(const mz_ground *ground, int percent, mz_word *pale)
{
    int palest = 0, count = 0;
    for (int i = 0; i < ground->columns * ground->rows; i++)
        palest = mz_max(palest, brightness_of(colour_of_patch(ground, i)));
    for (int i = 0; i < ground->columns * ground->rows; i++) {
        mz_bit_put(pale, (size_t)i, 100 * brightness_of(colour_of_patch(ground, i)) >= percent * palest);
        count += mz_bit(pale, (size_t)i);
    }
    return count;
}

bool mz_make_ground_even(mz_ground *ground)
{
    mz_word pale[PATCH_WORDS] = {0};
    choose_pale(ground, PALE_PERCENT, pale);
    return even_out(ground, pale, PLATEAU_PERCENT);
}

bool mz_make_ground_palest(mz_ground *ground)
{
    mz_word pale[PATCH_WORDS] = {0};
    return 100 * choose_pale(ground, 100, pale) >= FLAT_PERCENT * ground->columns * ground->rows &&
           even_out(ground, pale, 100);
}
