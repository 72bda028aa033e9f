/* The moon, stars and fireflies that fill the unseen part of a dark maze. */
#ifndef MZ_NIGHT_SKY_H
#define MZ_NIGHT_SKY_H

#include "play/sight.h"
#include "scene/painting.h"

/* `focus` is the middle of the view. The fireflies drift as `steps` grows, so a still view needs no frames.
 * It depends on nothing that the mouse has not seen. */
void mz_paint_night_sky(const mz_scene *scene, const mz_sight *sight, mz_point focus, double steps);

#endif
