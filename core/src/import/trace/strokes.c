/* From the strength of the ink to strokes. The threshold is the one that gives long, whole strokes: too low a
 * one takes in noise and the squares of the paper, and too high a one breaks the walls up. */
#include "import/trace/sketch.h"

#include <math.h>

enum {
    FAINTEST_STROKE = 18,
    /* A pixel with less than this share of the strength near it is only the blur of a stroke. */
    BLUR_PERCENT = 40,
    BLUR_REACH = 2,
    /* A ballpoint's blue is weaker than this, and a crayon's colour stronger. */
    VIVID_PERCENT = 55,
    LEAST_VIVID = 48,
    /* Even a clean drawing has a few pieces, and one that has none to speak of is no better for it. */
    USUAL_PIECES = 8,
    /* A broken stroke can be mended, but the squares of the paper would wall everything in. */
    HOLE_WEIGHT = 6,
    /* The ground changes by this much at the edge of a page, and so much of a false stroke lies along that.
     */
    STEP_PERCENT = 15,
    ALONG_STEP_PERCENT = 70,
    THRESHOLDS = 13
};

/* Against the picture. A shorter stroke may be a wall that happens to lie along a shadow. */
#define SHORTEST_EDGE 0.25
#define THRESHOLD_STEP 1.22
/* A lower threshold keeps more of a faint stroke, which is worth this much more mess. */
#define TOLERABLE_MESS 1.8
/* Against the highest threshold that the walls survive, what is fainter than this is the paper's ruling. */
#define FAINTEST_SHARE 0.4

static void remove_blur(const mz_ink *ink, mz_mask *sharp)
{
    const mz_mask strength = {ink->width, ink->height, ink->strength};
    for (int y = 0; y < ink->height; y++)
        for (int x = 0; x < ink->width; x++) {
            const uint8_t here = ink->strength[mz_pixel_at(ink, x, y)];
            int most = 0;
            for (int i = 0; here > FAINTEST_STROKE && i < 4 * BLUR_REACH; i++) {
                const int way = i % 4 * 2, steps = i / 4 + 1;
                most = mz_max(most,
                              mz_mask_get(&strength, x + steps * mz_ring_x[way], y + steps * mz_ring_y[way]));
            }
            sharp->at[mz_pixel_at(ink, x, y)] = 100 * here >= BLUR_PERCENT * most ? here : 0;
        }
}

/* Returns how many pixels are ink. */
static size_t apply_threshold(const mz_mask *sharp, int threshold, mz_mask *strokes)
{
    const uint8_t *from = sharp->at;
    uint8_t *to = strokes->at;
    size_t count = 0;
    for (size_t i = 0, size = mz_mask_size(sharp); i < size; i++) {
        to[i] = from[i] > threshold;
        count += to[i];
    }
    return count;
}

/* Pieces less holes: in reading order, a pixel may begin a piece, or join two that it finds before it. */
static int euler_number(const mz_mask *strokes)
{
    int number = 0;
    for (int y = 0; y < strokes->height; y++)
        for (int x = 0; x < strokes->width; x++)
            if (strokes->at[mz_mask_index(strokes, x, y)] && !mz_mask_get(strokes, x, y - 1)) {
                const bool from_left = mz_mask_get(strokes, x - 1, y) || mz_mask_get(strokes, x - 1, y - 1);
                number += !from_left - (mz_mask_get(strokes, x + 1, y - 1) != 0);
            }
    return number;
}

typedef struct trial {
    int threshold, holes;
    size_t pixels;
    double mess; /* pieces and holes, for the length of the strokes */
} trial;

/* What lies away from the maze does not matter. */
static bool measure_mess(const mz_mask *strokes, trial *tried)
{
    mz_pieces pieces;
    mz_mask maze = {0};
    bool fits = mz_find_pieces(strokes, MZ_NOT_PAPER, &pieces);
    if (fits && pieces.count > 0) {
        const mz_bounds bounds = mz_likely_walls(strokes, &pieces).bounds;
        mz_pieces_free(&pieces);
        fits = mz_mask_crop(strokes, bounds, &maze) && mz_find_pieces(&maze, MZ_NOT_PAPER, &pieces);
    }
    if (fits) {
        double length = 1;
        for (uint32_t i = 1; i <= pieces.count; i++)
            length += pieces.list[i].outline;
        tried->holes = (int)pieces.count - euler_number(&maze);
        tried->mess = (USUAL_PIECES + (double)pieces.count + HOLE_WEIGHT * (double)tried->holes) / length;
    }
    mz_pieces_free(&pieces);
    mz_release(maze.at);
    return fits;
}

static bool has_few_holes(const trial *tried, const trial *best)
{
    return tried->holes <= TOLERABLE_MESS * best->holes + USUAL_PIECES;
}

static bool is_tolerable(const trial *tried, const trial *best)
{
    return tried->mess <= TOLERABLE_MESS * best->mess && has_few_holes(tried, best);
}

static bool apply_best_threshold(const mz_mask *sharp, mz_mask *strokes)
{
    trial trials[THRESHOLDS], *best = trials, *highest = trials + THRESHOLDS - 1, *chosen = trials;
    for (int i = 0; i < THRESHOLDS; i++) {
        const int threshold = (int)(FAINTEST_STROKE * pow(THRESHOLD_STEP, i));
        const size_t pixels = apply_threshold(sharp, threshold, strokes);
        const bool is_same = i > 0 && pixels == trials[i - 1].pixels;
        trials[i] = is_same ? trials[i - 1] : (trial){.pixels = pixels};
        trials[i].threshold = threshold;
        if (!is_same && !measure_mess(strokes, &trials[i]))
            return false;
        best = trials[i].mess < best->mess ? &trials[i] : best;
    }
    while (!is_tolerable(highest, best))
        highest--;
    while (!is_tolerable(chosen, best) || chosen->threshold < FAINTEST_SHARE * highest->threshold)
        chosen++;
    /* Just above the threshold at which ruled lines break up, their dashes are still there. */
    if (chosen > trials && chosen < best && !has_few_holes(chosen - 1, best))
        chosen++;
    apply_threshold(sharp, chosen->threshold, strokes);
    return true;
}

static bool is_vivid(const mz_ink *ink, size_t pixel)
{
    const int weakest =
        mz_min(ink->channels[0][pixel], mz_min(ink->channels[1][pixel], ink->channels[2][pixel]));
    const int chroma = ink->strength[pixel] - weakest;
    return chroma >= LEAST_VIVID && 100 * chroma >= VIVID_PERCENT * ink->strength[pixel];
}

static int commonest_hue(const mz_ink *ink, const mz_mask *strokes)
{
    int counts[MZ_HUES + 1] = {0}, commonest = MZ_NO_HUE;
    for (size_t i = 0; i < mz_mask_size(strokes); i++)
        if (strokes->at[i])
            counts[mz_hue_at(ink, i)]++;
    int most = 2 * counts[MZ_NO_HUE]; /* a thick red route does not outweigh thin black walls */
    for (int hue = 0; hue < MZ_HUES; hue++) {
        const int count =
            counts[hue] + 3 * (counts[(hue + 1) % MZ_HUES] + counts[(hue + MZ_HUES - 1) % MZ_HUES]) / 4;
        commonest = count > most ? hue : commonest;
        most = mz_max(most, count);
    }
    return commonest;
}

static void sort_by_colour(const mz_ink *ink, mz_mask *strokes)
{
    enum { YELLOW_HUE = 2 };
    const int wall_hue = commonest_hue(ink, strokes);
    for (size_t i = 0; i < mz_mask_size(strokes); i++) {
        const int hue = strokes->at[i] && is_vivid(ink, i) ? mz_hue_at(ink, i) : wall_hue;
        if (!mz_hues_match(hue, wall_hue))
            strokes->at[i] = mz_hues_match(hue, MZ_GREEN_HUE)                      ? MZ_GREEN_INK
                             : mz_hues_match(hue, MZ_RED_HUE) || hue == YELLOW_HUE ? MZ_WARM_INK
                                                                                   : MZ_OTHER_INK;
    }
}

static bool is_on_step(const mz_ground *ground, mz_point point)
{
    int low = 255, high = 0;
    for (int i = 0; i < 8; i++) {
        const uint8_t *colour =
            ground->colours[mz_clamp((int)point.y / ground->patch + mz_ring_y[i], 0, ground->rows - 1)]
                           [mz_clamp((int)point.x / ground->patch + mz_ring_x[i], 0, ground->columns - 1)];
        low = mz_min(low, (colour[0] + colour[1] + colour[2]) / 3);
        high = mz_max(high, (colour[0] + colour[1] + colour[2]) / 3);
    }
    return 100 * (high - low) > STEP_PERCENT * high;
}

/* The edge of a page, or of a sharp shadow, leaves a false stroke on its dark side. */
static bool rub_out_edges(const mz_ground *ground, const mz_perspective *view, mz_mask *strokes)
{
    mz_pieces pieces;
    int *on_step = mz_find_pieces(strokes, MZ_NOT_PAPER, &pieces)
                       ? mz_allocate(pieces.count + 1, sizeof *on_step)
                       : NULL;
    for (int y = 0; on_step && y < strokes->height; y++)
        for (int x = 0; x < strokes->width; x++) {
            const uint32_t label = pieces.labels[mz_mask_index(strokes, x, y)];
            if (label != 0 &&
                mz_extent(pieces.list[label].bounds) >
                    SHORTEST_EDGE * mz_min(strokes->width, strokes->height) &&
                is_on_step(ground, mz_project(view, (mz_point){x, y})))
                pieces.list[label].chosen =
                    100.0 * ++on_step[label] > ALONG_STEP_PERCENT * (double)pieces.list[label].area;
        }
    const bool fits = on_step != NULL;
    if (fits)
        mz_mark_pieces(strokes, &pieces, 0);
    mz_release(on_step);
    mz_pieces_free(&pieces);
    return fits;
}

bool mz_find_strokes(const mz_ink *ink, const mz_ground *ground, const mz_perspective *view, mz_mask *strokes)
{
    mz_mask sharp = {0};
    bool fits =
        mz_mask_create(strokes, ink->width, ink->height) && mz_mask_create(&sharp, ink->width, ink->height);
    if (fits)
        remove_blur(ink, &sharp);
    fits = fits && apply_best_threshold(&sharp, strokes) &&
           (ground->is_even || rub_out_edges(ground, view, strokes));
    if (fits && !mz_ink_is_grey(ink))
        sort_by_colour(ink, strokes);
    mz_release(sharp.at);
    return fits;
}
