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

/* A row's cells reach up between those of the row above, in points. */
MZ_HOT void find_cells(const mz_grid *grid, const double *xs, double y, int count, mz_cell *cells)
{
    int row = (int)(y / ROW_PITCH), odd = row % 2;
    double half_width = (y - row * ROW_PITCH) / RADIUS; /* of a cell at this level, or more */
    for (int i = 0; i < count; i++) {
        double across = xs[i] - 0.5 * odd;
        int column = mz_floor(across);
        double off_centre = across - column - 0.5;
        int above = fabs(off_centre) >= half_width;
        cells[i] = mz_lattice_cell(grid, column + above * (odd - (off_centre < 0)), row - above);
    }
}

static mz_cell cell_at(const mz_grid *grid, mz_point point)
{
    mz_cell cell;
    find_cells(grid, &point.x, point.y, 1, &cell);
    return cell;
}

static void cells_at(const mz_grid *grid, const double *xs, double y, mz_cell *cells)
{
    find_cells(grid, xs, y, MZ_POINTS, cells);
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

/* So many cells' own edges fit a word. */
enum { WORD_CELLS = 21 };

/* A bit for each wall that shows, three to a cell, on `count` cells of a row. They may lie off the grid. */
static mz_word walls_shown(const mz_walls *walls, int left, int y, int count)
{
    const mz_grid *grid = walls->grid;
    int odd = y % 2 != 0;
    if (mz_is_all_floor(walls, left, y, count + 1) &&
        mz_is_all_floor(walls, left + odd - 1, y + 1, count + 1))
        return mz_bits_at(walls->thin, 3 * (size_t)mz_lattice_cell(grid, left, y)) & mz_low_bits(3 * count);
    mz_word shown = 0;
    for (int i = 0, x = left; i < count; i++, x++) {
        mz_cell cell = mz_lattice_cell(grid, x, y);
        const mz_cell beyond[] = {mz_lattice_cell(grid, x + 1, y), mz_lattice_cell(grid, x + odd, y + 1),
                                  mz_lattice_cell(grid, x + odd - 1, y + 1)};
        for (int edge = 0; edge < 3; edge++)
            shown |= (mz_word)mz_wall_shows(walls, cell, beyond[edge], 3 * cell + (uint32_t)edge)
                     << (3 * i + edge);
    }
    return shown;
}

/* No two sides lie in line, so each is drawn alone, by its owner. The rim's owners lie just off the grid. */
static void trace_walls(const mz_walls *walls, mz_box area, const mz_shape_sink *sink)
{
    static const mz_point corners[] = {
        {0.5, -RADIUS / 2}, {0.5, RADIUS / 2}, {0, RADIUS}, {-0.5, RADIUS / 2}};
    const mz_grid *grid = walls->grid;
    mz_range rows = rows_in(grid, area), columns = mz_range_within(area.left - 0.5, area.right, grid->width);
    for (int y = rows.first - 1; rows.first <= rows.last && columns.first <= columns.last && y <= rows.last;
         y++)
        for (int x = columns.first - 1; x <= columns.last + 1; x += WORD_CELLS)
            for (mz_word shown = walls_shown(walls, x, y, mz_min(WORD_CELLS, columns.last + 2 - x)); shown;
                 shown &= shown - 1) {
                int bit = mz_lowest_bit(shown);
                mz_point c = centre_at(x + bit / 3, y);
                const mz_point *ends = &corners[bit % 3];
                sink->line(sink->context, (mz_point){c.x + ends[0].x, c.y + ends[0].y},
                           (mz_point){c.x + ends[1].x, c.y + ends[1].y});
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
    .cells_at = cells_at,
    .rows_in = rows_in,
    .columns_in = columns_in,
    .way_names = way_names,
    .axes = axes,
    .trace_walls = trace_walls,
};
