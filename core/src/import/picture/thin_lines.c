/* Thin lines on a regular pitch. */
#include "import/picture/bitmap.h"

#include <math.h>

/* Dots or letters at the ends are passed over, in a maze with many more cells than that. */
enum { MAX_MARKED_CELLS = 4, CELLS_PER_MARK = 8 };

/* A rim of another thickness than the walls may share their middle, or their inner side. */
typedef enum rim_style { RIM_LIKE_WALLS, RIM_FLUSH, RIM_CENTRED, RIM_STYLES } rim_style;

/* In pixels from the side of the figure. */
typedef struct ruler {
    double origin, length, pitch; /* between the middles of lines */
    int cells;
    mz_range inner; /* the boundaries from one rim to the other */
} ruler;

typedef struct lattice {
    const mz_figure *figure;
    ruler axes[2];
    double stroke;
    double least_pitch;
} lattice;

typedef enum verdict { OPEN, WALL, UNCLEAR } verdict;

static int64_t ink_in_slice(const mz_figure *figure, int axis, bool far, int depth)
{
    mz_area slice = figure->box;
    slice.low[axis] = far ? slice.high[axis] - 1 - depth : slice.low[axis] + depth;
    slice.high[axis] = slice.low[axis] + 1;
    return mz_ink_count(figure->ink, slice);
}

static double rim_thickness(const lattice *lines, int axis, bool far)
{
    const mz_figure *figure = lines->figure;
    int64_t fullest = 0;
    for (int depth = 0; depth < figure->size[axis] / 2; depth++) {
        const int64_t count = ink_in_slice(figure, axis, far, depth);
        if (5 * count < 4 * fullest)
            return 2 * fullest > figure->size[!axis] ? depth : lines->stroke;
        fullest = count > fullest ? count : fullest;
    }
    return lines->stroke;
}

static ruler ruler_between_rims(const lattice *lines, int axis, rim_style style)
{
    double inset[2], rims[2];
    for (int far = 0; far < 2; far++) {
        rims[far] = style == RIM_LIKE_WALLS ? lines->stroke : rim_thickness(lines, axis, far);
        inset[far] = style == RIM_FLUSH ? rims[far] - lines->stroke / 2 : rims[far] / 2;
    }
    const int size = lines->figure->size[axis];
    return (ruler){.origin = inset[0],
                   .length = size - inset[0] - inset[1],
                   .inner = {(int)(rims[0] + 0.5), size - (int)(rims[1] + 0.5)}};
}

/* How far from its middle a line's ink may reach. */
static double reach_of(const lattice *lines, const ruler *axis)
{
    return lines->stroke / 2 + fmin(1.2 + lines->stroke / 8, (axis->pitch - lines->stroke) / 4);
}

static bool divide(lattice *lines, int axis, int cells)
{
    ruler *along = &lines->axes[axis];
    along->cells = cells;
    along->pitch = along->length / cells;
    return along->pitch >= lines->least_pitch &&
           mz_edges_fit(lines->figure, axis, along->inner, along->origin, along->pitch,
                        reach_of(lines, along));
}

static bool divide_coarsely(lattice *lines, int axis)
{
    for (int cells = 1; cells * lines->least_pitch <= lines->axes[axis].length; cells++)
        if (divide(lines, axis, cells))
            return true;
    return false;
}

/* Cells are square, unless there are enough lines to show otherwise. */
static bool fit(lattice *lines)
{
    if (!divide_coarsely(lines, 0) || !divide_coarsely(lines, 1))
        return false;
    const int wider = lines->axes[1].pitch > lines->axes[0].pitch;
    const ruler *coarse = &lines->axes[wider], *fine = &lines->axes[!wider];
    if (coarse->cells >= 4 && fine->cells >= 4)
        return coarse->pitch < 3 * fine->pitch;
    return divide(lines, wider, (int)(coarse->length / fine->pitch + 0.5)) &&
           fabs(coarse->pitch - fine->pitch) <= 0.03 * fine->pitch + 1.0 / fine->cells &&
           (coarse->cells > 1 || fine->cells > 1);
}

/* The pixels whose middles lie between two places, kept within limits; never fewer than one. */
static void cover(const lattice *lines, int axis, double from, double to, mz_range limits, mz_area *area)
{
    const int low = lines->figure->box.low[axis], last = lines->figure->size[axis] - 1;
    const int first = mz_clamp(mz_max((int)(from + 0.5), limits.first), 0, last);
    area->low[axis] = low + first;
    area->high[axis] = low + mz_max(first + 1, mz_min((int)(to + 0.5), limits.last));
}

static void cover_cell(const lattice *lines, int axis, int index, mz_area *area)
{
    const ruler *along = &lines->axes[axis];
    const double from = along->origin + index * along->pitch, reach = reach_of(lines, along);
    cover(lines, axis, from + reach, from + along->pitch - reach, along->inner, area);
}

static void cover_line(const lattice *lines, int axis, int index, mz_area *area)
{
    const ruler *along = &lines->axes[axis];
    const double middle = along->origin + index * along->pitch, reach = fmin(reach_of(lines, along), 1.2);
    cover(lines, axis, middle - reach, middle + reach, (mz_range){0, lines->figure->size[axis]}, area);
}

static int darkest_in(const mz_ink *ink, mz_area area)
{
    int darkest = UINT8_MAX;
    for (int y = area.low[1]; y < area.high[1]; y++)
        for (int x = area.low[0]; x < area.high[0]; x++)
            darkest = mz_min(darkest, mz_grey_at(ink, x, y));
    return darkest;
}

/* Whether a line too pale to be ink runs all along a side, darker than the cells that it parts. */
static bool is_faint_wall(const lattice *lines, int axis, int line, mz_area side)
{
    const mz_ink *ink = lines->figure->ink;
    const int contrast = (ink->light - ink->dark) / 5, end = side.high[!axis];
    for (; side.low[!axis] < end; side.low[!axis]++) {
        side.high[!axis] = side.low[!axis] + 1;
        const int grey = darkest_in(ink, side);
        if (grey > ink->light - contrast)
            return false;
        for (int cell = mz_max(0, line - 1); cell <= mz_min(line, lines->axes[axis].cells - 1); cell++) {
            mz_area beside = side;
            cover_cell(lines, axis, cell, &beside);
            beside.low[axis] = (beside.low[axis] + beside.high[axis] - 1) / 2;
            if (grey > mz_grey_at(ink, beside.low[0], beside.low[1]) - contrast)
                return false;
        }
    }
    return true;
}

/* `side` lies on a line that crosses `axis`. */
static verdict judge(const lattice *lines, int axis, int line, mz_area side)
{
    const int length = side.high[!axis] - side.low[!axis];
    int inked = 0;
    for (int i = 0; i < length; i++) {
        mz_area across = side;
        across.low[!axis] += i;
        across.high[!axis] = across.low[!axis] + 1;
        inked += mz_ink_count(lines->figure->ink, across) > 0;
    }
    if (8 * inked >= 7 * length)
        return WALL;
    return 4 * inked > length || is_faint_wall(lines, axis, line, side) ? UNCLEAR : OPEN;
}

static bool cells_are_empty(const lattice *lines)
{
    const int64_t cells = (int64_t)lines->axes[0].cells * lines->axes[1].cells;
    const int most_marked = lines->figure->unbroken ? MAX_MARKED_CELLS : 0;
    int marked = 0;
    mz_area floor;
    for (int y = 0; y < lines->axes[1].cells; y++) {
        cover_cell(lines, 1, y, &floor);
        for (int x = 0; x < lines->axes[0].cells; x++) {
            cover_cell(lines, 0, x, &floor);
            const int64_t dark = mz_ink_count(lines->figure->ink, floor), size = mz_area_size(floor);
            marked += 40 * dark > size;
            if (5 * dark > 4 * size || marked > most_marked || (int64_t)marked * CELLS_PER_MARK > cells)
                return false;
        }
    }
    return true;
}

/* Reads the lines that cross an axis. Returns how many sides of the rim are open, or -1 if any is unclear. */
static int read_walls(const lattice *lines, int axis, maze_map *maze, mz_rim *rim)
{
    static const int rim_ways[2][2] = {{MZ_WEST, MZ_EAST}, {MZ_NORTH, MZ_SOUTH}};
    int gaps[2] = {0, 0}, at[2];
    mz_area side;
    for (at[1] = 0; at[1] < lines->axes[1].cells + axis; at[1]++) {
        (axis == 1 ? cover_line : cover_cell)(lines, 1, at[1], &side);
        for (at[0] = 0; at[0] < lines->axes[0].cells + !axis; at[0]++) {
            (axis == 0 ? cover_line : cover_cell)(lines, 0, at[0], &side);
            const verdict found = judge(lines, axis, at[axis], side);
            if (found == UNCLEAR)
                return -1;
            if (at[axis] > 0 && at[axis] < lines->axes[axis].cells) {
                const size_t before = mz_lattice_cell(&maze->grid, at[0] - !axis, at[1] - axis);
                mz_bit_put(maze->walls, 2 * before + (size_t)axis, found == WALL);
            } else if (found == OPEN) {
                mz_rim_open(rim, rim_ways[axis][at[axis] > 0], at[!axis]);
                gaps[at[axis] > 0]++;
            }
        }
    }
    /* A side that is mostly open is no rim: a caption may have been taken for a row. */
    const bool rimless = mz_max(gaps[0], gaps[1]) > mz_max(2, lines->axes[!axis].cells / 2);
    return rimless ? -1 : gaps[0] + gaps[1];
}

static maze_status read_lattice(const lattice *lines, maze_map **maze, mz_rim *rim, maze_error *error)
{
    const int width = lines->axes[0].cells, height = lines->axes[1].cells;
    const maze_status status = mz_maze_create(&mz_square_grid, width, height, false, maze, error);
    if (status != MAZE_OK)
        return status;
    const int beside = read_walls(lines, 0, *maze, rim),
              level = beside < 0 ? -1 : read_walls(lines, 1, *maze, rim);
    return level >= 0 && beside + level < width + height ? MAZE_OK : MAZE_NO_LATTICE;
}

maze_status mz_read_ink_lines(const mz_figure *figure, maze_map **maze, mz_rim *rim, maze_error *error)
{
    /* Walls as thick as passages are tiles. Only a margin of one cell tells the finest lines from those. */
    const double stroke = figure->stroke;
    const bool finest = stroke == 1 && mz_even_margin(figure) == 2;
    lattice lines = {.figure = figure, .stroke = stroke, .least_pitch = finest ? 2 : 2.04 * stroke + 0.5};
    if (stroke == 0 || (!finest && figure->space > 0 && figure->space < stroke + 0.5))
        return MAZE_NO_LATTICE;
    for (int style = 0; style < RIM_STYLES; style++) {
        for (int axis = 0; axis < 2; axis++)
            lines.axes[axis] = ruler_between_rims(&lines, axis, (rim_style)style);
        if (fit(&lines) && cells_are_empty(&lines))
            return read_lattice(&lines, maze, rim, error);
    }
    return MAZE_NO_LATTICE;
}
