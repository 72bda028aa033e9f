#include "grid/grid.h"

#include <math.h>
#include <string.h>

static const mz_grid_kind *const kinds[] = {&mz_square_grid, &mz_hex_grid, &mz_triangle_grid,
                                            &mz_circle_grid};

const mz_grid_kind *mz_grid_kind_at(size_t index)
{
    return index < MZ_COUNT(kinds) ? kinds[index] : NULL;
}

const char *mz_grid_name_at(size_t index)
{
    return index < MZ_COUNT(kinds) ? kinds[index]->name : NULL;
}

const mz_grid_kind *mz_grid_kind_named(const char *name)
{
    for (size_t i = 0; name && i < MZ_COUNT(kinds); i++)
        if (strcmp(kinds[i]->name, name) == 0)
            return kinds[i];
    return NULL;
}

mz_grid mz_grid_make(const mz_grid_kind *kind, int width, int height)
{
    mz_grid grid = {
        .kind = kind, .width = width, .height = height, .cells = (uint32_t)width * (uint32_t)height};
    kind->measure(&grid);
    return grid;
}

mz_cell mz_row_start(const mz_grid *grid, int row)
{
    return grid->kind->row_start ? grid->kind->row_start(row) : (mz_cell)row * (mz_cell)grid->width;
}

int mz_row_length(const mz_grid *grid, int row)
{
    return (int)(mz_row_start(grid, row + 1) - mz_row_start(grid, row));
}

maze_xy mz_xy_of(const mz_grid *grid, mz_cell cell)
{
    int row = grid->kind->row_of ? grid->kind->row_of(cell) : (int)(cell / (mz_cell)grid->width);
    return (maze_xy){(int32_t)(cell - mz_row_start(grid, row)), row};
}

mz_cell mz_cell_of(const mz_grid *grid, int x, int y)
{
    if (x < 0 || y < 0 || y >= grid->height || x >= mz_row_length(grid, y))
        return MZ_NO_CELL;
    return mz_row_start(grid, y) + (mz_cell)x;
}

mz_cell mz_cell_at(const mz_grid *grid, mz_point point)
{
    bool within = point.x >= 0 && point.y >= 0 && point.x < grid->extent.x && point.y < grid->extent.y;
    return within ? grid->kind->cell_at(grid, point) : MZ_NO_CELL;
}

void mz_cells_at(const mz_grid *grid, const double *xs, double y, mz_cell *cells)
{
    if (grid->kind->cells_at && y >= 0 && y < grid->extent.y)
        grid->kind->cells_at(grid, xs, y, cells);
    else
        for (int i = 0; i < MZ_POINTS; i++)
            cells[i] = mz_cell_at(grid, (mz_point){xs[i], y});
}

int mz_way_to(const mz_grid *grid, mz_cell from, mz_cell to)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = mz_links(grid, from, links) - 1; way >= 0; way--)
        if (links[way].to == to)
            return way;
    return -1;
}

const char *mz_way_name(const mz_grid *grid, mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    if (way < 0 || way >= mz_links(grid, cell, links))
        return NULL;
    return grid->kind->way_names[grid->kind->name_of_way ? grid->kind->name_of_way(grid, cell, way) : way];
}

mz_side mz_step_line(const mz_grid *grid, mz_cell from, mz_cell to)
{
    int ring = grid->kind->in_rings ? grid->kind->row_of(from) : 0;
    double radius = ring > 0 && ring == grid->kind->row_of(to) ? ring + 0.5 : 0;
    return (mz_side){mz_centre(grid, from), mz_centre(grid, to), radius};
}

mz_point mz_side_middle(const mz_grid *grid, mz_side side)
{
    mz_point middle = {(side.from.x + side.to.x) / 2, (side.from.y + side.to.y) / 2};
    if (side.radius == 0)
        return middle;
    mz_point hub = mz_middle(grid);
    double stretch = side.radius / mz_distance(hub, middle);
    return (mz_point){hub.x + (middle.x - hub.x) * stretch, hub.y + (middle.y - hub.y) * stretch};
}

mz_point mz_way_direction(const mz_grid *grid, mz_cell cell, int way)
{
    mz_side sides[MZ_MAX_WAYS];
    grid->kind->sides(grid, cell, sides);
    mz_point from = mz_centre(grid, cell), to = mz_side_middle(grid, sides[way]);
    double length = mz_distance(from, to);
    return (mz_point){(to.x - from.x) / length, (to.y - from.y) / length};
}

int mz_join_corners(const mz_point *corners, int count, mz_side *sides)
{
    for (int way = 0; way < count; way++)
        sides[way] = (mz_side){corners[way], corners[way + 1 < count ? way + 1 : 0], 0};
    return count;
}

mz_range mz_range_within(double low, double high, int count)
{
    return (mz_range){(int)fmin(fmax(floor(low), 0), count), (int)fmax(fmin(floor(high), count - 1), -1)};
}

mz_scan mz_scan_box(const mz_grid *grid, mz_box box)
{
    return (mz_scan){.grid = grid, .box = box, .rows = grid->kind->rows_in(grid, box), .columns = {0, -1}};
}

mz_cell mz_scan_next(mz_scan *scan)
{
    while (scan->columns.first > scan->columns.last) {
        if (scan->rows.first > scan->rows.last)
            return MZ_NO_CELL;
        int row = scan->rows.first++;
        scan->columns = scan->grid->kind->columns_in(scan->grid, scan->box, row);
        scan->row_start = mz_row_start(scan->grid, row);
        scan->row_length = mz_row_length(scan->grid, row);
    }
    int column = scan->columns.first++;
    return scan->row_start + (mz_cell)(column < scan->row_length ? column : column - scan->row_length);
}
