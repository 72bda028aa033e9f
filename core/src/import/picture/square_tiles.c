/* Reads a picture with a square of pixels to a tile as a block maze. The pitch is the side of a tile, in
 * pixels. */
#include "import/picture/bitmap.h"

#include <math.h>

/* Smaller tiles leave no room for soft edges: every pixel has to agree. */
#define SOFT_PITCH 2.5

/* The pitches to try, against the mean width of wall and passage. The rounding is in pixels.
 */
#define LEAST_PITCH_RATIO 0.6
#define MOST_PITCH_RATIO 1.1
#define PITCH_ROUNDING 0.2
/* In tiles. If even the narrowest wall or passage is wider, the squares are just the pixels of a drawing. */
#define WIDEST_STROKE 1.5
/* Tiles are not square if their sides differ by more than this share, plus so many pixels over the figure. */
#define ASPECT_TOLERANCE 0.02
#define ASPECT_ROUNDING 1.5
/* Soft edges may take this share of a tile on each side, but must leave this many pixels round its middle. */
#define SLACK_SHARE 0.25
#define LEAST_CORE_RADIUS 0.55
/* Rounding moves an edge by up to half a pixel. One that is over a third or so of a tile away is off its
 * side. */
#define EDGE_ROUNDING 0.51
#define PITCH_PER_EDGE_REACH 3.2

enum {
    /* Scaled pictures with fewer tiles on a side fit by chance. Tiny tiles fit more easily, so they need
       more. */
    FEW_TILES = 3,
    FEW_TINY_TILES = 7,
    /* In pixels. A picture this small is taken for tiles without having to look like a maze. */
    ICON_SIDE = 64,
    /* A blurred wall is darker than this in its middle, as a percentage for mz_bitmap_level(). A mark is
       paler. */
    BLURRED_WALL = 50,
    /* One pixel in this many of a scaled tile may be noise. With more, it is neither wall nor floor. */
    PIXELS_PER_STRAY = 4,
    /* A maze has edges on nearly every boundary between columns. A drawing leaves over one in this many
       unused. */
    SIDES_PER_UNUSED = 8
};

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

/* A tile's core is what is left of it without the slack on its sides. */
static void set_core(const tiling *tiles, int axis, int index, mz_area *core)
{
    const int low = tiles->figure->box.low[axis];
    core->low[axis] = low + (int)(index * tiles->pitch[axis] + tiles->slack + 0.5);
    core->high[axis] = low + (int)((index + 1) * tiles->pitch[axis] - tiles->slack + 0.5);
}

/* Whether each tile is all dark or all pale. A wall of middling grey may be a coloured mark on the floor. */
static bool tiles_are_uniform(const tiling *tiles)
{
    const mz_bitmap *bitmap = tiles->figure->bitmap;
    const int wall = mz_bitmap_level(
        bitmap,
        tiles->slack > 0 && !mz_bitmap_is_crisp(bitmap, tiles->figure->box) ? BLURRED_WALL : MZ_SURELY_DARK);
    mz_area core;
    for (int y = 0; y < tiles->count[1]; y++) {
        const int row = middle_of(tiles, 1, y);
        set_core(tiles, 1, y, &core);
        for (int x = 0; x < tiles->count[0]; x++) {
            set_core(tiles, 0, x, &core);
            const int64_t dark = mz_bitmap_count(bitmap, core);
            const int64_t size = mz_area_size(core), strays = tiles->slack > 0 ? size / PIXELS_PER_STRAY : 0;
            if (dark > strays &&
                (dark < size - strays || mz_grey_at(bitmap, middle_of(tiles, 0, x), row) > wall))
                return false;
        }
    }
    return true;
}

/* Whether there is at most one edge between the middles of neighbouring tiles. More would be a thin line. */
static bool has_no_line_between_tiles(const tiling *tiles, int axis)
{
    const mz_bitmap *bitmap = tiles->figure->bitmap;
    const size_t steps[2] = {1, bitmap->row_bits};
    for (int row = 0; row < tiles->count[!axis]; row++) {
        const size_t first = (size_t)middle_of(tiles, !axis, row) * steps[!axis];
        for (int i = 1; i < tiles->count[axis]; i++) {
            int changes = 0;
            for (int at = middle_of(tiles, axis, i - 1), end = middle_of(tiles, axis, i); at < end; at++) {
                const size_t pixel = first + (size_t)at * steps[axis];
                changes += mz_bit(bitmap->bits, pixel) != mz_bit(bitmap->bits, pixel + steps[axis]);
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

/* How many boundaries between pixels have an edge on them. */
static int sides_in_use(const mz_figure *figure, int axis)
{
    int used = 0;
    for (int at = 1; at <= figure->size[axis]; at++)
        used += figure->edges[axis][at] != 0;
    return used;
}

/* Whether over half of the border tiles are dark. */
static bool has_outer_wall(const tiling *tiles)
{
    int walls = 0;
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i < 2 * tiles->count[axis]; i++) {
            int at[2];
            at[axis] = middle_of(tiles, axis, i / 2);
            at[!axis] = middle_of(tiles, !axis, i % 2 * (tiles->count[!axis] - 1));
            walls += (int)mz_bitmap_word(tiles->figure->bitmap, at[0], at[0] + 1, at[1]);
        }
    return walls > tiles->count[0] + tiles->count[1];
}

/* Almost any drawing is made of tiny squares, so these must also look like a maze. */
static bool looks_like_maze(const tiling *tiles, bool exact)
{
    const mz_figure *figure = tiles->figure;
    const double pitch = tiles->pitch[0];
    const bool small = mz_max(figure->size[0], figure->size[1]) <= ICON_SIDE;
    if (exact && pitch >= SOFT_PITCH)
        return true;
    if (!exact &&
        mz_min(tiles->count[0], tiles->count[1]) < (pitch < SOFT_PITCH ? FEW_TINY_TILES : FEW_TILES))
        return false;
    if (!small && fmax(figure->stroke, figure->space) > WIDEST_STROKE * pitch + 1)
        return false;
    if (pitch >= SOFT_PITCH)
        return true;
    if (!small && !(figure->has_no_blank_row && (has_outer_wall(tiles) || mz_even_margin(figure) == pitch) &&
                    SIDES_PER_UNUSED * sides_in_use(figure, 0) >= (SIDES_PER_UNUSED - 1) * tiles->count[0]))
        return false;
    return mz_bitmap_is_crisp(figure->bitmap, figure->box);
}

/* tiles_are_uniform() for a pixel to a tile, where only the grey can be wrong. */
static bool pixels_are_uniform(const mz_figure *figure)
{
    const mz_bitmap *bitmap = figure->bitmap;
    const int wall = mz_bitmap_level(bitmap, MZ_SURELY_DARK);
    bool too_pale = false;
    for (int y = figure->box.low[1]; y < figure->box.high[1] && !too_pale; y++)
        for (int x = figure->box.low[0]; x < figure->box.high[0]; x++)
            too_pale |= (int)mz_bit(bitmap->bits, (size_t)y * bitmap->row_bits + (size_t)x) &
                        (mz_grey_at(bitmap, x, y) > wall);
    return !too_pale;
}

static bool fit_exactly(tiling *tiles, int pitch)
{
    const mz_figure *figure = tiles->figure;
    *tiles = (tiling){figure, {figure->size[0] / pitch, figure->size[1] / pitch}, {pitch, pitch}, 0};
    return looks_like_maze(tiles, true) &&
           (pitch == 1 ? pixels_are_uniform(figure) : tiles_are_uniform(tiles));
}

/* Tries `across` tiles to a row, at least 1, at a pitch that need not be a whole number of pixels. */
static bool fit_scaled(tiling *tiles, int across)
{
    const mz_figure *figure = tiles->figure;
    const double pitch = (double)figure->size[0] / across;
    const int down = mz_max(1, (int)(figure->size[1] / pitch + 0.5));
    const double slack =
        pitch < SOFT_PITCH ? 0 : fmin(pitch / 2 - LEAST_CORE_RADIUS, fmax(1, pitch * SLACK_SHARE));
    *tiles = (tiling){figure, {across, down}, {pitch, (double)figure->size[1] / down}, slack};
    if (fabs(tiles->pitch[1] / pitch - 1) >
        ASPECT_TOLERANCE + ASPECT_ROUNDING / mz_min(figure->size[0], figure->size[1]))
        return false;
    for (int axis = 0; axis < 2; axis++)
        if (!mz_edges_fit(figure, axis, (mz_range){0, figure->size[axis]}, 0, tiles->pitch[axis],
                          fmin(slack + EDGE_ROUNDING, fmax(EDGE_ROUNDING, pitch / PITCH_PER_EDGE_REACH))))
            return false;
    return has_no_line_between_tiles(tiles, 0) && has_no_line_between_tiles(tiles, 1) &&
           tiles_are_uniform(tiles) && looks_like_maze(tiles, false);
}

/* Tries the largest whole pitch, then scaled pitches, and last a pixel to a tile. */
static bool fit_tiles(tiling *tiles)
{
    const mz_figure *figure = tiles->figure;
    const double mean_width = figure->space > 0 ? (figure->stroke + figure->space) / 2 : figure->stroke;
    for (int pitch = mz_min(figure->size[0], figure->size[1]); pitch > 1; pitch--)
        if (is_exact(figure, pitch))
            return fit_exactly(tiles, pitch);
    const int used = sides_in_use(figure, 0);
    for (int across = 1; across < figure->size[0] && mean_width > 0; across++) {
        const double pitch = (double)figure->size[0] / across;
        if (pitch < LEAST_PITCH_RATIO * mean_width || (pitch < SOFT_PITCH && across > used))
            break;
        if (pitch <= MOST_PITCH_RATIO * mean_width + PITCH_ROUNDING &&
            (pitch >= SOFT_PITCH || across == used) && fit_scaled(tiles, across))
            return true;
    }
    return fit_exactly(tiles, 1);
}

/* Without an outer wall, the paper round the figure is floor, less a one-tile margin if all sides have it.
 */
static mz_area tiles_with_floor(const tiling *tiles)
{
    const mz_figure *figure = tiles->figure;
    const int paper[2] = {figure->bitmap->picture->width, figure->bitmap->picture->height};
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
        all.low[axis] -= axis == 1 && figure->has_caption ? 0 : before[axis] - margin;
        all.high[axis] += after[axis] - margin;
    }
    return all;
}

maze_status mz_read_square_tiles(const mz_figure *figure, maze_map **maze, maze_error *error)
{
    tiling tiles = {.figure = figure};
    if (!fit_tiles(&tiles) || tiles.count[0] * (int64_t)tiles.count[1] < 2)
        return MAZE_NO_LATTICE;
    const mz_area all = tiles_with_floor(&tiles);
    const maze_status status = mz_maze_create(&mz_square_grid, all.high[0] - all.low[0],
                                              all.high[1] - all.low[1], true, maze, error);
    if (status != MAZE_OK)
        return status;
    int64_t walls = 0;
    for (int y = 0; y < tiles.count[1]; y++) {
        const size_t row = (size_t)middle_of(&tiles, 1, y) * figure->bitmap->row_bits;
        const mz_cell first = mz_lattice_cell(&(*maze)->grid, -all.low[0], y - all.low[1]);
        for (int x = 0; x < tiles.count[0]; x++) {
            const bool wall = mz_bit(figure->bitmap->bits, row + (size_t)middle_of(&tiles, 0, x));
            mz_bit_put((*maze)->solid, first + (size_t)x, wall);
            walls += wall;
        }
    }
    return walls + 2 <= (*maze)->grid.cells ? MAZE_OK : MAZE_NO_LATTICE;
}
