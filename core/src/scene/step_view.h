/* What ties a lesson to the board: the cells' numbers, and the cells and wall in question. */
#ifndef MZ_STEP_VIEW_H
#define MZ_STEP_VIEW_H

#include "scene/painting.h"
#include "watch/watch.h"

/* Whether every cell shows its number, in place of its mark's symbol. */
bool mz_shows_cell_numbers(const mz_scene *scene, const mz_watch *watch);
/* It goes over the items. The world is the one on the board, or NULL for the first. */
void mz_paint_step(const mz_scene *scene, const mz_watch *watch, mz_box nearby, const mz_world *world);

#endif
