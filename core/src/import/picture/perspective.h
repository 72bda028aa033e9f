/* Maps between planes that keep straight lines straight, as a camera does. */
#ifndef MZ_PERSPECTIVE_H
#define MZ_PERSPECTIVE_H

#include "frontend/pictures.h"

typedef struct mz_perspective {
    double m[3][3]; /* times the column x, y, 1 */
} mz_perspective;

/* Scales about 0,0 and then moves. */
mz_perspective mz_scale_and_move(double scale_x, double scale_y, mz_point move);
/* Takes the square from 0,0 to 1,1 onto four corners. */
mz_perspective mz_square_onto(const mz_corners *corners);
mz_perspective mz_perspective_after(mz_perspective second, mz_perspective first);
mz_perspective mz_perspective_inverse(mz_perspective view);
/* Where a box's corners go. */
mz_corners mz_project_box(const mz_perspective *view, mz_box box);
/* Whether the corners go clockwise round an area, with no dent. */
bool mz_corners_are_convex(const mz_corners *corners);

static inline mz_point mz_project(const mz_perspective *view, mz_point point)
{
    const double scale = 1 / (view->m[2][0] * point.x + view->m[2][1] * point.y + view->m[2][2]);
    return (mz_point){(view->m[0][0] * point.x + view->m[0][1] * point.y + view->m[0][2]) * scale,
                      (view->m[1][0] * point.x + view->m[1][1] * point.y + view->m[1][2]) * scale};
}

#endif
