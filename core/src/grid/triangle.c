/* Triangles that point up where x + y is even, and down between those.
 * The ways of one that points up are right, down and left; of the other, up, right and left. A cell owns
 * its right edge and, if it has one, its bottom edge. */
#include "grid/outline.h"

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

static const char *const way_names[] = {"north", "east", "south", "west", NULL};

static int name_of_way(const mz_grid *grid, mz_cell cell, int way)
{
    static const int pointing_up[] = {MZ_EAST, MZ_SOUTH, MZ_WEST},
                     pointing_down[] = {MZ_NORTH, MZ_EAST, MZ_WEST};
    return (points_up(mz_xy_of(grid, cell)) ? pointing_up : pointing_down)[way];
}

/* Each numbers the strips of triangles that run in one of the three directions. */
static void axes(const mz_grid *grid, mz_cell cell, int out[MZ_AXES])
{
    maze_xy at = mz_xy_of(grid, cell);
    out[0] = (at.x + at.y) / 2;
    out[1] = (at.x - at.y + 1 + 2 * grid->height) / 2;
    out[2] = at.y;
}

/* Corners are counted in half sides across, and in rows down. */
static void draw_between(maze_xy from, maze_xy to, const mz_shape_sink *sink)
{
    if (from.x != to.x)
        sink->line(sink->context, (mz_point){from.x * HALF_SIDE, from.y * ROW_HEIGHT},
                   (mz_point){to.x * HALF_SIDE, to.y * ROW_HEIGHT});
}

/* The level sides of every other cell in a row: their tops or their bottoms. */
static void draw_level_walls(const mz_walls *walls, mz_range columns, int y, bool tops,
                             const mz_shape_sink *sink)
{
    maze_xy at = {columns.first + ((columns.first + y) % 2 != tops), y + !tops}, from = at;
    for (; at.x <= columns.last; at.x += 2) {
        mz_cell above = mz_lattice_cell(walls->grid, at.x, at.y - 1);
        if (mz_wall_shows(walls, above, mz_lattice_cell(walls->grid, at.x, at.y), 2 * above + 1))
            continue;
        draw_between(from, at, sink);
        from.x = at.x + 2;
    }
    draw_between(from, at, sink);
}

/* Follows the line through the left side of triangle x,y downwards. x may be one past the last column. */
static void draw_slanting_walls(const mz_walls *walls, mz_range columns, int last_row, maze_xy at,
                                const mz_shape_sink *sink)
{
    int up = points_up(at), step = up ? -1 : 1;
    maze_xy from = {at.x + up, at.y};
    for (; at.y <= last_row && at.x >= columns.first && at.x <= columns.last + 1; at.y++, at.x += step) {
        mz_cell left = mz_lattice_cell(walls->grid, at.x - 1, at.y);
        if (mz_wall_shows(walls, left, mz_lattice_cell(walls->grid, at.x, at.y), 2 * left))
            continue;
        draw_between(from, (maze_xy){at.x + up, at.y}, sink);
        from = (maze_xy){at.x + up + step, at.y + 1};
    }
    draw_between(from, (maze_xy){at.x + up, at.y}, sink);
}

static void trace_walls(const mz_walls *walls, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    mz_range rows = rows_in(grid, area), columns = columns_in(grid, area, 0);
    for (int y = rows.first; y <= rows.last && columns.first <= columns.last; y++) {
        if (y == rows.first)
            draw_level_walls(walls, columns, y, true, sink);
        draw_level_walls(walls, columns, y, false, sink);
        /* Lines come in at the top, and at the two sides. */
        for (int x = columns.first; x <= columns.last + 1; x++)
            if (y == rows.first || x == ((x + y) % 2 ? columns.first : columns.last + 1))
                draw_slanting_walls(walls, columns, rows.last, (maze_xy){x, y}, sink);
    }
}

/* A single column would fall apart into pairs. */
const mz_grid_kind mz_triangle_grid = {
    .name = "triangle",
    .letter = 't',
    .edges_per_cell = 2,
    .least_width = 2,
    .max_side = MZ_MAX_SIDE,
    .symbol_size = 0.55,
    .extra_reach = 0.12,
    .measure = measure,
    .links = links,
    .sides = sides,
    .centre = centre,
    .cell_at = cell_at,
    .rows_in = rows_in,
    .columns_in = columns_in,
    .way_names = way_names,
    .name_of_way = name_of_way,
    .axes = axes,
    .one_axis_a_step = true,
    .trace_walls = trace_walls,
};
