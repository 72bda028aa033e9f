/* Pixels for grids other than squares: the floor first, and then the walls as smooth lines. */
#include "scene/raster.h"

#include <math.h>

enum { TILE = 32, FULL = 16, LEAST_WALLED_SCALE = 3 };

/* Until it is coloured, a pixel holds how much of it is wall, and this bit if there is floor beneath. */
enum { ON_FLOOR = 2 * FULL };

static mz_point point_at(const mz_raster *raster, double x, double y)
{
    return (mz_point){(raster->left + x) / raster->scale, (raster->top + y) / raster->scale};
}

static mz_box box_round(const mz_raster *raster, mz_range columns, mz_range rows, double margin)
{
    mz_point from = point_at(raster, columns.first, rows.first),
             to = point_at(raster, columns.last + 1, rows.last + 1);
    return (mz_box){from.x - margin, from.y - margin, to.x + margin, to.y + margin};
}

/* From afar, a cell is as dark as the walls that it owns. */
static uint32_t pixel_of(const maze_map *maze, mz_cell cell, bool distant)
{
    if (!mz_is_floor(maze, cell))
        return 0;
    int owned = maze->grid.kind->edges_per_cell;
    if (!distant)
        return ON_FLOOR;
    int walls = mz_count_bits(mz_bits_at(maze->walls, (size_t)cell * (size_t)owned) & ((1U << owned) - 1));
    return ON_FLOOR | (uint32_t)(FULL / 4 + walls * FULL / 2 / owned);
}

typedef enum content { NO_FLOOR, SOME_FLOOR, ALL_FLOOR } content;

/* The box must have a margin of a cell, to allow for a ragged rim. */
static content content_of(const maze_map *maze, mz_box box)
{
    bool floor = false, other = false;
    for (int corner = 0; corner < 4; corner++)
        other |= mz_cell_at(&maze->grid, (mz_point){corner % 2 ? box.right : box.left,
                                                    corner / 2 ? box.bottom : box.top}) == MZ_NO_CELL;
    mz_scan scan = mz_scan_box(&maze->grid, box);
    for (mz_cell cell; !(floor && other) && (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        *(mz_is_floor(maze, cell) ? &floor : &other) = true;
    return !floor ? NO_FLOOR : other ? SOME_FLOOR : ALL_FLOOR;
}

static void fill_tile(const mz_raster *raster, const maze_map *maze, mz_range columns, mz_range rows)
{
    bool distant = raster->scale < (double)LEAST_WALLED_SCALE;
    content holds = distant ? SOME_FLOOR : content_of(maze, box_round(raster, columns, rows, 1));
    for (int y = rows.first; y <= rows.last; y++) {
        uint32_t *out = raster->pixels + (size_t)y * (size_t)raster->width;
        for (int x = columns.first; holds != SOME_FLOOR && x <= columns.last; x++)
            out[x] = holds == ALL_FLOOR ? ON_FLOOR : 0;
        for (int x = columns.first; holds == SOME_FLOOR && x <= columns.last; x++)
            out[x] = pixel_of(maze, mz_cell_at(&maze->grid, point_at(raster, x + 0.5, y + 0.5)), distant);
    }
}

typedef struct wall_pen {
    const mz_raster *raster;
    mz_point hub;
} wall_pen;

/* Steps along the line's longer axis, u, and covers a few pixels across it. */
static void cover_line(void *context, mz_point from, mz_point to)
{
    const mz_raster *raster = ((const wall_pen *)context)->raster;
    double scale = raster->scale, half = scale < 4 ? 0.5 : scale / 8;
    const double a[2] = {from.x * scale - raster->left, from.y * scale - raster->top};
    const double b[2] = {to.x * scale - raster->left, to.y * scale - raster->top};
    const int sizes[2] = {raster->width, raster->height};
    const size_t strides[2] = {1, (size_t)raster->width};
    int u = fabs(b[1] - a[1]) > fabs(b[0] - a[0]), v = !u;
    double slope = (b[v] - a[v]) / (b[u] - a[u]), reach = half * sqrt(1 + slope * slope);
    /* The odd overhang keeps the ends off the middles of pixels, where rounding would decide. */
    double low = (a[u] < b[u] ? a[u] : b[u]) - half * MZ_PI / 6, high = a[u] + b[u] - low;
    for (int i = mz_max(0, (int)(low + 0.5)); i < sizes[u] && i + 0.5 < high; i++) {
        double middle = a[v] + (i + 0.5 - a[u]) * slope, near = middle - reach, far = middle + reach;
        for (int k = mz_max(0, (int)near); k < sizes[v] && k < far; k++) {
            uint32_t *pixel = raster->pixels + (size_t)i * strides[u] + (size_t)k * strides[v];
            double share = (far < k + 1 ? far : k + 1) - (near > k ? near : k);
            uint32_t covered = (*pixel & ON_FLOOR) | (uint32_t)(share * (double)FULL + 0.5);
            *pixel = covered > *pixel ? covered : *pixel;
        }
    }
}

static void cover_arc(void *context, mz_side arc)
{
    const wall_pen *pen = context;
    /* Such chords stray from the arc by an eighth of a pixel. */
    int chords = 1 + (int)(mz_distance(arc.from, arc.to) / sqrt(arc.radius / pen->raster->scale));
    mz_point from = arc.from;
    for (int i = 1; i <= chords; i++) {
        double share = (double)i / chords;
        mz_point to = {arc.from.x + (arc.to.x - arc.from.x) * share,
                       arc.from.y + (arc.to.y - arc.from.y) * share};
        double stretch = arc.radius / mz_distance(pen->hub, to);
        to = (mz_point){pen->hub.x + (to.x - pen->hub.x) * stretch,
                        pen->hub.y + (to.y - pen->hub.y) * stretch};
        cover_line(context, from, to);
        from = to;
    }
}

void mz_raster_tiling(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                      uint32_t wall_colour)
{
    for (int y = 0; y < raster->height; y += TILE)
        for (int x = 0; x < raster->width; x += TILE)
            fill_tile(raster, maze, (mz_range){x, mz_min(x + TILE, raster->width) - 1},
                      (mz_range){y, mz_min(y + TILE, raster->height) - 1});
    if (raster->scale >= (double)LEAST_WALLED_SCALE) {
        wall_pen pen = {raster, {maze->grid.extent.x / 2, maze->grid.extent.y / 2}};
        mz_draw_walls(
            maze, box_round(raster, (mz_range){0, raster->width - 1}, (mz_range){0, raster->height - 1}, 1),
            &(mz_shape_sink){.context = &pen, .line = cover_line, .arc = cover_arc});
    }
    uint32_t colours[ON_FLOOR + FULL + 1];
    for (uint32_t cover = 0; cover <= FULL; cover++) {
        colours[cover] = mz_blend(0, wall_colour, cover, FULL);
        colours[ON_FLOOR | cover] = mz_blend(floor_colour, wall_colour, cover, FULL);
    }
    for (size_t i = 0, count = (size_t)raster->width * (size_t)raster->height; i < count; i++)
        raster->pixels[i] = colours[raster->pixels[i]];
}
