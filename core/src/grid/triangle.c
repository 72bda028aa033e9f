/* Triangles that point up where x + y is even, and down between those.
 * The ways of one that points up are right, down and left; of the other, up, right and left. A cell owns
 * its right edge and, if it has one, its bottom edge. */
#include "grid/grid.h"

#include <math.h>

#define HALF_SIDE 0.85
#define ROW_HEIGHT (HALF_SIDE * 1.73205080756887729353)

static bool points_up(maze_xy at)
{
    return (at.x + at.y) % 2 == 0;
}

static void measure(mz_grid *grid)
{
    grid->extent = (mz_point){(grid->width + 1) * HALF_SIDE, grid->height * ROW_HEIGHT};
}

static int links(const mz_grid *grid, mz_cell cell, mz_link *out)
{
    maze_xy at = {(int32_t)(cell % (mz_cell)grid->width), (int32_t)(cell / (mz_cell)grid->width)};
    mz_link right = {mz_lattice_cell(grid, at.x + 1, at.y), 2 * cell};
    if (points_up(at)) {
        out[0] = right;
        out[1] = (mz_link){mz_lattice_cell(grid, at.x, at.y + 1), 2 * cell + 1};
    } else {
        out[0] = (mz_link){mz_lattice_cell(grid, at.x, at.y - 1), 2 * (cell - (mz_cell)grid->width) + 1};
        out[1] = right;
    }
    out[2] = (mz_link){mz_lattice_cell(grid, at.x - 1, at.y), 2 * (cell - 1)};
    return 3;
}

static int sides(const mz_grid *grid, mz_cell cell, mz_side *out)
{
    maze_xy at = mz_xy_of(grid, cell);
    double left = at.x * HALF_SIDE, middle = (at.x + 1) * HALF_SIDE, right = (at.x + 2) * HALF_SIDE;
    double top = at.y * ROW_HEIGHT, bottom = (at.y + 1) * ROW_HEIGHT;
    const mz_point up[3] = {{middle, top}, {right, bottom}, {left, bottom}};
    const mz_point down[3] = {{left, top}, {right, top}, {middle, bottom}};
    return mz_join_corners(points_up(at) ? up : down, 3, out);
}

static mz_point centre(const mz_grid *grid, mz_cell cell)
{
    maze_xy at = mz_xy_of(grid, cell);
    return (mz_point){(at.x + 1) * HALF_SIDE, (at.y + (points_up(at) ? 2.0 : 1.0) / 3) * ROW_HEIGHT};
}

/* Each strip half a side wide is cut by one slanted edge, with the cell of that number on its right. */
static mz_cell cell_at(const mz_grid *grid, mz_point point)
{
    double across = point.x / HALF_SIDE, down = point.y / ROW_HEIGHT;
    maze_xy at = {(int32_t)across, (int32_t)down};
    double edge = points_up(at) ? 1 - (down - at.y) : down - at.y;
    return mz_lattice_cell(grid, across - at.x < edge ? at.x - 1 : at.x, at.y);
}

static mz_range rows_in(const mz_grid *grid, mz_box box)
{
    return mz_range_within(box.top / ROW_HEIGHT, box.bottom / ROW_HEIGHT, grid->height);
}

static mz_range columns_in(const mz_grid *grid, mz_box box, int row)
{
    (void)row;
    return mz_range_within(box.left / HALF_SIDE - 1, box.right / HALF_SIDE, grid->width);
}

/* A single column would fall apart into pairs. */
const mz_grid_kind mz_triangle_grid = {.name = "triangle",
                                       .edges_per_cell = 2,
                                       .least_width = 2,
                                       .max_side = MZ_MAX_SIDE,
                                       .measure = measure,
                                       .links = links,
                                       .sides = sides,
                                       .centre = centre,
                                       .cell_at = cell_at,
                                       .rows_in = rows_in,
                                       .columns_in = columns_in};
