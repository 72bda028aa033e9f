/* The night that lies over a dark maze. */
#ifndef MZ_DARKNESS_H
#define MZ_DARKNESS_H

#include "play/sight.h"
#include "scene/painting.h"

/* Fills a picture of `area` with how dark it is, from 0 to 255. The light weakens away from the lantern,
 * unless that is NULL. */
void mz_sight_shade(const mz_sight *sight, const mz_point *lantern, mz_box area, uint8_t *pixels, int width,
                    int height);
/* The warmth on floor and walls. It goes under the items, so that they keep their colours. */
void mz_paint_lantern_light(const mz_scene *scene, mz_point lantern);
/* It covers the whole scene, or the maze's outline would show. */
maze_status mz_paint_darkness(const mz_scene *scene, const mz_sight *sight, mz_point lantern);

#endif
