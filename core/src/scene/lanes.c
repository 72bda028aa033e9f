#include "scene/lanes.h"

#include "scene/painting.h"

#define WIDEST_LANE 0.24
/* The cosine of an angle past which a route has turned, and not merely bent. */
#define LEAST_STRAIGHTNESS 0.8

/* The lanes in use from one cell to another. A free slot has the same two. */
typedef struct passage {
    mz_cell from, to;
    unsigned lanes;
} passage;

typedef struct passage_table {
    passage *slots;
    size_t size; /* a power of two */
} passage_table;

static passage *passage_into(const passage_table *table, const uint32_t *track, size_t index)
{
    mz_cell from = track[index - 1] & ~MZ_BY_JUMP, to = track[index];
    for (size_t slot = (size_t)mz_hash_add(from, to);; slot++) {
        passage *found = &table->slots[slot & (table->size - 1)];
        if (found->from == found->to)
            *found = (passage){from, to, 0};
        if (found->from == from && found->to == to)
            return found;
    }
}

static mz_point right_of(mz_point direction)
{
    return (mz_point){-direction.y, direction.x};
}

static double dot(mz_point a, mz_point b)
{
    return a.x * b.x + a.y * b.y;
}

static mz_point unit_towards(mz_point from, mz_point to)
{
    double length = fmax(mz_distance(from, to), 1e-9);
    return (mz_point){(to.x - from.x) / length, (to.y - from.y) / length};
}

mz_point mz_line_direction(const mz_grid *grid, mz_side line, bool at_end)
{
    mz_point chord = unit_towards(line.from, line.to);
    if (line.radius <= 0)
        return chord;
    mz_point tangent = right_of(unit_towards(mz_middle(grid), at_end ? line.to : line.from));
    return dot(tangent, chord) >= 0 ? tangent : (mz_point){-tangent.x, -tangent.y};
}

static mz_side step_into(const maze_route *route, size_t index)
{
    return mz_step_line(&route->grid, route->track.items[index - 1] & ~MZ_BY_JUMP, route->track.items[index]);
}

static mz_point direction_of(const maze_route *route, size_t index, bool at_end)
{
    return mz_line_direction(&route->grid, step_into(route, index), at_end);
}

static size_t end_of_stretch(const maze_route *route, size_t index)
{
    while (mz_is_step(route, index + 1) &&
           dot(direction_of(route, index, true), direction_of(route, index + 1, false)) > LEAST_STRAIGHTNESS)
        index++;
    return index;
}

/* Returns the outermost lane in use. */
static int fill_lanes(const mz_lanes *lanes, const passage_table *table)
{
    const maze_route *route = lanes->route;
    int outermost = 0;
    for (size_t first = 1; first < route->track.count;) {
        if (!mz_is_step(route, first)) {
            first++;
            continue;
        }
        size_t last = end_of_stretch(route, first);
        unsigned used = 0;
        for (size_t i = first; i <= last; i++)
            used |= passage_into(table, route->track.items, i)->lanes;
        int lane = 0;
        while (lane < MZ_MOST_LANES - 1 && (used >> lane & 1))
            lane++;
        for (; first <= last; first++) {
            passage_into(table, route->track.items, first)->lanes |= 1U << lane;
            lanes->of_step[first] = (uint8_t)lane;
        }
        outermost = mz_max(outermost, lane);
    }
    return outermost;
}

mz_lanes mz_choose_lanes(const maze_route *route, double width)
{
    passage_table table = {.size = (size_t)2 << mz_bit_length(route->track.count)};
    table.slots = mz_allocate(table.size, sizeof *table.slots);
    mz_lanes lanes = {route, table.slots ? mz_allocate(route->track.count, 1) : NULL, 0};
    if (lanes.of_step)
        lanes.spacing = fmin(WIDEST_LANE, width / (2 * (fill_lanes(&lanes, &table) + 1)));
    mz_release(table.slots);
    return lanes;
}

static double offset_of(const mz_lanes *lanes, size_t index)
{
    return lanes->of_step ? (lanes->of_step[index] + 0.5) * lanes->spacing : 0;
}

/* One end of a step's line: where it crosses the line of the neighbouring step, if the two make a corner. */
static mz_point lane_end(const mz_lanes *lanes, size_t index, mz_side line, bool at_end)
{
    const maze_route *route = lanes->route;
    size_t other = at_end ? index + 1 : index - 1;
    mz_point along = mz_line_direction(&route->grid, line, at_end);
    double offset = offset_of(lanes, index);
    mz_point beside = mz_moved(at_end ? line.to : line.from, right_of(along), offset);
    if (!mz_is_step(route, other))
        return beside;
    mz_point onward = direction_of(route, other, !at_end);
    double cosine = dot(along, onward);
    if (fabs(cosine) > LEAST_STRAIGHTNESS)
        return beside;
    return mz_moved(beside, along,
                    (offset_of(lanes, other) - offset * cosine) / dot(along, right_of(onward)));
}

mz_side mz_lane_line(const mz_lanes *lanes, size_t index)
{
    const mz_grid *grid = &lanes->route->grid;
    mz_side line = step_into(lanes->route, index);
    mz_side moved = {lane_end(lanes, index, line, false), lane_end(lanes, index, line, true), 0};
    if (line.radius > 0)
        moved.radius =
            mz_distance(mz_middle(grid), mz_moved(line.from, right_of(mz_line_direction(grid, line, false)),
                                                  offset_of(lanes, index)));
    return moved;
}
