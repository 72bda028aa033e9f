#include "import/picture/perspective.h"

mz_perspective mz_scale_and_move(double scale_x, double scale_y, mz_point move)
{
    return (mz_perspective){{{scale_x, 0, move.x}, {0, scale_y, move.y}, {0, 0, 1}}};
}

/* Positive if the way from a through b to c turns clockwise on the screen. */
static double turn_at(mz_point a, mz_point b, mz_point c)
{
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

bool mz_corners_are_convex(const mz_corners *corners)
{
    for (int i = 0; i < 4; i++)
        if (!(turn_at(corners->at[i], corners->at[(i + 1) % 4], corners->at[(i + 2) % 4]) > 0))
            return false;
    return true;
}

mz_perspective mz_square_onto(const mz_corners *corners)
{
    const mz_point a = corners->at[0], b = corners->at[1], c = corners->at[2], d = corners->at[3];
    /* How much farther away b and d are than a. Corners in a line get no perspective. */
    const double far_turn = turn_at(b, c, d);
    const double at_b = far_turn != 0 ? turn_at(c, d, a) / far_turn : 1;
    const double at_d = far_turn != 0 ? turn_at(a, b, c) / far_turn : 1;
    return (mz_perspective){{{b.x * at_b - a.x, d.x * at_d - a.x, a.x},
                             {b.y * at_b - a.y, d.y * at_d - a.y, a.y},
                             {at_b - 1, at_d - 1, 1}}};
}

mz_perspective mz_perspective_after(mz_perspective second, mz_perspective first)
{
    mz_perspective both = {{{0}}};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            for (int i = 0; i < 3; i++)
                both.m[row][column] += second.m[row][i] * first.m[i][column];
    return both;
}

/* The adjugate will do, since a common factor changes nothing. */
mz_perspective mz_perspective_inverse(mz_perspective view)
{
    mz_perspective inverse;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            const double *next = view.m[(column + 1) % 3], *last = view.m[(column + 2) % 3];
            inverse.m[row][column] =
                next[(row + 1) % 3] * last[(row + 2) % 3] - next[(row + 2) % 3] * last[(row + 1) % 3];
        }
    return inverse;
}

mz_corners mz_project_box(const mz_perspective *view, mz_box box)
{
    return (mz_corners){{mz_project(view, (mz_point){box.left, box.top}),
                         mz_project(view, (mz_point){box.right, box.top}),
                         mz_project(view, (mz_point){box.right, box.bottom}),
                         mz_project(view, (mz_point){box.left, box.bottom})}};
}

mz_point mz_place_in_picture(const mz_corners *corners, mz_point share)
{
    const mz_perspective view = mz_square_onto(corners);
    return mz_project(&view, share);
}
