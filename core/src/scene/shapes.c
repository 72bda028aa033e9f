#include "scene/draw.h"

#include <math.h>

/* What the walk over squares looks for stretches of. */
typedef enum feature { FLOOR, SOLID, SOLID_TWO_DEEP } feature;

/* The stretches of a feature, along rows or down columns. */
typedef struct stretches {
    const maze_map *maze;
    feature feature;
    bool down;
    mz_range lanes, span;
    int next;
    maze_xy first, last; /* of the latest stretch */
} stretches;

static bool is_solid(const maze_map *maze, int x, int y)
{
    mz_cell cell = mz_lattice_cell(&maze->grid, x, y);
    return mz_is_inside(maze, cell) && !mz_is_floor(maze, cell);
}

static maze_xy place_of(const stretches *walk, int along)
{
    return walk->down ? (maze_xy){walk->lanes.first, along} : (maze_xy){along, walk->lanes.first};
}

static bool has_feature(const stretches *walk, maze_xy at)
{
    switch (walk->feature) {
    case FLOOR:
        return mz_is_floor(walk->maze, mz_lattice_cell(&walk->maze->grid, at.x, at.y));
    case SOLID:
        return is_solid(walk->maze, at.x, at.y);
    default:
        return is_solid(walk->maze, at.x, at.y) && is_solid(walk->maze, at.x, at.y + 1);
    }
}

static stretches stretches_of(const maze_map *maze, mz_box area, feature wanted, bool down)
{
    mz_range columns = mz_range_within(area.left, area.right, maze->grid.width);
    mz_range rows = mz_range_within(area.top, area.bottom, maze->grid.height);
    stretches walk = {.maze = maze,
                      .feature = wanted,
                      .down = down,
                      .lanes = down ? columns : rows,
                      .span = down ? rows : columns};
    walk.next = walk.span.first;
    return walk;
}

static bool next_stretch(stretches *walk)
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
        for (stretches stretch = stretches_of(maze, area, layer == MZ_FLOOR_CELLS ? FLOOR : SOLID, false);
             next_stretch(&stretch);)
            sink->box(sink->context,
                      (mz_box){stretch.first.x, stretch.first.y, stretch.last.x + 1, stretch.last.y + 1});
    } else if (layer == MZ_FLOOR_CELLS) {
        mz_draw_floor_strips(maze, area, sink);
    }
}

void mz_draw_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink)
{
    mz_walls walls = mz_walls_of(maze);
    maze->grid.kind->trace_walls(&walls, area, sink);
}

void mz_draw_chords(mz_side side, mz_point hub, double scale, const mz_shape_sink *sink)
{
    int chords = side.radius > 0 ? 1 + (int)(mz_distance(side.from, side.to) / sqrt(side.radius / scale)) : 1;
    mz_point from = side.from;
    for (int i = 1; i < chords; i++) {
        double share = (double)i / chords;
        mz_point to = {side.from.x + (side.to.x - side.from.x) * share,
                       side.from.y + (side.to.y - side.from.y) * share};
        double stretch = side.radius / mz_distance(hub, to);
        to = (mz_point){hub.x + (to.x - hub.x) * stretch, hub.y + (to.y - hub.y) * stretch};
        sink->line(sink->context, from, to);
        from = to;
    }
    sink->line(sink->context, from, side.to);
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
    for (stretches stretch = stretches_of(maze, area, SOLID, false); next_stretch(&stretch);)
        if (stretch.first.x < stretch.last.x || is_alone(maze, stretch.first))
            sink->line(sink->context, middle_of(stretch.first), middle_of(stretch.last));
    for (stretches stretch = stretches_of(maze, area, SOLID, true); next_stretch(&stretch);)
        if (stretch.first.y < stretch.last.y)
            sink->line(sink->context, middle_of(stretch.first), middle_of(stretch.last));
    for (stretches stretch = stretches_of(maze, area, SOLID_TWO_DEEP, false); next_stretch(&stretch);)
        if (stretch.first.x < stretch.last.x)
            sink->box(sink->context, (mz_box){stretch.first.x + 0.5, stretch.first.y + 0.5,
                                              stretch.last.x + 0.5, stretch.last.y + 1.5});
}
