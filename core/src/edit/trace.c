#include "edit/trace.h"

#include <math.h>

enum { SAMPLES_PER_UNIT = 4, MAX_CORNER_SIDES = 2 * MZ_MAX_WAYS, FARTHEST = 4 * MZ_MAX_TILES };

/* In maze units. */
static const double epsilon = 1e-6; /* points nearer than this are the same */
static const double nudge = 0.01;   /* enough to step off a corner into the cells round it */

/* How nearly a step must follow a direction key, as the cosine of the angle between them. On squares it rules
 * out diagonals. Elsewhere it rules out only steps that go mostly sideways. */
static const double least_cosine_on_squares = 0.9, least_cosine = 0.3;
/* Tilts a direction just enough to choose between two steps that follow it equally well. */
static const double tie_breaker = 0.001;

static mz_point interpolate(mz_point from, mz_point to, double share)
{
    return (mz_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static mz_point clamped(mz_point point, double low, mz_point high)
{
    return (mz_point){fmin(fmax(point.x, low), high.x), fmin(fmax(point.y, low), high.y)};
}

mz_point mz_clamp_point(mz_point point)
{
    return clamped(point, -FARTHEST, (mz_point){FARTHEST, FARTHEST});
}

double mz_distance_to_line(mz_point point, mz_point from, mz_point to)
{
    double dx = to.x - from.x, dy = to.y - from.y, square = dx * dx + dy * dy;
    double share = square > 0 ? ((point.x - from.x) * dx + (point.y - from.y) * dy) / square : 0;
    return mz_distance(point, interpolate(from, to, share < 0 ? 0 : share > 1 ? 1 : share));
}

mz_cell mz_nearest_cell(const mz_grid *grid, mz_point point)
{
    point = clamped(point, 0, (mz_point){grid->extent.x - epsilon, grid->extent.y - epsilon});
    mz_point middle = {grid->extent.x / 2, grid->extent.y / 2};
    int samples = (int)(mz_distance(point, middle) * (double)SAMPLES_PER_UNIT) + 1;
    for (int i = 0; i <= samples; i++) {
        mz_cell cell = mz_cell_at(grid, interpolate(point, middle, (double)i / samples));
        if (cell != MZ_NO_CELL)
            return cell;
    }
    return 0;
}

mz_point mz_nearest_corner(const mz_grid *grid, mz_point point)
{
    mz_side sides[MZ_MAX_WAYS];
    int ways = grid->kind->sides(grid, mz_nearest_cell(grid, point), sides);
    mz_point nearest = sides[0].from;
    for (int way = 1; way < ways; way++)
        if (mz_distance(point, sides[way].from) < mz_distance(point, nearest))
            nearest = sides[way].from;
    return nearest;
}

mz_target mz_nearest_side(const mz_grid *grid, mz_point point, double reach)
{
    mz_target nearest = {mz_cell_at(grid, point), -1};
    mz_side sides[MZ_MAX_WAYS];
    int ways = nearest.cell == MZ_NO_CELL ? 0 : grid->kind->sides(grid, nearest.cell, sides);
    for (int way = 0; way < ways; way++) {
        mz_point middle = mz_side_middle(grid, sides[way]);
        double distance = fmin(mz_distance_to_line(point, sides[way].from, middle),
                               mz_distance_to_line(point, middle, sides[way].to));
        if (distance < reach) {
            reach = distance;
            nearest.way = way;
        }
    }
    return nearest;
}

mz_trace mz_trace_line(const mz_grid *grid, mz_point from, mz_point to)
{
    int samples = (int)(mz_distance(from, to) * (double)SAMPLES_PER_UNIT) + 1;
    return (mz_trace){grid, from, to, 0, samples, MZ_NO_CELL, MZ_NO_CELL, MZ_NO_CELL};
}

/* Where a line cuts a corner, this finds the cells that lead round it. */
static mz_cell step_towards(const mz_grid *grid, mz_cell cell, mz_cell goal)
{
    if (cell == MZ_NO_CELL || mz_way_to(grid, cell, goal) >= 0)
        return goal;
    mz_point aim = mz_centre(grid, goal);
    double least = mz_distance(mz_centre(grid, cell), aim);
    mz_cell best = goal;
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(grid, cell, links); way < ways; way++) {
        double distance =
            links[way].to == MZ_NO_CELL ? least : mz_distance(mz_centre(grid, links[way].to), aim);
        if (distance < least) {
            least = distance;
            best = links[way].to;
        }
    }
    return best;
}

bool mz_trace_next(mz_trace *trace)
{
    while (trace->goal == trace->cell) {
        if (trace->sample > trace->samples)
            return false;
        double share = (double)trace->sample / trace->samples;
        bool last = trace->sample++ == trace->samples;
        trace->goal = mz_cell_at(trace->grid, last ? trace->to : interpolate(trace->from, trace->to, share));
        if (trace->goal == MZ_NO_CELL)
            trace->cell = MZ_NO_CELL;
    }
    trace->previous = trace->cell;
    trace->cell = step_towards(trace->grid, trace->cell, trace->goal);
    return true;
}

static bool coincide(mz_point a, mz_point b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < epsilon;
}

/* A side between two cells is listed from both. */
static int sides_at_corner(const mz_grid *grid, mz_point corner, mz_corner_side *found)
{
    int count = 0;
    mz_scan scan =
        mz_scan_box(grid, (mz_box){corner.x - nudge, corner.y - nudge, corner.x + nudge, corner.y + nudge});
    for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL; cell = mz_scan_next(&scan)) {
        mz_side sides[MZ_MAX_WAYS];
        for (int way = 0, ways = grid->kind->sides(grid, cell, sides); way < ways && count < MAX_CORNER_SIDES;
             way++) {
            bool leaves = coincide(sides[way].from, corner);
            if (leaves || coincide(sides[way].to, corner))
                found[count++] = (mz_corner_side){{cell, way}, leaves ? sides[way].to : sides[way].from};
        }
    }
    return count;
}

bool mz_chain_next(const mz_grid *grid, mz_point from, mz_point to, mz_point at, mz_corner_side *next)
{
    mz_corner_side found[MAX_CORNER_SIDES];
    double left = mz_distance(at, to) - epsilon, least = HUGE_VAL;
    for (int i = 0, count = sides_at_corner(grid, at, found); i < count; i++) {
        double deviation =
            mz_distance(found[i].end, to) < left ? mz_distance_to_line(found[i].end, from, to) : HUGE_VAL;
        if (deviation < least) {
            least = deviation;
            *next = found[i];
        }
    }
    return least < HUGE_VAL;
}

/* The end that lies most nearly in a direction, or -1. A tie leans left and right on alternate rows, so that
 * a key held down keeps to one column. On squares a diagonal means nothing. */
static int end_towards(const mz_grid *grid, mz_point from, const mz_point *ends, int count,
                       mz_direction direction)
{
    mz_point heading = mz_direction_vector(direction);
    int row = mz_xy_of(grid, mz_nearest_cell(grid, (mz_point){from.x, from.y + nudge})).y, best = -1;
    heading.x += row % 2 ? -tie_breaker : tie_breaker;
    double most = mz_is_square(grid) ? least_cosine_on_squares : least_cosine;
    for (int i = 0; i < count; i++) {
        double cosine = ((ends[i].x - from.x) * heading.x + (ends[i].y - from.y) * heading.y) /
                        mz_distance(from, ends[i]);
        if (cosine > most) {
            most = cosine;
            best = i;
        }
    }
    return best;
}

mz_cell mz_cell_towards(const mz_grid *grid, mz_cell cell, mz_direction direction)
{
    mz_link links[MZ_MAX_WAYS];
    mz_side sides[MZ_MAX_WAYS];
    mz_point middles[MZ_MAX_WAYS];
    int ways = mz_links(grid, cell, links);
    grid->kind->sides(grid, cell, sides);
    for (int way = 0; way < ways; way++)
        middles[way] = mz_side_middle(grid, sides[way]);
    int way = end_towards(grid, mz_centre(grid, cell), middles, ways, direction);
    return way >= 0 && links[way].to != MZ_NO_CELL ? links[way].to : cell;
}

mz_point mz_corner_towards(const mz_grid *grid, mz_point corner, mz_direction direction)
{
    mz_corner_side found[MAX_CORNER_SIDES];
    mz_point ends[MAX_CORNER_SIDES];
    int count = sides_at_corner(grid, corner, found);
    for (int i = 0; i < count; i++)
        ends[i] = found[i].end;
    int best = end_towards(grid, corner, ends, count, direction);
    return best < 0 ? corner : ends[best];
}
