/* Crates and cats in play: on their way through a turn, and with the marks that explain it. */
#ifndef MZ_ACTORS_H
#define MZ_ACTORS_H

#include "scene/items.h"
#include "scene/timeline.h"

/* Where each cat has gone so far in the turn, which goes under the actors; and each side that it tried in
 * vain, which goes over them. */
typedef enum mz_tracks { MZ_PAW_PRINTS, MZ_BLOCKED_SIDES } mz_tracks;

void mz_paint_tracks(const mz_scene *scene, const mz_timeline *timeline, mz_tracks tracks);
void mz_paint_moving_actors(const mz_scene *scene, const mz_timeline *timeline, double size,
                            const mz_moment *moment);

#endif
