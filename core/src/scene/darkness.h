/* The night that lies over a dark maze. */
#ifndef MZ_DARKNESS_H
#define MZ_DARKNESS_H

#include "play/sight.h"
#include "scene/painting.h"

/* Fills a picture of `area` with how dark it is, from 0 to 255. */
void mz_sight_shade(const mz_sight *sight, mz_box area, uint8_t *pixels, int width, int height);
/* Adds all that the light now falls on. */
void mz_add_lit_area(const mz_sight *sight, mz_bounds *bounds);
/* It covers the whole scene, or the maze's outline would show. */
maze_status mz_paint_darkness(const mz_scene *scene, const mz_sight *sight);

#endif
