#include "import/picture/strokes.h"

#include "base/list.h"
#include "base/random.h"

#include <math.h>

enum { SAMPLED_PIXELS = 1 << 19, LEAST_SAMPLED_LINES = 128, LONGEST_WIDTH = 1024 };

/* A width with this share of the strokes belongs to walls or passages, and not to specks or letters. Longer
 * ones count for more, by their square roots. */
#define COMMON_SHARE 0.1
/* A stroke with this share of the usual strength counts in full, and one with less than this weight parts no
 * spaces. */
#define STRONG_SHARE 0.8
#define WEAK_WEIGHT 0.03
/* Soft edges vary a width by a pixel, and by this share of it more. */
#define WIDTH_SPREAD 0.25
/* Passages that are wider than walls by more than these pixels, and this share of both, mean thin lines. */
#define MOST_ROUNDING 1.25
#define MOST_DIFFERENCE 0.1
/* Ink that bleeds makes a block up to this many times as wide as a passage. */
#define MOST_BLEED 1.45
/* A space this many times narrower than a stroke is a line between blocks, and no passage. */
#define HAIRLINE_RATIO 5
/* In pixels. Thinner walls are too thin for rounding to matter, and thicker ones may be blocks round rooms.
 */
#define THINNEST_ROUNDED 1.75
#define THICK_WALL 8

/* A line of pixels. */
typedef struct scan {
    const uint8_t *pixels;
    size_t step;
    int length;
} scan;

static int strength_at(scan line, int at)
{
    return at >= 0 && at < line.length ? line.pixels[(size_t)at * line.step] : 0;
}

/* How far a stroke reaches past its outermost pixel, whose neighbour outside is at `end + way`. The pixels of
 * a soft edge count by their share of the stroke's strength, so blur changes no width. */
static double overhang(scan line, int end, int way, int peak, int depth)
{
    double beyond = (double)strength_at(line, end + way) / peak;
    for (int i = 0; i < depth; i++)
        beyond -= 1 - (double)strength_at(line, end - i * way) / peak;
    return beyond;
}

static bool add_crossings(scan line, int first, int last, const mz_ink *ink, int axis, mz_strokes *strokes)
{
    double before = -1;
    for (int at = first; at < last; at++) {
        const int from = at;
        int peak = 0;
        for (; at < last && strength_at(line, at) > ink->threshold; at++)
            peak = mz_max(peak, strength_at(line, at));
        if (at == from)
            continue;
        mz_crossing *all = mz_grow(strokes->crossings[axis], &strokes->capacity[axis],
                                   strokes->count[axis] + 1, sizeof *all);
        if (!all)
            return false;
        const int depth = mz_min(1, (at - from) / 2);
        const double low = from - overhang(line, from, -1, peak, depth),
                     high = at + overhang(line, at - 1, 1, peak, depth);
        const double weight =
            pow(fmin(1, (peak - ink->threshold) / fmax(1, STRONG_SHARE * ink->full - ink->threshold)), 2);
        strokes->crossings[axis] = all;
        all[strokes->count[axis]++] = (mz_crossing){
            (float)low, (float)high, before < 0 ? 0 : (float)fmax(0, low - before), (float)weight};
        strokes->low[axis] = fmin(strokes->low[axis], low);
        strokes->high[axis] = fmax(strokes->high[axis], high);
        before = weight > WEAK_WEIGHT ? high : before;
    }
    return true;
}

static double narrowest_common(const mz_strokes *strokes, bool of_spaces)
{
    double counts[LONGEST_WIDTH + 1] = {0}, sums[LONGEST_WIDTH + 1] = {0}, total = 0;
    for (int axis = 0; axis < 2; axis++)
        for (size_t i = 0; i < strokes->count[axis]; i++) {
            const mz_crossing *crossing = &strokes->crossings[axis][i];
            const double width = of_spaces ? crossing->space : crossing->to - crossing->from;
            counts[mz_min(LONGEST_WIDTH, (int)(width + 0.5))] += crossing->weight;
            sums[mz_min(LONGEST_WIDTH, (int)(width + 0.5))] += crossing->weight * width;
        }
    for (int width = 1; width <= LONGEST_WIDTH; width++)
        total += sqrt(counts[width] * sums[width]);
    /* The window moves on for as long as that takes in more, so that it does not stop on a peak's near slope.
     */
    double most = 0, mean = 0;
    for (int width = 1; width <= LONGEST_WIDTH; width++) {
        const int last = mz_min(LONGEST_WIDTH, width + (width > 1) + (int)(width * WIDTH_SPREAD));
        double count = 0, sum = 0;
        for (int near = width; near <= last; near++) {
            count += counts[near];
            sum += sums[near];
        }
        if (most > 0 && (count <= most || (width == 2 && 2 * count < 3 * most)))
            break;
        if (sqrt(count * sum) > COMMON_SHARE * total) {
            most = count;
            mean = sum / count;
        }
    }
    return mean;
}

bool mz_measure_strokes(const mz_ink *ink, mz_box box, mz_strokes *strokes)
{
    const int sizes[2] = {ink->width, ink->height};
    const int low[2] = {(int)fmax(0, box.left), (int)fmax(0, box.top)};
    const int high[2] = {(int)fmin(ink->width, ceil(box.right)), (int)fmin(ink->height, ceil(box.bottom))};
    const size_t steps[2] = {1, (size_t)ink->width};
    *strokes = (mz_strokes){.low = {ink->width, ink->height}};
    mz_random random = mz_random_from(1);
    for (int axis = 0; axis < 2; axis++) {
        /* One line is drawn from each band, since evenly spaced ones might all fall on walls. */
        const int lines = mz_max(LEAST_SAMPLED_LINES, SAMPLED_PIXELS / mz_max(1, high[axis] - low[axis]));
        const int band = mz_max(1, (high[!axis] - low[!axis]) / lines);
        for (int first = low[!axis]; first + band <= high[!axis]; first += band) {
            const size_t across = (size_t)first + mz_random_below(&random, (uint32_t)band);
            const scan line = {ink->walls + across * steps[!axis], steps[axis], sizes[axis]};
            if (!add_crossings(line, low[axis], high[axis], ink, axis, strokes))
                return false;
        }
    }
    strokes->width = narrowest_common(strokes, false);
    strokes->space = narrowest_common(strokes, true);
    if (strokes->space > 0 && HAIRLINE_RATIO * strokes->space <= strokes->width)
        strokes->space = strokes->width += strokes->space;
    return true;
}

void mz_strokes_release(mz_strokes *strokes)
{
    mz_release(strokes->crossings[0]);
    mz_release(strokes->crossings[1]);
}

/* Whether the paper on the left, on the right and below is just so wide. */
static bool has_margin(const mz_ink *ink, const mz_strokes *strokes, double margin)
{
    return fabs(strokes->low[0] - margin) + fabs(ink->width - strokes->high[0] - margin) +
               fabs(ink->height - strokes->high[1] - margin) <
           0.5;
}

/* Where the widths leave it open, the margin tells: our own pictures have one of a cell, or of a block. */
bool mz_strokes_look_like_blocks(const mz_ink *ink, const mz_strokes *strokes)
{
    const double width = strokes->width, extra = strokes->space - width;
    if (width < THINNEST_ROUNDED)
        return extra < 0.5 && !has_margin(ink, strokes, 2);
    return (extra <= fmax(MOST_ROUNDING, MOST_DIFFERENCE * (width + strokes->space)) &&
            width <= MOST_BLEED * strokes->space + MOST_ROUNDING) ||
           strokes->space == 0 || (width >= THICK_WALL && has_margin(ink, strokes, width));
}
