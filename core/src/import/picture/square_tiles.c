/* A square of pixels to a tile. */
#include "import/picture/bitmap.h"

#include <math.h>

/* Smaller tiles leave no room for soft edges: every pixel has to agree. */
#define SOFT_PITCH 2.5

enum { FEW_TILES = 7, ICON_SIDE = 64 };

typedef struct tiling {
    const mz_figure *figure;
    int count[2];
    double pitch[2];
    double slack; /* pixels this near a tile's side may be either */
} tiling;

static int middle_of(const tiling *tiles, int axis, int index)
{
    return tiles->figure->box.low[axis] + (int)((index + 0.5) * tiles->pitch[axis]);
}

static void set_core(const tiling *tiles, int axis, int index, mz_area *core)
{
    const int low = tiles->figure->box.low[axis];
    core->low[axis] = low + (int)(index * tiles->pitch[axis] + tiles->slack + 0.5);
    core->high[axis] = low + (int)((index + 1) * tiles->pitch[axis] - tiles->slack + 0.5);
}

/* Whether each tile is all ink or all paper. A wall of middling grey may be a coloured mark on the floor. */
static bool tiles_are_plain(const tiling *tiles)
{
    const mz_ink *ink = tiles->figure->ink;
    const int wall = mz_ink_level(
        ink, tiles->slack > 0 && !mz_ink_is_crisp(ink, tiles->figure->box) ? 50 : MZ_SURELY_DARK);
    mz_area core;
    for (int y = 0; y < tiles->count[1]; y++) {
        const int row = middle_of(tiles, 1, y);
        set_core(tiles, 1, y, &core);
        for (int x = 0; x < tiles->count[0]; x++) {
            set_core(tiles, 0, x, &core);
            const int64_t dark = mz_ink_count(ink, core);
            const int64_t size = mz_area_size(core), strays = tiles->slack > 0 ? size / 4 : 0;
            if (dark > strays &&
                (dark < size - strays || mz_grey_at(ink, middle_of(tiles, 0, x), row) > wall))
                return false;
        }
    }
    return true;
}

/* From the middle of a tile to that of the next, ink may begin or end only once. */
static bool nothing_lies_between(const tiling *tiles, int axis)
{
    const mz_ink *ink = tiles->figure->ink;
    const size_t steps[2] = {1, ink->row_bits};
    for (int row = 0; row < tiles->count[!axis]; row++) {
        const size_t first = (size_t)middle_of(tiles, !axis, row) * steps[!axis];
        for (int i = 1; i < tiles->count[axis]; i++) {
            int changes = 0;
            for (int at = middle_of(tiles, axis, i - 1), end = middle_of(tiles, axis, i); at < end; at++) {
                const size_t pixel = first + (size_t)at * steps[axis];
                changes += mz_bit(ink->bits, pixel) != mz_bit(ink->bits, pixel + steps[axis]);
            }
            if (changes > 1)
                return false;
        }
    }
    return true;
}

/* Whether every edge lies on a tile's side, with no slack. */
static bool is_exact(const mz_figure *figure, int pitch)
{
    for (int axis = 0; axis < 2; axis++)
        for (int at = 0; at <= figure->size[axis]; at++)
            if (figure->edges[axis][at] && at % pitch != 0)
                return false;
    return true;
}

static int sides_in_use(const mz_figure *figure, int axis)
{
    int used = 0;
    for (int at = 1; at <= figure->size[axis]; at++)
        used += figure->edges[axis][at] != 0;
    return used;
}

static bool has_outer_wall(const tiling *tiles)
{
    int walls = 0;
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i < 2 * tiles->count[axis]; i++) {
            int at[2];
            at[axis] = middle_of(tiles, axis, i / 2);
            at[!axis] = middle_of(tiles, !axis, i % 2 * (tiles->count[!axis] - 1));
            walls += (int)mz_ink_word(tiles->figure->ink, at[0], at[0] + 1, at[1]);
        }
    return walls > tiles->count[0] + tiles->count[1];
}

/* Almost any drawing is made of tiny squares, so these must also look like a maze. */
static bool is_credible(const tiling *tiles, bool exact)
{
    const mz_figure *figure = tiles->figure;
    const double pitch = tiles->pitch[0];
    const bool small = mz_max(figure->size[0], figure->size[1]) <= ICON_SIDE;
    if (exact && pitch >= SOFT_PITCH)
        return true;
    if (!exact && mz_min(tiles->count[0], tiles->count[1]) < (pitch < SOFT_PITCH ? FEW_TILES : 3))
        return false;
    if (!small && fmax(figure->stroke, figure->space) > 1.5 * pitch + 1)
        return false;
    if (pitch >= SOFT_PITCH)
        return true;
    if (!small && !(figure->unbroken && (has_outer_wall(tiles) || mz_even_margin(figure) == pitch) &&
                    8 * sides_in_use(figure, 0) >= 7 * tiles->count[0]))
        return false;
    return mz_ink_is_crisp(figure->ink, figure->box);
}

/* tiles_are_plain() for a pixel to a tile, where only the grey can be amiss. */
static bool pixels_are_plain(const mz_figure *figure)
{
    const mz_ink *ink = figure->ink;
    const int wall = mz_ink_level(ink, MZ_SURELY_DARK);
    bool amiss = false;
    for (int y = figure->box.low[1]; y < figure->box.high[1] && !amiss; y++)
        for (int x = figure->box.low[0]; x < figure->box.high[0]; x++)
            amiss |= (int)mz_bit(ink->bits, (size_t)y * ink->row_bits + (size_t)x) &
                     (mz_grey_at(ink, x, y) > wall);
    return !amiss;
}

static bool fit_exactly(tiling *tiles, int pitch)
{
    const mz_figure *figure = tiles->figure;
    *tiles = (tiling){figure, {figure->size[0] / pitch, figure->size[1] / pitch}, {pitch, pitch}, 0};
    return is_credible(tiles, true) && (pitch == 1 ? pixels_are_plain(figure) : tiles_are_plain(tiles));
}

/* `across` is at least 1. */
static bool fit_scaled(tiling *tiles, int across)
{
    const mz_figure *figure = tiles->figure;
    const double pitch = (double)figure->size[0] / across;
    const int down = mz_max(1, (int)(figure->size[1] / pitch + 0.5));
    const double slack = pitch < SOFT_PITCH ? 0 : fmin(pitch / 2 - 0.55, fmax(1, pitch / 4));
    *tiles = (tiling){figure, {across, down}, {pitch, (double)figure->size[1] / down}, slack};
    if (fabs(tiles->pitch[1] / pitch - 1) > 0.02 + 1.5 / mz_min(figure->size[0], figure->size[1]))
        return false;
    for (int axis = 0; axis < 2; axis++)
        if (!mz_edges_fit(figure, axis, (mz_range){0, figure->size[axis]}, 0, tiles->pitch[axis],
                          fmin(slack + 0.51, fmax(0.51, pitch / 3.2))))
            return false;
    return nothing_lies_between(tiles, 0) && nothing_lies_between(tiles, 1) && tiles_are_plain(tiles) &&
           is_credible(tiles, false);
}

static bool fit(tiling *tiles)
{
    const mz_figure *figure = tiles->figure;
    const double widest = figure->space > 0 ? (figure->stroke + figure->space) / 2 : figure->stroke;
    for (int pitch = mz_min(figure->size[0], figure->size[1]); pitch > 1; pitch--)
        if (is_exact(figure, pitch))
            return fit_exactly(tiles, pitch);
    const int used = sides_in_use(figure, 0);
    for (int across = 1; across < figure->size[0] && widest > 0; across++) {
        const double pitch = (double)figure->size[0] / across;
        if (pitch < 0.6 * widest || (pitch < SOFT_PITCH && across > used))
            break;
        if (pitch <= 1.1 * widest + 0.2 && (pitch >= SOFT_PITCH || across == used) &&
            fit_scaled(tiles, across))
            return true;
    }
    return fit_exactly(tiles, 1);
}

/* Without an outer wall, the paper round the ink is floor, less a margin of one tile if all sides have it. */
static mz_area tiles_with_floor(const tiling *tiles)
{
    const mz_figure *figure = tiles->figure;
    const int paper[2] = {figure->ink->picture->width, figure->ink->picture->height};
    mz_area all = {{0, 0}, {tiles->count[0], tiles->count[1]}};
    if (has_outer_wall(tiles))
        return all;
    int before[2], after[2], margin = 1;
    for (int axis = 0; axis < 2; axis++) {
        before[axis] = (int)(figure->box.low[axis] / tiles->pitch[axis] + 0.5);
        after[axis] = (int)((paper[axis] - figure->box.high[axis]) / tiles->pitch[axis] + 0.5);
        margin = mz_min(margin, mz_min(before[axis], after[axis]));
    }
    for (int axis = 0; axis < 2; axis++) {
        all.low[axis] -= axis == 1 && figure->captioned ? 0 : before[axis] - margin;
        all.high[axis] += after[axis] - margin;
    }
    return all;
}

maze_status mz_read_ink_tiles(const mz_figure *figure, maze_map **maze, maze_error *error)
{
    tiling tiles = {.figure = figure};
    if (!fit(&tiles) || tiles.count[0] * (int64_t)tiles.count[1] < 2)
        return MAZE_NO_LATTICE;
    const mz_area all = tiles_with_floor(&tiles);
    const maze_status status = mz_maze_create(&mz_square_grid, all.high[0] - all.low[0],
                                              all.high[1] - all.low[1], true, maze, error);
    if (status != MAZE_OK)
        return status;
    int64_t walls = 0;
    for (int y = 0; y < tiles.count[1]; y++) {
        const size_t row = (size_t)middle_of(&tiles, 1, y) * figure->ink->row_bits;
        const mz_cell first = mz_lattice_cell(&(*maze)->grid, -all.low[0], y - all.low[1]);
        for (int x = 0; x < tiles.count[0]; x++) {
            const bool wall = mz_bit(figure->ink->bits, row + (size_t)middle_of(&tiles, 0, x));
            mz_bit_put((*maze)->solid, first + (size_t)x, wall);
            walls += wall;
        }
    }
    return walls + 2 <= (*maze)->grid.cells ? MAZE_OK : MAZE_NO_LATTICE;
}
