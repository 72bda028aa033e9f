/* The small lines, dots and patches that pattern a floor or a wall. A view has tens of thousands, so where
 * there is a surface they go straight into its pixels. */
#ifndef MZ_MARKS_H
#define MZ_MARKS_H

#include "scene/painting.h"

enum { MZ_MARK_COATS = 8 };

/* Coats are painted from 0 up, and each has one colour and one width. */
typedef struct mz_ink {
    int coat;
    mz_colour colour;
    double width;
} mz_ink;

/* The first four members are the caller's to set, and the rest begin as zeros. */
typedef struct mz_marks {
    const mz_scene *scene;
    const mz_surface *surface; /* or NULL */
    mz_point offset, hub;
    mz_ink inks[MZ_MARK_COATS];
    mz_batch coats[MZ_MARK_COATS];
    mz_batch chords; /* of the latest patch */
} mz_marks;

void mz_mark_dot(mz_marks *marks, mz_ink ink, mz_point centre);
void mz_mark_box(mz_marks *marks, mz_ink ink, mz_box box);
void mz_mark_side(mz_marks *marks, mz_ink ink, mz_side side);
/* Fills a closed outline at once, so it lies under every coat. */
void mz_mark_patch(mz_marks *marks, mz_colour colour, const mz_side *sides, int count);
/* Paints the coats, and frees them. */
maze_status mz_marks_end(mz_marks *marks);

static inline void mz_mark_line(mz_marks *marks, mz_ink ink, mz_point from, mz_point to)
{
    mz_mark_side(marks, ink, (mz_side){from, to, 0});
}

#endif
