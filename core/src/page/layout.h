/* What the kinds of page share. */
#ifndef MZ_LAYOUT_H
#define MZ_LAYOUT_H

#include "frontend/pages.h"

#define MZ_INK 0xff000000
#define MZ_FAINT_INK 0xff555555

/* Fits a figure into an area, in the middle. */
mz_placement mz_place_figure(const mz_figure *figure, mz_box area);

/* mz_lay_out_picture() for an outline, or a figure with a chosen length. */
maze_status mz_lay_out_true_size(mz_figure *figure, bool titled, bool of_pixels, mz_picture_layout *layout,
                                 maze_error *error);

#endif
