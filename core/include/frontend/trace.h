/* Any line drawing as a block maze that keeps its look. */
#ifndef MZ_FRONTEND_TRACE_H
#define MZ_FRONTEND_TRACE_H

#include "frontend/pictures.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As mz_read_colour_picture(), but it needs no grid. It chooses the tiles itself, and of the options heeds
 * only the corners: what lies within them is straightened and traced. Fails with MAZE_NOT_A_MAZE if no
 * strokes run side by side. The maze lacks an end that no mark or gap gives. */
maze_status mz_trace_picture(const mz_colour_picture *picture, const mz_picture_options *options,
                             const maze_monitor *monitor, mz_reading *reading, mz_picture_findings *findings,
                             maze_map **maze, maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
