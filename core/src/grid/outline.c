#include "grid/outline.h"

#include <math.h>

void mz_pen_lift(mz_side_pen *pen)
{
    if (pen->begun && pen->side.radius > 0)
        pen->sink->arc(pen->sink->context, pen->side);
    else if (pen->begun)
        pen->sink->line(pen->sink->context, pen->side.from, pen->side.to);
    pen->begun = false;
}

void mz_pen_add(mz_side_pen *pen, mz_side side)
{
    if (pen->begun && mz_side_absorb(&pen->side, side))
        return;
    mz_pen_lift(pen);
    pen->side = side;
    pen->begun = true;
}

bool mz_side_absorb(mz_side *side, mz_side next)
{
    const double epsilon = 1e-7;
    const double longest_chord = 1.5; /* in radii: a little over a quarter turn */
    if (side->radius != next.radius ||
        fabs(side->to.x - next.from.x) + fabs(side->to.y - next.from.y) > epsilon)
        return false;
    mz_point a = {side->to.x - side->from.x, side->to.y - side->from.y},
             b = {next.to.x - next.from.x, next.to.y - next.from.y};
    bool onwards = a.x * b.x + a.y * b.y > 0;
    bool fits = side->radius > 0 ? mz_distance(side->from, next.to) < longest_chord * side->radius
                                 : fabs(a.x * b.y - a.y * b.x) < epsilon;
    if (onwards && fits)
        side->to = next.to;
    return onwards && fits;
}
