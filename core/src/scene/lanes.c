#include "scene/lanes.h"

#include "scene/painting.h"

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

bool mz_choose_lanes(const maze_route *route, const mz_list *ends, mz_list *lanes)
{
    const uint32_t *track = route->track.items;
    passage_table table = {.size = (size_t)2 << mz_bit_length(route->track.count)};
    table.slots = mz_allocate(table.size, sizeof *table.slots);
    bool room = table.slots != NULL;
    for (size_t leg = 0, first = 0; room && leg < ends->count; leg++) {
        size_t last = route->stops.items[ends->items[leg]];
        unsigned used = 0, lane = 0;
        for (size_t i = first + 1; i <= last; i++)
            used |= passage_into(&table, track, i)->lanes;
        while (used >> lane & 1)
            lane++;
        lane = lane < MZ_MOST_LANES ? lane : (unsigned)(leg % MZ_MOST_LANES);
        for (size_t i = first + 1; i <= last; i++)
            passage_into(&table, track, i)->lanes |= 1U << lane;
        room = mz_list_push(lanes, lane);
        first = last;
    }
    mz_release(table.slots);
    return room;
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

static mz_side step_into(const mz_grid *grid, const uint32_t *track, size_t index)
{
    return mz_step_line(grid, track[index - 1] & ~MZ_BY_JUMP, track[index]);
}

/* Where two lines meet once each is moved to its right. A hairpin's point is kept within its cell. */
static mz_point mitre(mz_point corner, mz_point in, mz_point out, double offset)
{
    return mz_moved(corner, right_of((mz_point){in.x + out.x, in.y + out.y}),
                    offset / fmax(1 + dot(in, out), 0.5));
}

mz_side mz_lane_line(const mz_grid *grid, const uint32_t *track, size_t first, size_t last, size_t index,
                     double offset)
{
    mz_side line = step_into(grid, track, index);
    mz_point leaving = mz_line_direction(grid, line, false), arriving = mz_line_direction(grid, line, true);
    bool follows = index - 1 > first && !(track[index - 1] & MZ_BY_JUMP);
    bool leads = index < last && !(track[index + 1] & MZ_BY_JUMP);
    mz_point before = follows ? mz_line_direction(grid, step_into(grid, track, index - 1), true) : leaving;
    mz_point after = leads ? mz_line_direction(grid, step_into(grid, track, index + 1), false) : arriving;
    mz_side moved = {mitre(line.from, before, leaving, offset), mitre(line.to, arriving, after, offset), 0};
    if (line.radius > 0)
        moved.radius = mz_distance(mz_middle(grid), mz_moved(line.from, right_of(leaving), offset));
    return moved;
}
