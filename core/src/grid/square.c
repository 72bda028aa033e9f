/* Unit squares. A cell owns its east edge, 2 * cell, and its south edge, 2 * cell + 1. */
#include "grid/grid.h"

static void measure(mz_grid *grid)
{
    grid->extent = (mz_point){grid->width, grid->height};
}

static int links(const mz_grid *grid, mz_cell cell, mz_link *out)
{
    mz_cell width = (mz_cell)grid->width, x = cell % width;
    out[MZ_NORTH] = (mz_link){cell >= width ? cell - width : MZ_NO_CELL, 2 * (cell - width) + 1};
    out[MZ_EAST] = (mz_link){x + 1 < width ? cell + 1 : MZ_NO_CELL, 2 * cell};
    out[MZ_SOUTH] = (mz_link){cell + width < grid->cells ? cell + width : MZ_NO_CELL, 2 * cell + 1};
    out[MZ_WEST] = (mz_link){x > 0 ? cell - 1 : MZ_NO_CELL, 2 * (cell - 1)};
    return 4;
}

static int sides(const mz_grid *grid, mz_cell cell, mz_side *out)
{
    maze_xy at = mz_xy_of(grid, cell);
    mz_point corners[4] = {{at.x, at.y}, {at.x + 1, at.y}, {at.x + 1, at.y + 1}, {at.x, at.y + 1}};
    return mz_join_corners(corners, 4, out);
}

static mz_point centre(const mz_grid *grid, mz_cell cell)
{
    maze_xy at = mz_xy_of(grid, cell);
    return (mz_point){at.x + 0.5, at.y + 0.5};
}

static mz_cell cell_at(const mz_grid *grid, mz_point point)
{
    return (mz_cell)point.y * (mz_cell)grid->width + (mz_cell)point.x;
}

static mz_range rows_in(const mz_grid *grid, mz_box box)
{
    return mz_range_within(box.top, box.bottom, grid->height);
}

static mz_range columns_in(const mz_grid *grid, mz_box box, int row)
{
    (void)row;
    return mz_range_within(box.left, box.right, grid->width);
}

const mz_grid_kind mz_square_grid = {.name = "square",
                                     .edges_per_cell = 2,
                                     .least_width = 1,
                                     .max_side = MZ_MAX_SIDE,
                                     .measure = measure,
                                     .links = links,
                                     .sides = sides,
                                     .centre = centre,
                                     .cell_at = cell_at,
                                     .rows_in = rows_in,
                                     .columns_in = columns_in};
