/* Which part of a maze a view shows. It works in device pixels, and keeps the maze's corner on a whole one,
 * so that a picture can be scrolled instead of painted again. */
#ifndef MZ_FRONTEND_CAMERA_H
#define MZ_FRONTEND_CAMERA_H

#include "frontend/geometry.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Read it freely; only the functions below change it. */
typedef struct mz_camera {
    int width, height; /* of the view */
    double pixel_ratio;
    mz_point extent; /* of the maze */
    double scale;
    mz_point origin; /* where the maze's corner is */

    /* Before rounding, so that many small steps add up. */
    double exact_scale;
    mz_point exact_origin;

    /* Until the next zoom or pan, a resize does again what mz_camera_frame() did. */
    bool framed;
    mz_point framed_point;
    double least_scale;

    bool centred; /* see mz_camera_keep_centred() */
} mz_camera;

mz_camera mz_default_camera(void);
/* Keeps the middle of the view where it is, unless the camera is framed. */
void mz_camera_resize(mz_camera *camera, int width, int height, double pixel_ratio, mz_point extent);
/* Shows the whole maze, unless cells would be under `least_scale` logical pixels: then at that scale, round
 * `point`. */
void mz_camera_frame(mz_camera *camera, mz_point point, double least_scale);
/* The pixel `anchor` stays where it is. Zooming right out frames the whole maze. */
void mz_camera_zoom(mz_camera *camera, double factor, mz_point anchor);
void mz_camera_pan(mz_camera *camera, mz_point pixels);
/* Scrolls as little as will keep a point of the maze well away from the edges. Returns whether it moved. */
bool mz_camera_follow(mz_camera *camera, mz_point point);
/* For the dark, where nothing may tell of the maze's size or edges. The point last followed stays in the very
 * middle, framing gives the same scale for any maze, and the camera neither pans nor overflows. */
void mz_camera_keep_centred(mz_camera *camera, bool centred);
/* One frame of a glide that keeps `point` in view. Returns true once the whole maze is framed. */
bool mz_camera_glide_to_fit(mz_camera *camera, mz_point point);
/* Whether some of the maze is out of view. */
bool mz_camera_overflows(const mz_camera *camera);

/* A small picture of the whole maze, in a corner of the view. It is in logical pixels. All zeros is hidden.
 */
typedef struct mz_minimap {
    bool shown, on_left;
    mz_box frame, picture;
} mz_minimap;

/* Shows it if the maze overflows, and keeps to its corner unless that is close to a point of the maze. */
void mz_minimap_place(mz_minimap *minimap, const mz_camera *camera, mz_point avoided);

#ifdef __cplusplus
}
#endif

#endif
