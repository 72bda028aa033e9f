/* Which part of a picture is the maze, and which is headings, arrows and other clutter. */
#ifndef MZ_DRAWING_H
#define MZ_DRAWING_H

#include "import/picture/ink.h"

typedef struct mz_drawing {
    mz_box box;        /* it may be a few pixels too large */
    double confidence; /* low if little of the picture's ink is in the box; 0 if there is none */
} mz_drawing;

/* Fails only for want of memory. */
bool mz_find_drawing(const mz_ink *ink, mz_drawing *drawing);

#endif
