/* Hexagons with a point at the top, odd rows shifted half a cell to the right.
 * The ways are north-east, east, south-east, south-west, west and north-west. A cell owns the edges of
 * its second, third and fourth. */
#include "grid/outline.h"

#include <math.h>

#define RADIUS 0.57735026918962576451
#define ROW_PITCH (1.5 * RADIUS)

static void measure(mz_grid *grid)
{
    grid->extent =
        (mz_point){grid->width + (grid->height > 1 ? 0.5 : 0), (grid->height - 1) * ROW_PITCH + 2 * RADIUS};
}

static int links(const mz_grid *grid, mz_cell cell, mz_link *out)
{
    int y = (int)(cell / (mz_cell)grid->width), x = (int)(cell % (mz_cell)grid->width), right = x + y % 2;
    mz_cell north_east = mz_lattice_cell(grid, right, y - 1), west = mz_lattice_cell(grid, x - 1, y);
    mz_cell north_west = mz_lattice_cell(grid, right - 1, y - 1);
    out[0] = (mz_link){north_east, 3 * north_east + 2};
    out[1] = (mz_link){mz_lattice_cell(grid, x + 1, y), 3 * cell};
    out[2] = (mz_link){mz_lattice_cell(grid, right, y + 1), 3 * cell + 1};
    out[3] = (mz_link){mz_lattice_cell(grid, right - 1, y + 1), 3 * cell + 2};
    out[4] = (mz_link){west, 3 * west};
    out[5] = (mz_link){north_west, 3 * north_west + 1};
    return 6;
}

static mz_point centre_at(int x, int y)
{
    return (mz_point){x + (y % 2 ? 1.0 : 0.5), RADIUS + y * ROW_PITCH};
}

static mz_point centre(const mz_grid *grid, mz_cell cell)
{
    maze_xy at = mz_xy_of(grid, cell);
    return centre_at(at.x, at.y);
}

static int sides(const mz_grid *grid, mz_cell cell, mz_side *out)
{
    mz_point c = centre(grid, cell);
    const mz_point corners[6] = {{c.x, c.y - RADIUS},           {c.x + 0.5, c.y - RADIUS / 2},
                                 {c.x + 0.5, c.y + RADIUS / 2}, {c.x, c.y + RADIUS},
                                 {c.x - 0.5, c.y + RADIUS / 2}, {c.x - 0.5, c.y - RADIUS / 2}};
    return mz_join_corners(corners, 6, out);
}

/* The nearer of the two centres in the rows above and below the point. */
static mz_cell cell_at(const mz_grid *grid, mz_point point)
{
    int above = mz_floor((point.y - RADIUS) / ROW_PITCH), columns[2];
    double distances[2];
    for (int i = 0; i < 2; i++) {
        columns[i] = mz_floor(point.x - ((above + i) % 2 ? 0.5 : 0));
        distances[i] = mz_distance(point, centre_at(columns[i], above + i));
    }
    int nearer = distances[1] < distances[0];
    return mz_lattice_cell(grid, columns[nearer], above + nearer);
}

static mz_range rows_in(const mz_grid *grid, mz_box box)
{
    return mz_range_within((box.top - RADIUS / 2) / ROW_PITCH, box.bottom / ROW_PITCH, grid->height);
}

static mz_range columns_in(const mz_grid *grid, mz_box box, int row)
{
    double shift = row % 2 ? 0.5 : 0;
    return mz_range_within(box.left - shift, box.right - shift, grid->width);
}

static const char *const way_names[] = {"north-east", "east",       "south-east", "south-west",
                                        "west",       "north-west", NULL};

static void axes(const mz_grid *grid, mz_cell cell, int out[MZ_AXES])
{
    maze_xy at = mz_xy_of(grid, cell);
    out[0] = at.x - at.y / 2;
    out[1] = out[0] + at.y;
    out[2] = at.y;
}

/* No two sides lie in line, so each is drawn alone, by its owner. The rim's owners lie just off the grid. */
static void trace_walls(const mz_walls *walls, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    mz_range rows = rows_in(grid, area), columns = mz_range_within(area.left - 0.5, area.right, grid->width);
    for (int y = rows.first - 1; rows.first <= rows.last && columns.first <= columns.last && y <= rows.last;
         y++)
        for (int x = columns.first - 1; x <= columns.last + 1; x++) {
            mz_cell cell = mz_lattice_cell(grid, x, y);
            int right = x + (y % 2 != 0);
            const mz_cell beyond[] = {mz_lattice_cell(grid, x + 1, y), mz_lattice_cell(grid, right, y + 1),
                                      mz_lattice_cell(grid, right - 1, y + 1)};
            mz_point c = centre_at(x, y);
            const mz_point corners[] = {{c.x + 0.5, c.y - RADIUS / 2},
                                        {c.x + 0.5, c.y + RADIUS / 2},
                                        {c.x, c.y + RADIUS},
                                        {c.x - 0.5, c.y + RADIUS / 2}};
            for (uint32_t edge = 0; edge < 3; edge++)
                if (mz_wall_shows(walls, cell, beyond[edge], 3 * cell + edge))
                    sink->line(sink->context, corners[edge], corners[edge + 1]);
        }
}

const mz_grid_kind mz_hex_grid = {
    .name = "hex",
    .letter = 'h',
    .edges_per_cell = 3,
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
    .trace_walls = trace_walls,
};
