/* Thresholds a picture, and measures the widths of its lines and where their edges lie. */
#include "import/picture/bitmap.h"

#include <math.h>

enum { GREYS = 256, SAMPLED_PIXELS = 1 << 20 };

enum {
    /* The darkest and the lightest pixel in this many are noise, not the greys of the walls and the paper. */
    PIXELS_PER_OUTLIER = 10,
    /* A crisp picture has more dark pixels than this to each middling one. A blurred one has fewer.
     */
    DARK_PER_MIDDLING = 9,
    /* A width that more than one stretch in this many has belongs to walls or passages, not to specks or
       letters. */
    STRETCHES_PER_COMMON = 12,
    /* Soft edges vary a width by a pixel, and by one more for each this many. Beyond that it is another
       width. */
    PIXELS_PER_SPREAD = 6,
    /* Marks may put one edge in this many off the lattice. With more, the lattice is wrong. */
    EDGES_PER_STRAY = 25
};

/* In pixels. Thinner walls, or passages that exceed the walls by more, mean thin lines and not tiles.
 */
#define THINNEST_TILE 1.75
#define MOST_ROUNDING 1.25
/* A darkness ratio from 1 up to this comes from pale marks on a crisp picture, not from soft edges. */
#define MOST_CRISP_DARKNESS 1.05
/* With its soft edges counted, a wall of tiles is over this share of the mean of wall and passage. */
#define LEAST_WALL_SHARE 0.94

/* The first grey on the way from `from` to `to`, once the outliers are skipped. */
static int grey_past_outliers(const uint32_t *counts, int from, int to)
{
    const int step = from <= to ? 1 : -1;
    uint64_t total = 0, seen = 0;
    for (int grey = from; grey != to + step; grey += step)
        total += counts[grey];
    for (; from != to && PIXELS_PER_OUTLIER * (seen + counts[from]) <= total; from += step)
        seen += counts[from];
    return from;
}

/* Of a large area, only some rows are counted. */
static void count_greys(const mz_bitmap *bitmap, mz_area area, uint32_t *counts)
{
    const int step = (int)(mz_area_size(area) / SAMPLED_PIXELS) | 1;
    for (int y = area.low[1]; y < area.high[1]; y += step)
        for (int x = area.low[0]; x < area.high[0]; x++)
            counts[mz_grey_at(bitmap, x, y)]++;
}

bool mz_bitmap_create(mz_bitmap *bitmap, const maze_picture *picture)
{
    *bitmap = (mz_bitmap){.picture = picture, .row_bits = ((size_t)picture->width + 63) / 64 * 64};
    uint32_t counts[GREYS] = {0};
    count_greys(bitmap, (mz_area){{0, 0}, {picture->width, picture->height}}, counts);
    int darkest = 0, lightest = GREYS - 1;
    while (counts[darkest] == 0)
        darkest++;
    while (counts[lightest] == 0)
        lightest--;
    bitmap->dark = grey_past_outliers(counts, darkest, (darkest + lightest) / 2);
    bitmap->light = grey_past_outliers(counts, lightest, (darkest + lightest + 1) / 2);
    bitmap->bits = mz_plane(bitmap->row_bits * (size_t)picture->height);
    return bitmap->bits != NULL;
}

void mz_bitmap_threshold(mz_bitmap *bitmap, int percent)
{
    const int level = mz_bitmap_level(bitmap, percent), width = bitmap->picture->width;
    mz_word *out = bitmap->bits;
    for (int y = 0; y < bitmap->picture->height; y++)
        for (int x = 0; x < width; x += 64) {
            mz_word word = 0;
            for (int i = mz_min(64, width - x); i-- > 0;)
                word = word << 1 | (mz_grey_at(bitmap, x + i, y) < level);
            *out++ = word;
        }
}

int64_t mz_bitmap_count(const mz_bitmap *bitmap, mz_area area)
{
    int64_t count = 0;
    for (int y = area.low[1]; y < area.high[1]; y++)
        for (int x = area.low[0]; x < area.high[0]; x += 64)
            count += mz_count_bits(mz_bitmap_word(bitmap, x, area.high[0], y));
    return count;
}

bool mz_bitmap_is_crisp(const mz_bitmap *bitmap, mz_area area)
{
    uint32_t counts[GREYS] = {0};
    uint64_t dark = 0, middling = 0;
    count_greys(bitmap, area, counts);
    for (int grey = 0; grey < mz_bitmap_level(bitmap, MZ_SURELY_PALE); grey++)
        *(grey <= mz_bitmap_level(bitmap, MZ_SURELY_DARK) ? &dark : &middling) += counts[grey];
    return DARK_PER_MIDDLING * middling < dark;
}

/* The mean length of the shortest common stretches. Soft edges spread one width over a few lengths.
 */
static double narrowest_common(const uint32_t *stretches, int longest)
{
    uint64_t total = 0;
    for (int length = 1; length <= longest; length++)
        total += stretches[length];
    for (int length = 1; length <= longest; length++) {
        if (STRETCHES_PER_COMMON * (uint64_t)stretches[length] <= total)
            continue;
        double count = 0, sum = 0;
        for (int near = length; near <= mz_min(longest, length + 1 + length / PIXELS_PER_SPREAD); near++) {
            count += stretches[near];
            sum += (double)stretches[near] * near;
        }
        return sum / count;
    }
    return 0;
}

typedef struct edge_counter {
    mz_figure *figure;
    uint32_t *stretches[2]; /* how many pale and dark stretches have each length */
    uint32_t *last_edge;    /* for each column: 1 more than the row of its last edge, or 0 */
} edge_counter;

static void note_edge(edge_counter *counts, int axis, int at, uint32_t *last_edge, bool dark_ends)
{
    counts->figure->edges[axis][at]++;
    counts->figure->edge_count[axis]++;
    if (*last_edge)
        counts->stretches[dark_ends][(uint32_t)at + 1 - *last_edge]++;
    *last_edge = (uint32_t)at + 1;
}

/* Counts the edges in a row and above it. Pixels beyond the box count as pale, so every stretch ends. */
static void count_edges_in_row(edge_counter *counts, int y)
{
    const mz_figure *figure = counts->figure;
    const int left = figure->box.low[0], right = figure->box.high[0], row = figure->box.low[1] + y;
    mz_word carry = 0;
    uint32_t last_edge = 0;
    for (int x = 0; x <= figure->size[0]; x += 64) {
        const mz_word here = y < figure->size[1] ? mz_bitmap_word(figure->bitmap, left + x, right, row) : 0;
        const mz_word above = y > 0 ? mz_bitmap_word(figure->bitmap, left + x, right, row - 1) : 0;
        for (mz_word changes = here ^ (here << 1 | carry); changes; changes &= changes - 1) {
            const int bit = mz_lowest_bit(changes);
            note_edge(counts, 0, x + bit, &last_edge, !(here >> bit & 1));
        }
        for (mz_word changes = here ^ above; changes; changes &= changes - 1) {
            const int bit = mz_lowest_bit(changes);
            note_edge(counts, 1, y, &counts->last_edge[x + bit], above >> bit & 1);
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
    edge_counter counts = {figure, {arrays + 2 * each, arrays + 3 * each}, arrays + 4 * each};
    for (int y = 0; y <= figure->size[1]; y++)
        count_edges_in_row(&counts, y);
    figure->space = narrowest_common(counts.stretches[0], longest);
    figure->stroke = narrowest_common(counts.stretches[1], longest);
    return true;
}

void mz_figure_release(mz_figure *figure)
{
    mz_release(figure->edges[0]);
}

bool mz_edges_fit(const mz_figure *figure, int axis, mz_range range, double origin, double pitch,
                  double reach)
{
    uint64_t strays = 0;
    for (int at = range.first; at <= range.last; at++) {
        if (figure->edges[axis][at] == 0)
            continue;
        const double offset = at - origin;
        if (fabs(offset - pitch * floor(offset / pitch + 0.5)) > reach)
            strays += figure->edges[axis][at];
        if (EDGES_PER_STRAY * strays > figure->edge_count[axis])
            return false;
    }
    return true;
}

/* The figure's total darkness, over what its dark pixels would have if all were the walls' grey. It is how
 * much wider the walls really are than the bitmap shows. */
static double darkness_ratio(const mz_figure *figure)
{
    const mz_bitmap *bitmap = figure->bitmap;
    const int step = (int)(mz_area_size(figure->box) / SAMPLED_PIXELS) | 1;
    int64_t darkness = 0, taken = 0;
    for (int y = figure->box.low[1]; y < figure->box.high[1]; y += step) {
        taken += mz_bitmap_count(bitmap, (mz_area){{figure->box.low[0], y}, {figure->box.high[0], y + 1}});
        for (int x = figure->box.low[0]; x < figure->box.high[0]; x++)
            darkness += bitmap->light - mz_max(bitmap->dark, mz_min(bitmap->light, mz_grey_at(bitmap, x, y)));
    }
    return taken > 0 ? (double)darkness / (double)(taken * (bitmap->light - bitmap->dark)) : 1;
}

/* Tiles of 2.5 pixels come out as walls of 2 and passages of 3, so grey edges are counted as part of the
 * wall. */
bool mz_walls_match_passages(const mz_figure *figure)
{
    if (figure->stroke < THINNEST_TILE || figure->space > figure->stroke + MOST_ROUNDING)
        return false;
    const double ratio = darkness_ratio(figure);
    const bool crisp = ratio >= 1 && ratio < MOST_CRISP_DARKNESS;
    return crisp || 2 * ratio * figure->stroke > LEAST_WALL_SHARE * (figure->stroke + figure->space);
}

int mz_even_margin(const mz_figure *figure)
{
    const maze_picture *picture = figure->bitmap->picture;
    const int left = figure->box.low[0];
    const bool even =
        picture->width - figure->box.high[0] == left && picture->height - figure->box.high[1] == left;
    return even ? left : -1;
}
