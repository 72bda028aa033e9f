/* The game as it is shown, catching up with the steps that have already been made. */
#ifndef MZ_MOTION_H
#define MZ_MOTION_H

#include "scene/timeline.h"

/* The mouse after so many of a game's steps, with a fraction for one under way. */
mz_pose mz_pose_after(const mz_game *game, double steps);

typedef struct mz_animation {
    double shown; /* how many of the game's steps, with a fraction for one under way */
    double heading, bump_left_ms;
} mz_animation;

/* Caught up, and facing an open way. */
mz_animation mz_animation_of(const mz_game *game);
void mz_animate_bump(mz_animation *animation);
/* Returns whether there is more to show. */
bool mz_animate(mz_animation *animation, const mz_game *game, double ms);
/* Where the mouse is, with any bump. */
mz_point mz_animated_place(const mz_animation *animation, const mz_game *game);

#endif
