#include "page/gateways.h"

#include <math.h>

#define SLACK 1e-6

/* Of the sides that face out of the maze, the one that points most nearly along `wish`. */
static void add_gateway(const maze_map *maze, mz_cell cell, mz_point wish, mz_gateways *gateways)
{
    if (cell == MZ_NO_CELL || gateways->count == MZ_MAX_GATEWAYS || mz_gateway_of(gateways, cell))
        return;
    mz_link links[MZ_MAX_WAYS];
    mz_side sides[MZ_MAX_WAYS];
    maze->grid.kind->sides(&maze->grid, cell, sides);
    double best = -INFINITY;
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        mz_point outwards = mz_way_direction(&maze->grid, cell, way);
        double fit = outwards.x * wish.x + outwards.y * wish.y;
        if (!mz_is_inside(maze, links[way].to) && fit > best) {
            best = fit;
            gateways->at[gateways->count] =
                (mz_gateway){cell, sides[way], mz_side_middle(&maze->grid, sides[way]), outwards};
        }
    }
    gateways->count += best > -INFINITY;
}

/* Where things slide or chase, a gap would seem to be a way to go, and the mouse must be seen in its cell. */
static bool must_stay_closed(const maze_map *maze)
{
    return mz_items_of_kind(maze, MZ_ICE) + mz_items_of_kind(maze, MZ_CRATE) +
               mz_items_of_kind(maze, MZ_CAT) >
           0;
}

void mz_find_gateways(const maze_map *maze, mz_gateways *gateways)
{
    gateways->count = 0;
    if (must_stay_closed(maze))
        return;
    add_gateway(maze, maze->start, (mz_point){-0.5, -1}, gateways);
    for (size_t i = 0; !maze->details.gather && i < maze->item_count; i++)
        if (maze->items[i].kind == MZ_EXIT)
            add_gateway(maze, maze->items[i].cell, (mz_point){0.5, 1}, gateways);
}

const mz_gateway *mz_gateway_of(const mz_gateways *gateways, mz_cell cell)
{
    for (int i = 0; i < gateways->count; i++)
        if (gateways->at[i].cell == cell)
            return &gateways->at[i];
    return NULL;
}

typedef struct cutter {
    const mz_gateways *gateways;
    const mz_shape_sink *sink;
    mz_point hub;
} cutter;

static double turn_between(mz_point hub, mz_point a, mz_point b)
{
    return remainder(atan2(b.y - hub.y, b.x - hub.x) - atan2(a.y - hub.y, a.x - hub.x), 2 * MZ_PI);
}

/* How far along a wall a point lies, from 0 to 1; or -1 if it is not on it. */
static double place_on(const cutter *cutter, mz_side wall, mz_point point)
{
    double place = 0, aside = 0;
    if (wall.radius != 0) {
        place = turn_between(cutter->hub, wall.from, point) / turn_between(cutter->hub, wall.from, wall.to);
        aside = mz_distance(cutter->hub, point) - wall.radius;
    } else {
        double x = wall.to.x - wall.from.x, y = wall.to.y - wall.from.y,
               length = mz_distance(wall.from, wall.to);
        place = ((point.x - wall.from.x) * x + (point.y - wall.from.y) * y) / (length * length);
        aside = ((point.x - wall.from.x) * y - (point.y - wall.from.y) * x) / length;
    }
    return fabs(aside) < SLACK && place > -SLACK && place < 1 + SLACK ? fmax(place, 0) : -1;
}

static void emit(const cutter *cutter, mz_side wall)
{
    if (mz_distance(wall.from, wall.to) < SLACK)
        return;
    if (wall.radius != 0)
        cutter->sink->arc(cutter->sink->context, wall);
    else
        cutter->sink->line(cutter->sink->context, wall.from, wall.to);
}

/* Emits the wall up to its first gateway, and goes on from that gateway's far side. */
static void cut_wall(void *context, mz_side wall)
{
    const cutter *cutter = context;
    while (mz_distance(wall.from, wall.to) > SLACK) {
        const mz_gateway *first = NULL;
        double nearest = 2;
        for (int i = 0; i < cutter->gateways->count; i++) {
            double place = place_on(cutter, wall, cutter->gateways->at[i].middle);
            if (place > SLACK && place < fmin(nearest, 1 - SLACK)) {
                nearest = place;
                first = &cutter->gateways->at[i];
            }
        }
        if (!first)
            break;
        bool same_way = mz_distance(wall.from, first->side.from) < mz_distance(wall.from, first->side.to);
        emit(cutter, (mz_side){wall.from, same_way ? first->side.from : first->side.to, wall.radius});
        wall.from = same_way ? first->side.to : first->side.from;
    }
    emit(cutter, wall);
}

static void cut_line(void *context, mz_point from, mz_point to)
{
    cut_wall(context, (mz_side){from, to, 0});
}

void mz_draw_paper_walls(const maze_map *maze, mz_box area, const mz_gateways *gateways,
                         const mz_shape_sink *sink)
{
    cutter cutter = {gateways, sink, {maze->grid.extent.x / 2, maze->grid.extent.y / 2}};
    const mz_shape_sink cut = {.context = &cutter, .line = cut_line, .arc = cut_wall};
    mz_draw_walls(maze, area, &cut);
    if (maze->blocks)
        maze->grid.kind->trace_walls(&(mz_walls){&maze->grid, maze->outside, NULL}, area, &cut);
}
