#include "scene/tilings.h"

/* What the walk over squares looks for runs of. */
typedef enum feature { FLOOR, SOLID, SOLID_TWO_DEEP, WALL_NORTH, WALL_WEST } feature;

/* The runs of a feature, along rows or down columns. */
typedef struct runs {
    const maze_map *maze;
    feature feature;
    bool down;
    mz_range lanes, span;
    int next;
    maze_xy first, last; /* of the latest run */
} runs;

static bool is_solid(const maze_map *maze, int x, int y)
{
    mz_cell cell = mz_lattice_cell(&maze->grid, x, y);
    return mz_is_inside(maze, cell) && !mz_is_floor(maze, cell);
}

static maze_xy place_of(const runs *walk, int along)
{
    return walk->down ? (maze_xy){walk->lanes.first, along} : (maze_xy){along, walk->lanes.first};
}

static bool has_feature(const runs *walk, maze_xy at)
{
    switch (walk->feature) {
    case FLOOR:
        return mz_is_floor(walk->maze, mz_lattice_cell(&walk->maze->grid, at.x, at.y));
    case SOLID:
        return is_solid(walk->maze, at.x, at.y);
    case SOLID_TWO_DEEP:
        return is_solid(walk->maze, at.x, at.y) && is_solid(walk->maze, at.x, at.y + 1);
    case WALL_NORTH:
        return mz_square_wall_shows(walk->maze, at.x, at.y - 1, true);
    default:
        return mz_square_wall_shows(walk->maze, at.x - 1, at.y, false);
    }
}

static runs runs_of(const maze_map *maze, mz_box area, feature wanted, bool down)
{
    mz_range columns = mz_range_within(area.left, area.right, maze->grid.width);
    mz_range rows = mz_range_within(area.top, area.bottom, maze->grid.height);
    runs walk = {.maze = maze,
                 .feature = wanted,
                 .down = down,
                 .lanes = down ? columns : rows,
                 .span = down ? rows : columns};
    walk.next = walk.span.first;
    if (wanted == WALL_NORTH || wanted == WALL_WEST)
        walk.lanes.last += walk.lanes.first <= walk.lanes.last; /* the far side of the last cells */
    return walk;
}

static bool next_run(runs *walk)
{
    for (; walk->lanes.first <= walk->lanes.last; walk->lanes.first++, walk->next = walk->span.first) {
        while (walk->next <= walk->span.last && !has_feature(walk, place_of(walk, walk->next)))
            walk->next++;
        if (walk->next > walk->span.last)
            continue;
        walk->first = place_of(walk, walk->next);
        do
            walk->last = place_of(walk, walk->next++);
        while (walk->next <= walk->span.last && has_feature(walk, place_of(walk, walk->next)));
        return true;
    }
    return false;
}

void mz_draw_cells(const maze_map *maze, mz_box area, mz_cell_set layer, const mz_shape_sink *sink)
{
    if (mz_is_square(&maze->grid)) {
        for (runs run = runs_of(maze, area, layer == MZ_FLOOR_CELLS ? FLOOR : SOLID, false); next_run(&run);)
            sink->box(sink->context, (mz_box){run.first.x, run.first.y, run.last.x + 1, run.last.y + 1});
    } else if (layer == MZ_FLOOR_CELLS) {
        mz_draw_floor_strips(maze, area, sink);
    }
}

void mz_draw_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    if (mz_is_square(&maze->grid)) {
        for (int down = 0; down < 2; down++)
            for (runs run = runs_of(maze, area, down ? WALL_WEST : WALL_NORTH, down); next_run(&run);)
                sink->line(sink->context, (mz_point){run.first.x, run.first.y},
                           (mz_point){run.last.x + !down, run.last.y + down});
    } else if (maze->grid.kind == &mz_triangle_grid) {
        mz_draw_triangle_walls(maze, area, sink);
    } else if (maze->grid.kind == &mz_circle_grid) {
        mz_draw_circle_walls(maze, area, sink);
    } else {
        mz_draw_hex_walls(maze, area, sink);
    }
}

static mz_point middle_of(maze_xy at)
{
    return (mz_point){at.x + 0.5, at.y + 0.5};
}

static bool is_alone(const maze_map *maze, maze_xy at)
{
    return !is_solid(maze, at.x, at.y - 1) && !is_solid(maze, at.x, at.y + 1);
}

void mz_draw_skeleton(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    for (runs run = runs_of(maze, area, SOLID, false); next_run(&run);)
        if (run.first.x < run.last.x || is_alone(maze, run.first))
            sink->line(sink->context, middle_of(run.first), middle_of(run.last));
    for (runs run = runs_of(maze, area, SOLID, true); next_run(&run);)
        if (run.first.y < run.last.y)
            sink->line(sink->context, middle_of(run.first), middle_of(run.last));
    for (runs run = runs_of(maze, area, SOLID_TWO_DEEP, false); next_run(&run);)
        if (run.first.x < run.last.x)
            sink->box(sink->context,
                      (mz_box){run.first.x + 0.5, run.first.y + 0.5, run.last.x + 0.5, run.last.y + 1.5});
}
