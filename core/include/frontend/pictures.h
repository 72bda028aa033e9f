/* Mazes from pictures, with an account of what was found where. Places in a picture are in pixels, and 0,0 is
 * the top left corner of the first pixel. */
#ifndef MZ_FRONTEND_PICTURES_H
#define MZ_FRONTEND_PICTURES_H

#include "frontend/files.h"
#include "frontend/geometry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Opaque pixels from the top left. */
typedef struct mz_colour_picture {
    const uint8_t *pixels;
    int32_t width, height;
    size_t stride;  /* bytes from one row to the next */
    int pixel_size; /* 1 byte for grey; 3 for red, green and blue; 4 for those and one that is ignored */
} mz_colour_picture;

/* Top left, top right, bottom right, bottom left. They lie in the middle of a thin outer wall, and on the
 * outside of one made of blocks. So they match the corners of the maze's own extent. */
typedef struct mz_corners {
    mz_point at[4];
} mz_corners;

/* What the user says about a picture. Whatever is NULL or 0 is left to the reader. Ends are given afterwards,
 * with mz_give_ends(). */
typedef struct mz_picture_options {
    const mz_corners *corners;
    int columns, rows; /* of cells, or of blocks. If either is given, even a bad fit is read. */
} mz_picture_options;

typedef enum mz_picture_stage {
    MZ_STAGE_INK,
    MZ_STAGE_FIGURE,
    MZ_STAGE_STRAIGHTEN,
    MZ_STAGE_LATTICE,
    MZ_STAGE_WALLS,
    MZ_STAGE_OUTLINE,
    MZ_STAGE_ENDS,
    MZ_PICTURE_STAGES
} mz_picture_stage;

typedef struct mz_picture_findings {
    mz_corners corners; /* those of the drawing, or else of the picture, if no maze was found */
    int columns, rows;  /* 0 if no maze was found */
    double confidence[MZ_PICTURE_STAGES]; /* from 0 to 1; 0 for a stage that was not reached */
} mz_picture_findings;

/* Reads a maze on a grid of squares: thin lines give thin walls, and squares give blocks. Fails with
 * MAZE_NO_LATTICE if there is no such grid. A reading that is not sure has one of the flags of MZ_DOUBTS.
 * Fills in `reading` and `findings` even if it fails. `options` and `findings` may be NULL. */
maze_status mz_read_colour_picture(const mz_colour_picture *picture, const mz_picture_options *options,
                                   const maze_monitor *monitor, mz_reading *reading,
                                   mz_picture_findings *findings, maze_map **maze, maze_error *error);

/* Where a place in a maze lies in its picture. The place is given as shares of the maze's width and height,
 * so the middle of cell x,y is at (x + 0.5) / columns, (y + 0.5) / rows. */
mz_point mz_place_in_picture(const mz_corners *corners, mz_point share);

#ifdef __cplusplus
}
#endif

#endif
