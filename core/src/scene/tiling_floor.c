/* Floor as strips of cells along a row: far fewer shapes, and fewer seams, than a polygon to a cell. */
#include "scene/painting.h"

enum { MOST_CELLS = 16, MOST_SIDES = MOST_CELLS * MZ_MAX_WAYS };

/* In maze units. */
enum { LEAST_PATCH = 6 };

/* Its outline is `upper`, `end`, then `lower` from last to first, and `start`. */
typedef struct strip {
    int cells, upper_count, lower_count;
    mz_side upper[MOST_SIDES], lower[MOST_SIDES], start, end;
} strip;

static void append(mz_side *sides, int *count, mz_side side)
{
    if (*count == 0 || !mz_side_absorb(&sides[*count - 1], side))
        sides[(*count)++] = side;
}

static void finish(strip *current, const mz_shape_sink *sink)
{
    if (current->cells == 0)
        return;
    append(current->upper, &current->upper_count, current->end);
    while (current->lower_count > 0)
        append(current->upper, &current->upper_count, current->lower[--current->lower_count]);
    append(current->upper, &current->upper_count, current->start);
    sink->polygon(sink->context, current->upper, current->upper_count);
    current->cells = current->upper_count = 0;
}

/* `back` and `on` are the ways to the cells before and after it in its row. */
static void extend(strip *current, const mz_side *sides, int ways, int back, int on)
{
    if (current->cells++ == 0)
        current->start = sides[back];
    current->end = sides[on];
    for (int way = (back + 1) % ways; way != on; way = (way + 1) % ways)
        append(current->upper, &current->upper_count, sides[way]);
    for (int way = (back + ways - 1) % ways; way != on; way = (way + ways - 1) % ways)
        current->lower[current->lower_count++] = sides[way];
}

void mz_draw_floor_strips(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = &maze->grid;
    strip current = {0};
    mz_cell next = MZ_NO_CELL;
    mz_scan scan = mz_scan_box(grid, area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        if (!mz_is_floor(maze, cell))
            continue;
        if (cell != next || current.cells == MOST_CELLS)
            finish(&current, sink);
        mz_side sides[MZ_MAX_WAYS];
        int ways = grid->kind->sides(grid, cell, sides);
        int back = cell > scan.row_start ? mz_way_to(grid, cell, cell - 1) : -1;
        int on = cell + 1 < scan.row_start + (mz_cell)scan.row_length ? mz_way_to(grid, cell, cell + 1) : -1;
        bool at_row_end = back < 0 || on < 0;
        if (at_row_end)
            sink->polygon(sink->context, sides, ways);
        else
            extend(&current, sides, ways, back, on);
        next = at_row_end ? MZ_NO_CELL : cell + 1;
    }
    finish(&current, sink);
}

mz_floor_share mz_floor_in(const maze_map *maze, mz_box box)
{
    const mz_grid *grid = &maze->grid;
    bool floor = false, other = false;
    for (int corner = 0; corner < 4; corner++)
        other |= mz_cell_at(grid, (mz_point){corner % 2 ? box.right : box.left,
                                             corner / 2 ? box.bottom : box.top}) == MZ_NO_CELL;
    mz_range rows = grid->kind->rows_in(grid, box);
    for (int row = rows.first; row <= rows.last && !(floor && other); row++) {
        mz_range columns = grid->kind->columns_in(grid, box, row);
        mz_cell start = mz_row_start(grid, row);
        for (int length = mz_row_length(grid, row); columns.first <= columns.last;) {
            int x = columns.first % length,
                count = mz_min(mz_min(columns.last + 1 - columns.first, length - x), 63);
            mz_word solid = mz_bits_at(maze->solid, start + (mz_cell)x) & mz_low_bits(count);
            floor |= solid != mz_low_bits(count);
            other |= solid != 0;
            columns.first += count;
        }
    }
    return !floor ? MZ_NO_FLOOR : other ? MZ_SOME_FLOOR : MZ_ALL_FLOOR;
}

void mz_draw_floor_patches(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    mz_floor_share share = mz_floor_in(maze, mz_box_grown(area, 1));
    double width = area.right - area.left, height = area.bottom - area.top;
    if (share == MZ_ALL_FLOOR) {
        sink->box(sink->context, area);
    } else if (share == MZ_SOME_FLOOR && fmax(width, height) <= LEAST_PATCH) {
        mz_draw_floor_strips(maze, area, sink);
    } else if (share == MZ_SOME_FLOOR) {
        mz_box other = area;
        if (width > height)
            area.right = other.left += width / 2;
        else
            area.bottom = other.top += height / 2;
        mz_draw_floor_patches(maze, area, sink);
        mz_draw_floor_patches(maze, other, sink);
    }
}
