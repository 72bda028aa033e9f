/* Crates and cats in play: on their way through a turn, and with the marks that explain it. */
#ifndef MZ_ACTORS_H
#define MZ_ACTORS_H

#include "scene/painting.h"
#include "scene/timeline.h"

/* Paw prints where each cat has gone so far, and a mark on each side that it tried in vain. They lie on the
 * ground. */
void mz_paint_tracks(const mz_scene *scene, const mz_timeline *timeline);
void mz_paint_moving_actors(const mz_scene *scene, const mz_timeline *timeline, double size);

#endif
