#include "scene/draw.h"

static double beyond(double value, double low, double high)
{
    return value < low ? low - value : value > high ? value - high : 0;
}

static bool has_jump(const uint32_t *track, size_t from, size_t to)
{
    for (size_t i = from + 1; i <= to; i++)
        if (track[i] & MZ_BY_JUMP)
            return true;
    return false;
}

void mz_draw_route(const maze_route *route, size_t moves, size_t stride, mz_box area,
                   const mz_shape_sink *sink)
{
    size_t count = 0;
    const uint32_t *track = mz_route_track(route, moves, &count);
    const mz_grid *grid = &route->grid;
    bool may_jump = route->track.count > 0;
    double reach = MZ_LONGEST_STEP * (double)stride;
    mz_side_pen pen = {.sink = sink};
    for (size_t at = 0; at + 1 < count;) {
        mz_cell cell = track[at] & ~MZ_BY_JUMP;
        mz_point from = pen.begun ? pen.side.to : mz_centre(grid, cell);
        double dx = beyond(from.x, area.left, area.right), dy = beyond(from.y, area.top, area.bottom);
        double away = dx > dy ? dx : dy;
        size_t next = at + stride < count ? at + stride : count - 1;
        if (away > reach || (may_jump && has_jump(track, at, next))) {
            mz_pen_lift(&pen);
            /* A route that is far away cannot be back for many steps. */
            at = may_jump ? next : at + stride * (size_t)(away / reach);
        } else {
            bool curves = sink->arc && stride == 1 && grid->kind->in_rings;
            /* Joined arcs would begin where the area does, and be smoothed differently in each area. */
            if (curves)
                mz_pen_lift(&pen);
            mz_pen_add(&pen, curves ? mz_step_line(grid, cell, track[next])
                                    : (mz_side){from, mz_centre(grid, track[next]), 0});
            at = next;
        }
    }
    mz_pen_lift(&pen);
}
