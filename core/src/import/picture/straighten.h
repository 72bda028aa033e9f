/* Undoes the tilt and the perspective of a drawing whose strokes run two ways. */
#ifndef MZ_STRAIGHTEN_H
#define MZ_STRAIGHTEN_H

#include "import/picture/ink.h"

/* A straight picture, to be made with mz_warp_ink(). */
typedef struct mz_view {
    mz_perspective to_ink;
    int width, height;
    mz_box box; /* of the drawing */
    double confidence;
} mz_view;

/* Looks at the strokes in a box. It needs no corners, so a maze may have any outline. Fails only for want of
 * memory. */
bool mz_straighten(const mz_ink *ink, mz_box box, mz_view *view);
/* The view in which four corners, which must be convex, are those of `box`. */
mz_view mz_view_of_corners(const mz_ink *ink, const mz_corners *corners);

#endif
