/* Floor as strips of cells along a row: far fewer shapes, and fewer seams, than a polygon to a cell. */
#include "scene/draw.h"

enum { MOST_CELLS = 16, MOST_SIDES = MOST_CELLS * MZ_MAX_WAYS };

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

static void finish(strip *run, const mz_shape_sink *sink)
{
    if (run->cells == 0)
        return;
    append(run->upper, &run->upper_count, run->end);
    while (run->lower_count > 0)
        append(run->upper, &run->upper_count, run->lower[--run->lower_count]);
    append(run->upper, &run->upper_count, run->start);
    sink->polygon(sink->context, run->upper, run->upper_count);
    run->cells = run->upper_count = 0;
}

/* `back` and `on` are the ways to the cells before and after it in its row. */
static void extend(strip *run, const mz_side *sides, int ways, int back, int on)
{
    if (run->cells++ == 0)
        run->start = sides[back];
    run->end = sides[on];
    for (int way = (back + 1) % ways; way != on; way = (way + 1) % ways)
        append(run->upper, &run->upper_count, sides[way]);
    for (int way = (back + ways - 1) % ways; way != on; way = (way + ways - 1) % ways)
        run->lower[run->lower_count++] = sides[way];
}

void mz_draw_floor_strips(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = &maze->grid;
    strip run = {0};
    mz_cell next = MZ_NO_CELL;
    mz_scan scan = mz_scan_box(grid, area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        if (!mz_is_floor(maze, cell))
            continue;
        if (cell != next || run.cells == MOST_CELLS)
            finish(&run, sink);
        mz_side sides[MZ_MAX_WAYS];
        int ways = grid->kind->sides(grid, cell, sides);
        int back = cell > scan.row_start ? mz_way_to(grid, cell, cell - 1) : -1;
        int on = cell + 1 < scan.row_start + (mz_cell)scan.row_length ? mz_way_to(grid, cell, cell + 1) : -1;
        bool at_row_end = back < 0 || on < 0;
        if (at_row_end)
            sink->polygon(sink->context, sides, ways);
        else
            extend(&run, sides, ways, back, on);
        next = at_row_end ? MZ_NO_CELL : cell + 1;
    }
    finish(&run, sink);
}
