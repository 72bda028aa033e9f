/* A figure's floor, darker the farther it is from the start. */
#ifndef MZ_SHADING_H
#define MZ_SHADING_H

#include "frontend/check.h"
#include "scene/painting.h"

/* `far` is the colour of the farthest cell. What the mouse cannot reach is left bare. */
maze_status mz_paint_shading(const mz_scene *scene, const mz_check *check, mz_colour far);

#endif
