/* The numbers and waits on a route, and what they share with its lines. */
#ifndef MZ_ROUTE_LABELS_H
#define MZ_ROUTE_LABELS_H

#include "scene/lanes.h"
#include "scene/route_painting.h"

/* A label keeps clear of so many before it. Older ones are seldom near. */
enum { MZ_RECENT_LABELS = 64 };

typedef struct mz_route_drawing {
    const mz_scene *scene;
    const maze_map *maze;
    const maze_route *route;
    mz_route_parts parts;
    mz_lanes lanes;
    mz_point labels[MZ_RECENT_LABELS];
    size_t label_count;
} mz_route_drawing;

/* Some moves of a route, and how they are drawn. */
typedef struct mz_leg {
    size_t first_move, end_move;
    size_t first, last; /* in the track */
    mz_pen pen;
    double head; /* the length of its arrowheads */
} mz_leg;

static inline mz_cell mz_track_cell(const mz_route_drawing *job, size_t index)
{
    return job->route->track.items[index] & ~MZ_BY_JUMP;
}

static inline mz_point mz_point_on(const mz_route_drawing *job, mz_side line, double share)
{
    mz_point point = mz_between(line.from, line.to, share), hub = mz_middle(&job->route->grid);
    return line.radius > 0 ? mz_between(hub, point, line.radius / mz_distance(hub, point)) : point;
}

static inline bool mz_is_occupied(const mz_route_drawing *job, mz_cell cell)
{
    return cell == job->maze->start || mz_fixture_at(job->maze, cell) ||
           mz_item_at(job->maze, cell, MZ_ACTOR);
}

/* At the leg's start, after each jump, and now and then along it. */
void mz_paint_leg_numbers(mz_route_drawing *job, const mz_leg *shown, size_t number);
void mz_paint_waits(mz_route_drawing *job, const mz_leg *shown);

#endif
