/* The table is what reaches the edge of a photo and is either far darker than the page or of another colour.
 * A shadow on the page is neither. */
#include "import/trace/sketch.h"

enum {
    SPOTS_ON_A_SIDE = 160,
    LEAST_SPOT = 3,
    DEEPEST_SHADOW_PERCENT = 36,
    /* A colour is another if two channels lose this much more than one another, in percent of the more. */
    TINT_PERCENT = 27
};

typedef struct colour {
    int channels[3], brightness;
} colour;

/* A spot's palest pixel is the ground between any strokes. */
static colour palest_in(const mz_colour_picture *picture, bool is_dark, mz_bounds spot)
{
    colour palest = {{0}, 0};
    const int step = 1 + mz_extent(spot) / 8;
    for (int y = spot.top; y < mz_min(spot.bottom, picture->height); y += step)
        for (int x = spot.left; x < mz_min(spot.right, picture->width); x += step) {
            colour here = {{0}, 0};
            for (int i = 0; i < 3; i++) {
                here.channels[i] = mz_channel_at(picture, x, y, i) ^ (255 * is_dark);
                here.brightness += here.channels[i];
            }
            palest = here.brightness > palest.brightness ? here : palest;
        }
    return palest;
}

static bool is_unlike_page(colour here, colour page)
{
    int least = INT16_MAX, most = 0;
    for (int i = 0; i < 3; i++) {
        const int percent = 100 * here.channels[i] / mz_max(1, page.channels[i]);
        least = mz_min(least, percent);
        most = mz_max(most, percent);
    }
    return most < DEEPEST_SHADOW_PERCENT || 100 * (most - least) > TINT_PERCENT * most;
}

static void find_unlike_spots(const mz_colour_picture *picture, bool is_dark, int side, mz_mask *spots)
{
    const int width = picture->width, height = picture->height;
    const colour page = palest_in(
        picture, is_dark, (mz_bounds){3 * width / 8, 3 * height / 8, 5 * width / 8 + 1, 5 * height / 8 + 1});
    for (int y = 0; y < spots->height; y++)
        for (int x = 0; x < spots->width; x++)
            spots->at[mz_mask_index(spots, x, y)] = is_unlike_page(
                palest_in(picture, is_dark, (mz_bounds){x * side, y * side, (x + 1) * side, (y + 1) * side}),
                page);
}

static void rub_out_round(mz_ink *ink, int x, int y, int side)
{
    const int left = mz_max(0, (x - 1) * side), right = mz_min(ink->width, (x + 2) * side);
    for (int row = mz_max(0, (y - 1) * side); left < right && row < mz_min(ink->height, (y + 2) * side);
         row++)
        for (int plane = 0; plane < 4; plane++)
            memset((plane < 3 ? ink->channels[plane] : ink->strength) + mz_pixel_at(ink, left, row), 0,
                   (size_t)(right - left));
}

bool mz_rub_out_table(const mz_colour_picture *picture, const mz_ground *ground, int shrink, mz_ink *ink)
{
    if (ground->is_even)
        return true;
    const int side = mz_max(LEAST_SPOT, mz_max(ink->width, ink->height) / SPOTS_ON_A_SIDE);
    mz_mask spots;
    if (!mz_mask_create(&spots, (ink->width - 1) / side + 1, (ink->height - 1) / side + 1))
        return false;
    find_unlike_spots(picture, ground->is_dark, side * shrink, &spots);
    mz_pieces pieces;
    const bool fits = mz_find_pieces(&spots, MZ_NOT_PAPER, &pieces);
    for (int y = 0; fits && y < spots.height; y++)
        for (int x = 0; x < spots.width; x++) {
            const uint32_t label = pieces.labels[mz_mask_index(&spots, x, y)];
            if (label != 0 && mz_runs_off(&spots, pieces.list[label].bounds))
                rub_out_round(ink, x, y, side);
        }
    mz_pieces_free(&pieces);
    mz_release(spots.at);
    return fits;
}
