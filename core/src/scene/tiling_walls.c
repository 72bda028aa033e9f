#include "scene/tilings.h"

#include <math.h>

void mz_pen_lift(mz_side_pen *pen)
{
    if (pen->begun && pen->side.radius > 0)
        pen->sink->arc(pen->sink->context, pen->side);
    else if (pen->begun)
        pen->sink->line(pen->sink->context, pen->side.from, pen->side.to);
    pen->begun = false;
}

void mz_pen_add(mz_side_pen *pen, mz_side side)
{
    if (pen->begun && mz_side_absorb(&pen->side, side))
        return;
    mz_pen_lift(pen);
    pen->side = side;
    pen->begun = true;
}

bool mz_side_absorb(mz_side *side, mz_side next)
{
    const double hair = 1e-7;
    if (side->radius != next.radius || fabs(side->to.x - next.from.x) + fabs(side->to.y - next.from.y) > hair)
        return false;
    mz_point a = {side->to.x - side->from.x, side->to.y - side->from.y},
             b = {next.to.x - next.from.x, next.to.y - next.from.y};
    bool onwards = a.x * b.x + a.y * b.y > 0;
    bool fits = side->radius > 0 ? mz_distance(side->from, next.to) < 1.5 * side->radius
                                 : fabs(a.x * b.y - a.y * b.x) < hair;
    if (onwards && fits)
        side->to = next.to;
    return onwards && fits;
}

static mz_side reversed(mz_side side)
{
    return (mz_side){side.to, side.from, side.radius};
}

/* A negative way counts from the last. */
static bool is_walled(const maze_map *maze, mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, cell, links);
    mz_link link = links[way < 0 ? ways + way : way];
    return mz_wall_shows(maze, cell, link.to, link.edge);
}

static mz_side side_of(const mz_grid *grid, mz_cell cell, int way)
{
    mz_side sides[MZ_MAX_WAYS];
    int ways = grid->kind->sides(grid, cell, sides);
    return sides[way < 0 ? ways + way : way];
}

/* No two sides lie in line, so each is drawn alone, by the earlier of its floor cells. */
void mz_draw_hex_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    mz_scan scan =
        mz_scan_box(&maze->grid, (mz_box){area.left - 1, area.top - 1, area.right + 1, area.bottom});
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        if (!mz_is_floor(maze, cell))
            continue;
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        int ways = mz_links(&maze->grid, cell, links);
        maze->grid.kind->sides(&maze->grid, cell, sides);
        for (int way = 0; way < ways; way++)
            if (!mz_is_floor(maze, links[way].to) ||
                (links[way].to > cell && !mz_link_open(maze, links[way])))
                sink->line(sink->context, sides[way].from, sides[way].to);
    }
}

/* The level sides of every other cell in a row: their tops or their bottoms. */
static void draw_level_walls(const maze_map *maze, mz_range columns, int y, bool tops, mz_side_pen *pen)
{
    for (int x = columns.first + ((columns.first + y) % 2 != tops); x <= columns.last; x += 2) {
        mz_cell cell = mz_lattice_cell(&maze->grid, x, y);
        if (is_walled(maze, cell, tops ? 0 : 1))
            mz_pen_add(pen, tops ? side_of(&maze->grid, cell, 0) : reversed(side_of(&maze->grid, cell, 1)));
    }
}

/* Follows the line through the left side of triangle x,y downwards. x may be one past the last column. */
static void draw_slanting_walls(const maze_map *maze, mz_range columns, int last_row, maze_xy at,
                                mz_side_pen *pen)
{
    bool points_up = (at.x + at.y) % 2 == 0;
    for (; at.y <= last_row && at.x >= columns.first && at.x <= columns.last + 1;
         at.y++, at.x += points_up ? -1 : 1) {
        bool beyond = at.x > columns.last;
        mz_cell cell = mz_lattice_cell(&maze->grid, at.x - beyond, at.y);
        int way = beyond ? points_up : 2;
        if (is_walled(maze, cell, way))
            mz_pen_add(pen,
                       beyond ? side_of(&maze->grid, cell, way) : reversed(side_of(&maze->grid, cell, way)));
    }
}

void mz_draw_triangle_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = &maze->grid;
    mz_range rows = grid->kind->rows_in(grid, area), columns = grid->kind->columns_in(grid, area, 0);
    mz_side_pen pen = {.sink = sink};
    for (int y = rows.first; y <= rows.last && columns.first <= columns.last; y++) {
        if (y == rows.first)
            draw_level_walls(maze, columns, y, true, &pen);
        draw_level_walls(maze, columns, y, false, &pen);
        /* Lines come in at the top, and at the two sides. */
        for (int x = columns.first; x <= columns.last + 1; x++)
            if (y == rows.first || x == ((x + y) % 2 ? columns.first : columns.last + 1))
                draw_slanting_walls(maze, columns, rows.last, (maze_xy){x, y}, &pen);
    }
    mz_pen_lift(&pen);
}

/* Follows the spoke on a cell's anticlockwise side outwards, unless it began further in. */
static void draw_spoke(const maze_map *maze, mz_range rings, maze_xy at, mz_side_pen *pen)
{
    const mz_grid *grid = &maze->grid;
    int split = mz_row_length(grid, at.y) / mz_row_length(grid, at.y - 1);
    if (at.y > mz_max(rings.first, 1) && at.x % split == 0 &&
        is_walled(maze, mz_cell_of(grid, at.x / split, at.y - 1), -1))
        return;
    for (; at.y <= rings.last && is_walled(maze, mz_cell_of(grid, at.x, at.y), -1); at.y++) {
        mz_pen_add(pen, side_of(grid, mz_cell_of(grid, at.x, at.y), -1));
        at.x *= mz_row_length(grid, at.y + 1) / mz_row_length(grid, at.y);
    }
}

void mz_draw_circle_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = &maze->grid;
    mz_side_pen arcs = {.sink = sink}, spokes = {.sink = sink};
    mz_scan scan = mz_scan_box(grid, area);
    mz_range rings = scan.rows;
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        int ways = mz_links(grid, cell, links);
        grid->kind->sides(grid, cell, sides);
        for (int way = 0; way < ways && sides[way].radius > 0; way++)
            if (mz_wall_shows(maze, cell, links[way].to, links[way].edge))
                mz_pen_add(&arcs, sides[way]);
        if (cell > 0 && mz_wall_shows(maze, cell, links[ways - 1].to, links[ways - 1].edge))
            draw_spoke(maze, rings, mz_xy_of(grid, cell), &spokes);
    }
    mz_pen_lift(&arcs);
    mz_pen_lift(&spokes);
}
