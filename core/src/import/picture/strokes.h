/* The walls' strokes, as the rows and the columns of a straight picture cross them. Axis 0 is x, and 1 is y.
 */
#ifndef MZ_STROKES_H
#define MZ_STROKES_H

#include "import/picture/ink.h"

typedef struct mz_crossing {
    float from, to; /* along the axis, to a fraction of a pixel */
    float space;    /* since the last strong crossing, or 0 */
    float weight;   /* 1, or less for one so faint that it may be noise */
} mz_crossing;

typedef struct mz_strokes {
    mz_crossing *crossings[2];
    size_t count[2], capacity[2];
    double low[2], high[2]; /* where the first begins and the last ends */
    double width, space;    /* the narrowest that are common, of strokes and between them; or else 0 */
} mz_strokes;

/* Fails only for want of memory. mz_strokes_release() must follow even so. */
bool mz_measure_strokes(const mz_ink *ink, mz_box box, mz_strokes *strokes);
void mz_strokes_release(mz_strokes *strokes);

/* Whether the walls are likelier to be blocks than thin lines. */
bool mz_strokes_look_like_blocks(const mz_ink *ink, const mz_strokes *strokes);

#endif
