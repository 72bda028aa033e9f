#include "draw/draw.h"

/* No step between neighbours is longer, on any grid. */
enum { LONGEST_STEP = 2 };

typedef struct stroke {
    const mz_canvas *canvas;
    bool begun;
    mz_point from, to;
} stroke;

static void lift(stroke *pen)
{
    if (pen->begun)
        pen->canvas->line(pen->canvas->context, pen->from, pen->to);
    pen->begun = false;
}

static bool goes_straight_on(const stroke *pen, mz_point to)
{
    mz_point a = {pen->to.x - pen->from.x, pen->to.y - pen->from.y}, b = {to.x - pen->to.x, to.y - pen->to.y};
    return a.x * b.y == a.y * b.x && a.x * b.x + a.y * b.y > 0;
}

static void extend(stroke *pen, mz_point from, mz_point to)
{
    if (!pen->begun || !goes_straight_on(pen, to)) {
        lift(pen);
        pen->from = from;
    }
    pen->to = to;
    pen->begun = true;
}

static double beyond(double value, double low, double high)
{
    return value < low ? low - value : value > high ? value - high : 0;
}

static bool is_jump(const maze_route *route, size_t from, size_t to)
{
    for (size_t move = from; route->may_jump && move < to; move++)
        if (mz_way_to(&route->grid, route->cells.items[move], route->cells.items[move + 1]) < 0)
            return true;
    return false;
}

void mz_draw_route(const maze_route *route, size_t moves, size_t stride, mz_box area, const mz_canvas *canvas)
{
    size_t last = moves < maze_route_moves(route) ? moves : maze_route_moves(route);
    double reach = LONGEST_STEP * (double)stride;
    stroke pen = {.canvas = canvas};
    for (size_t move = 0; move < last;) {
        mz_point from = pen.begun ? pen.to : mz_centre(&route->grid, route->cells.items[move]);
        double dx = beyond(from.x, area.left, area.right), dy = beyond(from.y, area.top, area.bottom);
        double away = dx > dy ? dx : dy;
        size_t next = move + stride < last ? move + stride : last;
        if (away > reach || is_jump(route, move, next)) {
            lift(&pen);
            /* A route that is far away cannot be back for many moves. */
            move = route->may_jump ? next : move + stride * (size_t)(away / reach);
        } else {
            extend(&pen, from, mz_centre(&route->grid, route->cells.items[next]));
            move = next;
        }
    }
    lift(&pen);
}
