/* Pixels for grids other than squares: the floor first, and then the walls as smooth lines. */
#include "scene/thin_walls.h"

#include <math.h>
#include <string.h>

enum { LEAST_TILE = 16, LEAST_WALLED_SCALE = 3 };

/* A distant maze that would cover more pixels than this is sampled once for each two by two. */
#define MOST_FINE_PIXELS 400e3
/* One that would cover more than this counts as distant until its cells are a pixel larger. */
#define SCREEN_PIXELS 2e6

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

static double pixels_covered(const mz_raster *raster, const maze_map *maze)
{
    return maze->grid.extent.x * maze->grid.extent.y * raster->scale * raster->scale;
}

static uint32_t *row_of(const mz_raster *raster, int y)
{
    return raster->pixels + (size_t)y * (size_t)raster->width;
}

static mz_cell cell_under(const mz_raster *raster, const maze_map *maze, int x, int y)
{
    return mz_cell_at(&maze->grid, point_at(raster, x + 0.5, y + 0.5));
}

/* From afar, a cell is as dark as the walls that it owns. */
static void fill_distant(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                         uint32_t wall_colour)
{
    enum { WALL = 8 };
    const mz_grid *grid = &maze->grid;
    int owned = grid->kind->edges_per_cell;
    uint32_t shades[1 << MZ_MAX_WAYS], mask = (1U << owned) - 1;
    for (uint32_t walls = 0; walls <= mask; walls++)
        shades[walls] = mz_blend(floor_colour, wall_colour,
                                 (uint32_t)(WALL / 4 + mz_count_bits(walls) * WALL / 2 / owned), WALL);
    /* 1 or 0, to mask a pixel's place with. */
    int coarse = pixels_covered(raster, maze) > MOST_FINE_PIXELS, width = raster->width;
    for (int left = -(raster->left & coarse); left < width; left += MZ_POINTS << coarse) {
        double xs[MZ_POINTS];
        for (int i = 0; i < MZ_POINTS; i++)
            xs[i] = point_at(raster, left + (i << coarse) + 0.5, 0).x;
        uint32_t line[2 * MZ_POINTS];
        int first = mz_max(left, 0), end = mz_min(left + (MZ_POINTS << coarse), width);
        for (int y = 0; y < raster->height; y++) {
            int down = (raster->top + y) & coarse;
            if (y == 0 || !down) {
                mz_cell cells[MZ_POINTS];
                mz_cells_at(grid, xs, point_at(raster, 0, y - down + 0.5).y, cells);
                for (int i = 0; i < MZ_POINTS; i++)
                    line[i << coarse] = line[(i << coarse) + coarse] =
                        mz_is_floor(maze, cells[i])
                            ? shades[mz_bits_at(maze->walls, (size_t)cells[i] * (size_t)owned) & mask]
                            : 0;
            }
            memcpy(row_of(raster, y) + first, line + (first - left), (size_t)(end - first) * sizeof *line);
        }
    }
}

/* Halves the area until it is all floor or none, so that only pixels by the rim are asked about. */
static void fill_floor(const mz_raster *raster, const maze_map *maze, mz_range columns, mz_range rows)
{
    mz_floor_share share = mz_floor_in(maze, box_round(raster, columns, rows, 1));
    int width = columns.last - columns.first + 1, height = rows.last - rows.first + 1;
    if (share == MZ_SOME_FLOOR && mz_max(width, height) > LEAST_TILE) {
        mz_range other_columns = columns, other_rows = rows;
        if (width > height)
            columns.last = (other_columns.first += width / 2) - 1;
        else
            rows.last = (other_rows.first += height / 2) - 1;
        fill_floor(raster, maze, columns, rows);
        fill_floor(raster, maze, other_columns, other_rows);
        return;
    }
    for (int y = rows.first; y <= rows.last; y++) {
        uint32_t *out = row_of(raster, y);
        for (int x = columns.first; share != MZ_SOME_FLOOR && x <= columns.last; x++)
            out[x] = share == MZ_ALL_FLOOR ? MZ_ON_FLOOR : 0;
        for (int x = columns.first; share == MZ_SOME_FLOOR && x <= columns.last; x++)
            out[x] = mz_is_floor(maze, cell_under(raster, maze, x, y)) ? MZ_ON_FLOOR : 0;
    }
}

bool mz_raster_tiling(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                      uint32_t wall_colour)
{
    if (raster->scale < LEAST_WALLED_SCALE + (pixels_covered(raster, maze) > SCREEN_PIXELS)) {
        fill_distant(raster, maze, floor_colour, wall_colour);
        return true;
    }
    fill_floor(raster, maze, (mz_range){0, raster->width - 1}, (mz_range){0, raster->height - 1});
    return mz_raster_thin_walls(raster, maze, floor_colour, wall_colour);
}
