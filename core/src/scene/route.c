#include "scene/tilings.h"

/* No step between neighbours is longer, on any grid. */
#define LONGEST_STEP 2.1

/* The radius of the ring that two cells share, or 0. */
static double shared_radius(const mz_grid *grid, mz_cell a, mz_cell b)
{
    if (grid->kind != &mz_circle_grid)
        return 0;
    int ring = mz_xy_of(grid, a).y;
    return ring == mz_xy_of(grid, b).y ? ring + 0.5 : 0;
}

static double beyond(double value, double low, double high)
{
    return value < low ? low - value : value > high ? value - high : 0;
}

/* The neighbour that a move steps on. If that is a portal, the move ends elsewhere. */
static mz_cell stepped_on(const maze_route *route, size_t move)
{
    if (!route->may_jump)
        return route->cells.items[move + 1];
    mz_link links[MZ_MAX_WAYS];
    mz_links(&route->grid, route->cells.items[move], links);
    return links[route->ways[move]].to;
}

static bool is_jump(const maze_route *route, size_t from, size_t to)
{
    for (size_t move = from; route->may_jump && move < to; move++)
        if (stepped_on(route, move) != route->cells.items[move + 1])
            return true;
    return false;
}

void mz_draw_route(const maze_route *route, size_t moves, size_t stride, mz_box area,
                   const mz_shape_sink *sink)
{
    size_t last = moves < maze_route_moves(route) ? moves : maze_route_moves(route);
    double reach = LONGEST_STEP * (double)stride;
    mz_side_pen pen = {.sink = sink};
    for (size_t move = 0; move < last;) {
        mz_point from = pen.begun ? pen.side.to : mz_centre(&route->grid, route->cells.items[move]);
        double dx = beyond(from.x, area.left, area.right), dy = beyond(from.y, area.top, area.bottom);
        double away = dx > dy ? dx : dy;
        size_t next = move + stride < last ? move + stride : last;
        bool jumps = away <= reach && is_jump(route, move, next);
        if (away > reach || (jumps && stride > 1)) {
            mz_pen_lift(&pen);
            /* A route that is far away cannot be back for many moves. */
            move = route->may_jump ? next : move + stride * (size_t)(away / reach);
        } else {
            mz_cell to = jumps ? stepped_on(route, move) : route->cells.items[next];
            double radius =
                sink->arc && stride == 1 ? shared_radius(&route->grid, route->cells.items[move], to) : 0;
            mz_pen_add(&pen, (mz_side){from, mz_centre(&route->grid, to), radius});
            if (jumps)
                mz_pen_lift(&pen);
            move = next;
        }
    }
    mz_pen_lift(&pen);
}
