#include "scene/raster.h"

#include <math.h>

/* Shades run from floor, 0, to wall. */
enum { WALL = 4, OUTSIDE, SHADES };
/* With fewer pixels to a cell, there is no room for both floor and wall, so the two are blended. */
enum { LEAST_CLOSE_SCALE = 2 };

/* So many squares' own edges fit a word. */
enum { WORD_CELLS = 32 };

/* The cell under a row or column of pixels, and whether that lies on the cell's far wall. */
typedef struct pixel_line {
    int cell;
    bool on_wall;
} pixel_line;

typedef struct job {
    const maze_map *maze;
    const mz_raster *raster;
    pixel_line *columns;
    uint32_t colours[SHADES];
} job;

uint32_t mz_blend(uint32_t from, uint32_t to, uint32_t part, uint32_t whole)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= ((from >> shift & 255) * (whole - part) + (to >> shift & 255) * part) / whole << shift;
    return mixed;
}

/* Whether thin walls get pixels of their own. */
static bool shows_walls(const job *work)
{
    return !work->maze->blocks && work->raster->scale >= LEAST_CLOSE_SCALE;
}

static pixel_line pixel_line_at(const job *work, int pixel)
{
    double scale = work->raster->scale;
    int thickness = shows_walls(work) ? mz_max(1, (int)(scale * 0.3)) : 0;
    int overhang = thickness / 2;
    int cell = (int)floor((pixel - overhang + 0.5) / scale);
    return (pixel_line){cell, floor((pixel - overhang + thickness + 0.5) / scale) > cell};
}

/* What a row of squares holds, a bit to a cell. Off the grid there is nothing. */
typedef struct cell_bits {
    mz_word floor, inside;
    mz_word east, south; /* thin walls */
} cell_bits;

/* For up to WORD_CELLS cells from x on. */
static cell_bits cell_bits_at(const maze_map *maze, int x, int y)
{
    int before = mz_max(0, -x), count = mz_min(WORD_CELLS, maze->grid.width - x) - before;
    if (y < 0 || y >= maze->grid.height || count <= 0)
        return (cell_bits){0};
    size_t cell = mz_lattice_cell(&maze->grid, x + before, y);
    mz_word within = mz_low_bits(count), thin = maze->walls ? mz_bits_at(maze->walls, 2 * cell) : 0;
    return (cell_bits){(~mz_bits_at(maze->solid, cell) & within) << before,
                       (~mz_bits_at(maze->outside, cell) & within) << before,
                       (mz_word)mz_even_bits(thin) << before, (mz_word)mz_even_bits(thin >> 1) << before};
}

static void fill_close_row(const job *work, pixel_line row, uint32_t *out)
{
    const pixel_line *columns = work->columns;
    const uint32_t colours[] = {work->colours[OUTSIDE], work->colours[0], work->colours[WALL],
                                work->colours[WALL]};
    for (int i = 0, width = work->raster->width; i < width;) {
        int left = columns[i].cell;
        cell_bits here = cell_bits_at(work->maze, left, row.cell),
                  below = cell_bits_at(work->maze, left, row.cell + 1);
        mz_word walled = here.inside & ~here.floor,
                east = mz_walls_shown(here.floor, here.floor >> 1, here.east);
        if (row.on_wall) {
            mz_word south = mz_walls_shown(here.floor, below.floor, here.south);
            walled |= south;
            east |= south >> 1 | mz_walls_shown(below.floor, below.floor >> 1, below.east);
        }
        const mz_word dark[] = {walled, walled | east};
        /* The last cell is there only as a neighbour. */
        for (int x; i < width && (x = columns[i].cell - left) < WORD_CELLS - 1; i++)
            out[i] = colours[(here.floor >> x & 1) + 2 * (dark[columns[i].on_wall] >> x & 1)];
    }
}

/* A pixel takes its shade from how much wall one cell has, or four tiles: single tiles would make moire with
 * the regular pattern of a block maze. */
static void fill_distant_row(const job *work, int y, uint32_t *out)
{
    static const uint8_t set_bits[4] = {0, 1, 1, 2};
    const maze_map *maze = work->maze;
    const mz_word *walls = maze->walls, *solid = maze->solid;
    int width = y >= 0 && y < maze->grid.height ? maze->grid.width : 0, count = work->raster->width;
    size_t row = (size_t)y * (size_t)width, below = y + 1 < maze->grid.height ? (size_t)width : 0;
    const mz_walls planes = mz_walls_of(maze);
    int left = work->columns[0].cell;
    if (walls && mz_is_all_floor(&planes, left, y, work->columns[count - 1].cell + 1 - left)) {
        const uint32_t shades[] = {work->colours[1], work->colours[2], work->colours[2], work->colours[3]};
        for (int i = 0; i < count; i++) {
            size_t cell = row + (size_t)work->columns[i].cell;
            out[i] = shades[walls[cell / 32] >> cell % 32 * 2 & 3];
        }
        return;
    }
    for (int i = 0; i < count; i++) {
        int x = work->columns[i].cell, shade = OUTSIDE;
        size_t cell = row + (size_t)x;
        if (x >= 0 && x < width && !mz_bit(maze->outside, cell)) {
            if (walls)
                shade = mz_bit(solid, cell) ? WALL : 1 + set_bits[walls[cell / 32] >> cell % 32 * 2 & 3];
            else
                shade = set_bits[mz_bits_at(solid, cell) & 3] + set_bits[mz_bits_at(solid, cell + below) & 3];
        }
        out[i] = work->colours[shade];
    }
}

bool mz_raster_maze(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                    uint32_t wall_colour)
{
    if (!mz_is_square(&maze->grid))
        return mz_raster_tiling(raster, maze, floor_colour, wall_colour);
    size_t width = (size_t)raster->width;
    job work = {.maze = maze, .raster = raster, .columns = mz_allocate(width, sizeof(pixel_line))};
    if (!work.columns)
        return false;
    for (uint32_t shade = 0; shade <= WALL; shade++)
        work.colours[shade] = mz_blend(floor_colour, wall_colour, shade, WALL);
    for (int x = 0; x < raster->width; x++)
        work.columns[x] = pixel_line_at(&work, raster->left + x);

    pixel_line above = {0};
    for (int y = 0; y < raster->height; y++) {
        uint32_t *out = raster->pixels + (size_t)y * width;
        pixel_line row = pixel_line_at(&work, raster->top + y);
        if (y > 0 && row.cell == above.cell && row.on_wall == above.on_wall)
            memcpy(out, out - width, width * sizeof *out);
        else if (raster->scale >= LEAST_CLOSE_SCALE)
            fill_close_row(&work, row, out);
        else
            fill_distant_row(&work, row.cell, out);
        above = row;
    }
    mz_release(work.columns);
    return true;
}

typedef struct route_pen {
    const mz_raster *raster;
    uint32_t colour;
    int width;
} route_pen;

/* The pixels that a pen covers between two places on one axis. */
static mz_range covered(const route_pen *pen, double a, double b, int first, int count)
{
    int from = (int)(a * pen->raster->scale), to = (int)(b * pen->raster->scale);
    first += pen->width / 2;
    return (mz_range){mz_max(0, mz_min(from, to) - first),
                      mz_min(count - 1, mz_max(from, to) - first + pen->width - 1)};
}

static void fill_bounds(const route_pen *pen, mz_point from, mz_point to)
{
    const mz_raster *raster = pen->raster;
    mz_range columns = covered(pen, from.x, to.x, raster->left, raster->width);
    mz_range rows = covered(pen, from.y, to.y, raster->top, raster->height);
    for (int y = rows.first; y <= rows.last; y++)
        for (int x = columns.first; x <= columns.last; x++)
            raster->pixels[(size_t)y * (size_t)raster->width + (size_t)x] = pen->colour;
}

/* A slanting line is a string of small boxes. */
static void fill_line(void *context, mz_point from, mz_point to)
{
    const route_pen *pen = context;
    double dx = to.x - from.x, dy = to.y - from.y;
    int pieces = 1 + (int)(fmin(fabs(dx), fabs(dy)) * pen->raster->scale);
    for (int i = 0; i < pieces; i++)
        fill_bounds(pen, (mz_point){from.x + dx * i / pieces, from.y + dy * i / pieces},
                    (mz_point){from.x + dx * (i + 1) / pieces, from.y + dy * (i + 1) / pieces});
}

void mz_raster_route(const mz_raster *raster, const maze_route *route, size_t moves, uint32_t colour)
{
    double scale = raster->scale;
    route_pen pen = {raster, colour, mz_max(2, (int)(scale * 0.35))};
    mz_box area = {(raster->left - pen.width) / scale, (raster->top - pen.width) / scale,
                   (raster->left + raster->width + pen.width) / scale,
                   (raster->top + raster->height + pen.width) / scale};
    mz_shape_sink sink = {.context = &pen, .line = fill_line};
    mz_draw_route(route, moves, scale < 1 ? (size_t)(3 / scale) : 1, area, &sink);
}
