#include "import/picture/bitmap.h"

#include <math.h>

enum { GREYS = 256, SAMPLED_PIXELS = 1 << 20 };

/* The grey that a tenth of the pixels from `from` to `to` come before. */
static int first_tenth(const uint32_t *counts, int from, int to)
{
    const int step = from <= to ? 1 : -1;
    uint64_t total = 0, seen = 0;
    for (int grey = from; grey != to + step; grey += step)
        total += counts[grey];
    for (; from != to && 10 * (seen + counts[from]) <= total; from += step)
        seen += counts[from];
    return from;
}

/* Of a large area, only some rows are counted. */
static void count_greys(const mz_ink *ink, mz_area area, uint32_t *counts)
{
    const int step = (int)(mz_area_size(area) / SAMPLED_PIXELS) | 1;
    for (int y = area.low[1]; y < area.high[1]; y += step)
        for (int x = area.low[0]; x < area.high[0]; x++)
            counts[mz_grey_at(ink, x, y)]++;
}

bool mz_ink_open(mz_ink *ink, const maze_picture *picture)
{
    *ink = (mz_ink){.picture = picture, .row_bits = ((size_t)picture->width + 63) / 64 * 64};
    uint32_t counts[GREYS] = {0};
    count_greys(ink, (mz_area){{0, 0}, {picture->width, picture->height}}, counts);
    int darkest = 0, lightest = GREYS - 1;
    while (counts[darkest] == 0)
        darkest++;
    while (counts[lightest] == 0)
        lightest--;
    ink->dark = first_tenth(counts, darkest, (darkest + lightest) / 2);
    ink->light = first_tenth(counts, lightest, (darkest + lightest + 1) / 2);
    ink->bits = mz_plane(ink->row_bits * (size_t)picture->height);
    return ink->bits != NULL;
}

void mz_ink_take(mz_ink *ink, int percent)
{
    const int level = mz_ink_level(ink, percent), width = ink->picture->width;
    mz_word *out = ink->bits;
    for (int y = 0; y < ink->picture->height; y++)
        for (int x = 0; x < width; x += 64) {
            mz_word word = 0;
            for (int i = mz_min(64, width - x); i-- > 0;)
                word = word << 1 | (mz_grey_at(ink, x + i, y) < level);
            *out++ = word;
        }
}

int64_t mz_ink_count(const mz_ink *ink, mz_area area)
{
    int64_t count = 0;
    for (int y = area.low[1]; y < area.high[1]; y++)
        for (int x = area.low[0]; x < area.high[0]; x += 64)
            count += mz_count_bits(mz_ink_word(ink, x, area.high[0], y));
    return count;
}

bool mz_ink_is_crisp(const mz_ink *ink, mz_area area)
{
    uint32_t counts[GREYS] = {0};
    uint64_t dark = 0, middling = 0;
    count_greys(ink, area, counts);
    for (int grey = 0; grey < mz_ink_level(ink, MZ_SURELY_PALE); grey++)
        *(grey <= mz_ink_level(ink, MZ_SURELY_DARK) ? &dark : &middling) += counts[grey];
    return 9 * middling < dark;
}

/* The mean of the shortest runs that are common. Soft edges spread one width over a few lengths. */
static double narrowest_common(const uint32_t *runs, int longest)
{
    uint64_t total = 0;
    for (int length = 1; length <= longest; length++)
        total += runs[length];
    for (int length = 1; length <= longest; length++) {
        if (12 * (uint64_t)runs[length] <= total)
            continue;
        double count = 0, sum = 0;
        for (int near = length; near <= mz_min(longest, length + 1 + length / 6); near++) {
            count += runs[near];
            sum += (double)runs[near] * near;
        }
        return sum / count;
    }
    return 0;
}

typedef struct tally {
    mz_figure *figure;
    uint32_t *runs[2]; /* of paper and of ink, by length */
    uint32_t *since;   /* for each column: 1 more than the row of its last edge, or 0 */
} tally;

static void note_edge(tally *counts, int axis, int at, uint32_t *since, bool ink_ends)
{
    counts->figure->edges[axis][at]++;
    counts->figure->edge_count[axis]++;
    if (*since)
        counts->runs[ink_ends][(uint32_t)at + 1 - *since]++;
    *since = (uint32_t)at + 1;
}

/* Also takes the blank row after the last, and the blank pixel after a row's last. */
static void tally_row(tally *counts, int y)
{
    const mz_figure *figure = counts->figure;
    const int left = figure->box.low[0], right = figure->box.high[0], row = figure->box.low[1] + y;
    mz_word carry = 0;
    uint32_t since = 0;
    for (int x = 0; x <= figure->size[0]; x += 64) {
        const mz_word here = y < figure->size[1] ? mz_ink_word(figure->ink, left + x, right, row) : 0;
        const mz_word above = y > 0 ? mz_ink_word(figure->ink, left + x, right, row - 1) : 0;
        for (mz_word changes = here ^ (here << 1 | carry); changes; changes &= changes - 1) {
            const int bit = mz_lowest_bit(changes);
            note_edge(counts, 0, x + bit, &since, !(here >> bit & 1));
        }
        for (mz_word changes = here ^ above; changes; changes &= changes - 1) {
            const int bit = mz_lowest_bit(changes);
            note_edge(counts, 1, y, &counts->since[x + bit], above >> bit & 1);
        }
        carry = here >> 63;
    }
}

bool mz_figure_measure(mz_figure *figure)
{
    for (int axis = 0; axis < 2; axis++)
        figure->size[axis] = figure->box.high[axis] - figure->box.low[axis];
    const int longest = mz_max(figure->size[0], figure->size[1]);
    const size_t each = (size_t)longest + 1;
    uint32_t *arrays = mz_allocate(each, 5 * sizeof *arrays);
    if (!arrays)
        return false;
    figure->edges[0] = arrays;
    figure->edges[1] = arrays + each;
    tally counts = {figure, {arrays + 2 * each, arrays + 3 * each}, arrays + 4 * each};
    for (int y = 0; y <= figure->size[1]; y++)
        tally_row(&counts, y);
    figure->space = narrowest_common(counts.runs[0], longest);
    figure->stroke = narrowest_common(counts.runs[1], longest);
    return true;
}

void mz_figure_release(mz_figure *figure)
{
    mz_release(figure->edges[0]);
}

bool mz_edges_fit(const mz_figure *figure, int axis, mz_range range, double origin, double pitch,
                  double reach)
{
    uint64_t astray = 0;
    for (int at = range.first; at <= range.last; at++) {
        if (figure->edges[axis][at] == 0)
            continue;
        const double offset = at - origin;
        if (fabs(offset - pitch * floor(offset / pitch + 0.5)) > reach)
            astray += figure->edges[axis][at];
        if (25 * astray > figure->edge_count[axis])
            return false;
    }
    return true;
}

/* The darkness that there is, over that of the pixels taken as ink, were they all wall. */
static double true_share(const mz_figure *figure)
{
    const mz_ink *ink = figure->ink;
    const int step = (int)(mz_area_size(figure->box) / SAMPLED_PIXELS) | 1;
    int64_t darkness = 0, taken = 0;
    for (int y = figure->box.low[1]; y < figure->box.high[1]; y += step) {
        taken += mz_ink_count(ink, (mz_area){{figure->box.low[0], y}, {figure->box.high[0], y + 1}});
        for (int x = figure->box.low[0]; x < figure->box.high[0]; x++)
            darkness += ink->light - mz_max(ink->dark, mz_min(ink->light, mz_grey_at(ink, x, y)));
    }
    return taken > 0 ? (double)darkness / (double)(taken * (ink->light - ink->dark)) : 1;
}

/* Tiles of 2.5 pixels come out as walls of 2 and passages of 3, unless grey edges tell of the rest. */
bool mz_walls_match_passages(const mz_figure *figure)
{
    if (figure->stroke < 1.75 || figure->space > figure->stroke + 1.25)
        return false;
    const double share = true_share(figure);
    const bool crisp = share >= 1 && share < 1.05; /* but for pale marks */
    return crisp || 2 * share * figure->stroke > 0.94 * (figure->stroke + figure->space);
}

int mz_even_margin(const mz_figure *figure)
{
    const maze_picture *picture = figure->ink->picture;
    const int left = figure->box.low[0];
    const bool even =
        picture->width - figure->box.high[0] == left && picture->height - figure->box.high[1] == left;
    return even ? left : -1;
}
