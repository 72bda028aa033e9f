/* Unit squares. A cell owns its east edge, 2 * cell, and its south edge, 2 * cell + 1. */
#include "grid/outline.h"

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

static const char *const way_names[] = {"north", "east", "south", "west", NULL};

static void axes(const mz_grid *grid, mz_cell cell, int out[MZ_AXES])
{
    maze_xy at = mz_xy_of(grid, cell);
    out[0] = at.x;
    out[1] = at.y;
    out[2] = 0;
}

/* The walls on one line of the lattice: above a row, or if `upright` left of a column. */
static void trace_line(const mz_walls *walls, int line, mz_range span, bool upright,
                       const mz_shape_sink *sink)
{
    for (int along = span.first, first = along; along <= span.last + 1; along++) {
        if (along <= span.last && (upright ? mz_square_wall_shows(walls, line - 1, along, false)
                                           : mz_square_wall_shows(walls, along, line - 1, true)))
            continue;
        if (first < along && upright)
            sink->line(sink->context, (mz_point){line, first}, (mz_point){line, along});
        else if (first < along)
            sink->line(sink->context, (mz_point){first, line}, (mz_point){along, line});
        first = along + 1;
    }
}

static void trace_walls(const mz_walls *walls, mz_box area, const mz_shape_sink *sink)
{
    mz_range rows = rows_in(walls->grid, area), columns = columns_in(walls->grid, area, 0);
    if (rows.first > rows.last || columns.first > columns.last)
        return;
    for (int y = rows.first; y <= rows.last + 1; y++)
        trace_line(walls, y, columns, false, sink);
    for (int x = columns.first; x <= columns.last + 1; x++)
        trace_line(walls, x, rows, true, sink);
}

const mz_grid_kind mz_square_grid = {
    .name = "square",
    .letter = 's',
    .edges_per_cell = 2,
    .least_width = 1,
    .max_side = MZ_MAX_SIDE,
    .straight_lines = true,
    .symbol_size = 0.65,
    .measure = measure,
    .links = links,
    .sides = sides,
    .centre = centre,
    .cell_at = cell_at,
    .rows_in = rows_in,
    .columns_in = columns_in,
    .way_names = way_names,
    .axes = axes,
    .one_axis_a_step = true,
    .trace_walls = trace_walls,
};
