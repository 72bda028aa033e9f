/* Reads a picture of thin lines on a regular pitch as a thin-wall maze. It fits a lattice between the outer
 * walls, which are called the rim, and then looks at each side of each cell. */
#include "import/picture/bitmap.h"

#include <math.h>

/* Dots or letters at the ends are passed over, in a maze with many more cells than that. */
enum { MAX_MARKED_CELLS = 4, CELLS_PER_MARK = 8 };

enum {
    /* A cell with more than one dark pixel in this many holds a mark, not just noise. */
    PIXELS_PER_SPECK = 40,
    /* A cell that is darker than this is a block, not a marked cell. */
    FILLED_PERCENT = 80,
    /* The rim ends at the first slice with less than this share of the fullest slice's dark ones.
     */
    RIM_PERCENT = 80,
    /* A side is wall if at most one pixel in the first number is pale, and open if at most one in the second
     * is dark. Anything between is unclear, and the picture is refused. */
    WALL_PIXELS_PER_HOLE = 8,
    OPEN_PIXELS_PER_SPECK = 4,
    /* A line that is darker than the floor by this share of the full contrast is a faint wall, not noise. */
    FAINT_WALL_PERCENT = 20,
    /* With this many cells each way, oblong cells are real and not a lattice that missed some lines. */
    LEAST_OBLONG_CELLS = 4,
    /* Cells this many times as long as they are wide are stripes or a table, not a maze. */
    MOST_ASPECT = 3,
    /* Any side of the rim may have a way in and a way out, however short it is. */
    USUAL_GAPS = 2
};

/* Soft edges reach this many pixels beyond a line, and a share of its width more, but never over a share of
 * the passage. Dark pixels farther out are something else. */
#define BLUR_PIXELS 1.2
#define BLUR_SHARE_OF_STROKE 0.125
#define BLUR_SHARE_OF_PASSAGE 0.25
/* A line is looked for within this many pixels of where the lattice puts its middle. */
#define LINE_SEARCH_RADIUS 1.2
/* Cells are square if their sides differ by at most this share, plus a pixel over the whole maze. */
#define ASPECT_TOLERANCE 0.03
/* Passages must be wider than walls by this many pixels, and the pitch just over two strokes. Else they are
 * tiles. */
#define LEAST_EXTRA_SPACE 0.5
#define LEAST_STROKES_PER_PITCH 2.04

/* A rim of another thickness than the walls may share their middle, or their inner side. */
typedef enum rim_style { RIM_LIKE_WALLS, RIM_FLUSH, RIM_CENTRED, RIM_STYLES } rim_style;

/* The lattice along one axis, in pixels from the side of the figure. */
typedef struct lattice_axis {
    double origin, length, pitch; /* between the middles of lines */
    int cells;
    mz_range inner; /* the boundaries from one rim to the other */
} lattice_axis;

typedef struct lattice {
    const mz_figure *figure;
    lattice_axis axes[2];
    double stroke;
    double least_pitch;
} lattice;

typedef enum side_kind { OPEN, WALL, UNCLEAR } side_kind;

/* Counts the dark pixels in the row or column that lies `depth` pixels in from a side of the figure. */
static int64_t dark_in_slice(const mz_figure *figure, int axis, bool far, int depth)
{
    mz_area slice = figure->box;
    slice.low[axis] = far ? slice.high[axis] - 1 - depth : slice.low[axis] + depth;
    slice.high[axis] = slice.low[axis] + 1;
    return mz_bitmap_count(figure->bitmap, slice);
}

static double rim_thickness(const lattice *lines, int axis, bool far)
{
    const mz_figure *figure = lines->figure;
    int64_t fullest = 0;
    for (int depth = 0; depth < figure->size[axis] / 2; depth++) {
        const int64_t count = dark_in_slice(figure, axis, far, depth);
        if (100 * count < RIM_PERCENT * fullest)
            return 2 * fullest > figure->size[!axis] ? depth : lines->stroke;
        fullest = count > fullest ? count : fullest;
    }
    return lines->stroke;
}

static lattice_axis axis_between_rims(const lattice *lines, int axis, rim_style style)
{
    double inset[2], rims[2];
    for (int far = 0; far < 2; far++) {
        rims[far] = style == RIM_LIKE_WALLS ? lines->stroke : rim_thickness(lines, axis, far);
        inset[far] = style == RIM_FLUSH ? rims[far] - lines->stroke / 2 : rims[far] / 2;
    }
    const int size = lines->figure->size[axis];
    return (lattice_axis){.origin = inset[0],
                          .length = size - inset[0] - inset[1],
                          .inner = {(int)(rims[0] + 0.5), size - (int)(rims[1] + 0.5)}};
}

/* How far from its middle a line's dark pixels may reach. */
static double reach_of(const lattice *lines, const lattice_axis *axis)
{
    return lines->stroke / 2 + fmin(BLUR_PIXELS + lines->stroke * BLUR_SHARE_OF_STROKE,
                                    (axis->pitch - lines->stroke) * BLUR_SHARE_OF_PASSAGE);
}

/* Divides an axis into cells, and returns whether the edges fit. */
static bool try_cell_count(lattice *lines, int axis, int cells)
{
    lattice_axis *along = &lines->axes[axis];
    along->cells = cells;
    along->pitch = along->length / cells;
    return along->pitch >= lines->least_pitch &&
           mz_edges_fit(lines->figure, axis, along->inner, along->origin, along->pitch,
                        reach_of(lines, along));
}

static bool find_fewest_cells(lattice *lines, int axis)
{
    for (int cells = 1; cells * lines->least_pitch <= lines->axes[axis].length; cells++)
        if (try_cell_count(lines, axis, cells))
            return true;
    return false;
}

/* Cells are square, unless there are enough lines to show otherwise. */
static bool fit_lattice(lattice *lines)
{
    if (!find_fewest_cells(lines, 0) || !find_fewest_cells(lines, 1))
        return false;
    const int wider = lines->axes[1].pitch > lines->axes[0].pitch;
    const lattice_axis *coarse = &lines->axes[wider], *fine = &lines->axes[!wider];
    if (coarse->cells >= LEAST_OBLONG_CELLS && fine->cells >= LEAST_OBLONG_CELLS)
        return coarse->pitch < MOST_ASPECT * fine->pitch;
    return try_cell_count(lines, wider, (int)(coarse->length / fine->pitch + 0.5)) &&
           fabs(coarse->pitch - fine->pitch) <= ASPECT_TOLERANCE * fine->pitch + 1.0 / fine->cells &&
           (coarse->cells > 1 || fine->cells > 1);
}

/* Sets one axis of `area` to the pixels whose middles lie between two places, kept within limits; never fewer
 * than one. */
static void select_pixels(const lattice *lines, int axis, double from, double to, mz_range limits,
                          mz_area *area)
{
    const int low = lines->figure->box.low[axis], last = lines->figure->size[axis] - 1;
    const int first = mz_clamp(mz_max((int)(from + 0.5), limits.first), 0, last);
    area->low[axis] = low + first;
    area->high[axis] = low + mz_max(first + 1, mz_min((int)(to + 0.5), limits.last));
}

static void select_cell(const lattice *lines, int axis, int index, mz_area *area)
{
    const lattice_axis *along = &lines->axes[axis];
    const double from = along->origin + index * along->pitch, reach = reach_of(lines, along);
    select_pixels(lines, axis, from + reach, from + along->pitch - reach, along->inner, area);
}

static void select_line(const lattice *lines, int axis, int index, mz_area *area)
{
    const lattice_axis *along = &lines->axes[axis];
    const double middle = along->origin + index * along->pitch,
                 reach = fmin(reach_of(lines, along), LINE_SEARCH_RADIUS);
    select_pixels(lines, axis, middle - reach, middle + reach, (mz_range){0, lines->figure->size[axis]},
                  area);
}

static int darkest_in(const mz_bitmap *bitmap, mz_area area)
{
    int darkest = UINT8_MAX;
    for (int y = area.low[1]; y < area.high[1]; y++)
        for (int x = area.low[0]; x < area.high[0]; x++)
            darkest = mz_min(darkest, mz_grey_at(bitmap, x, y));
    return darkest;
}

/* Whether a line too pale for the bitmap lies all along a side, darker than the cells beside it. */
static bool is_faint_wall(const lattice *lines, int axis, int line, mz_area side)
{
    const mz_bitmap *bitmap = lines->figure->bitmap;
    const int contrast = (bitmap->light - bitmap->dark) * FAINT_WALL_PERCENT / 100, end = side.high[!axis];
    for (; side.low[!axis] < end; side.low[!axis]++) {
        side.high[!axis] = side.low[!axis] + 1;
        const int grey = darkest_in(bitmap, side);
        if (grey > bitmap->light - contrast)
            return false;
        for (int cell = mz_max(0, line - 1); cell <= mz_min(line, lines->axes[axis].cells - 1); cell++) {
            mz_area beside = side;
            select_cell(lines, axis, cell, &beside);
            beside.low[axis] = (beside.low[axis] + beside.high[axis] - 1) / 2;
            if (grey > mz_grey_at(bitmap, beside.low[0], beside.low[1]) - contrast)
                return false;
        }
    }
    return true;
}

/* `side` lies on a line that crosses `axis`. */
static side_kind classify_side(const lattice *lines, int axis, int line, mz_area side)
{
    const int length = side.high[!axis] - side.low[!axis];
    int dark = 0;
    for (int i = 0; i < length; i++) {
        mz_area across = side;
        across.low[!axis] += i;
        across.high[!axis] = across.low[!axis] + 1;
        dark += mz_bitmap_count(lines->figure->bitmap, across) > 0;
    }
    if (WALL_PIXELS_PER_HOLE * dark >= (WALL_PIXELS_PER_HOLE - 1) * length)
        return WALL;
    return OPEN_PIXELS_PER_SPECK * dark > length || is_faint_wall(lines, axis, line, side) ? UNCLEAR : OPEN;
}

static bool cells_are_empty(const lattice *lines)
{
    const int64_t cells = (int64_t)lines->axes[0].cells * lines->axes[1].cells;
    const int most_marked = lines->figure->has_no_blank_row ? MAX_MARKED_CELLS : 0;
    int marked = 0;
    mz_area floor;
    for (int y = 0; y < lines->axes[1].cells; y++) {
        select_cell(lines, 1, y, &floor);
        for (int x = 0; x < lines->axes[0].cells; x++) {
            select_cell(lines, 0, x, &floor);
            const int64_t dark = mz_bitmap_count(lines->figure->bitmap, floor), size = mz_area_size(floor);
            marked += PIXELS_PER_SPECK * dark > size;
            if (100 * dark > FILLED_PERCENT * size || marked > most_marked ||
                (int64_t)marked * CELLS_PER_MARK > cells)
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
        (axis == 1 ? select_line : select_cell)(lines, 1, at[1], &side);
        for (at[0] = 0; at[0] < lines->axes[0].cells + !axis; at[0]++) {
            (axis == 0 ? select_line : select_cell)(lines, 0, at[0], &side);
            const side_kind found = classify_side(lines, axis, at[axis], side);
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
    const bool rimless = mz_max(gaps[0], gaps[1]) > mz_max(USUAL_GAPS, lines->axes[!axis].cells / 2);
    return rimless ? -1 : gaps[0] + gaps[1];
}

static maze_status read_lattice(const lattice *lines, maze_map **maze, mz_rim *rim, maze_error *error)
{
    const int width = lines->axes[0].cells, height = lines->axes[1].cells;
    const maze_status status = mz_maze_create(&mz_square_grid, width, height, false, maze, error);
    if (status != MAZE_OK)
        return status;
    const int side_gaps = read_walls(lines, 0, *maze, rim);
    const int top_and_bottom_gaps = side_gaps < 0 ? -1 : read_walls(lines, 1, *maze, rim);
    /* Over half of the rim must be wall. */
    return top_and_bottom_gaps >= 0 && side_gaps + top_and_bottom_gaps < width + height ? MAZE_OK
                                                                                        : MAZE_NO_LATTICE;
}

maze_status mz_read_thin_lines(const mz_figure *figure, maze_map **maze, mz_rim *rim, maze_error *error)
{
    /* Walls as thick as passages are tiles. One-pixel lines at a pitch of two look just the same, and are
     * told apart only by a margin of one cell. */
    const double stroke = figure->stroke;
    const bool finest = stroke == 1 && mz_even_margin(figure) == 2;
    lattice lines = {.figure = figure,
                     .stroke = stroke,
                     .least_pitch = finest ? 2 : LEAST_STROKES_PER_PITCH * stroke + LEAST_EXTRA_SPACE};
    if (stroke == 0 || (!finest && figure->space > 0 && figure->space < stroke + LEAST_EXTRA_SPACE))
        return MAZE_NO_LATTICE;
    for (int style = 0; style < RIM_STYLES; style++) {
        for (int axis = 0; axis < 2; axis++)
            lines.axes[axis] = axis_between_rims(&lines, axis, (rim_style)style);
        if (fit_lattice(&lines) && cells_are_empty(&lines))
            return read_lattice(&lines, maze, rim, error);
    }
    return MAZE_NO_LATTICE;
}
