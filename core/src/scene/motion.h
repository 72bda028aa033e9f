/* The mouse as it is shown, catching up with the steps that a game has already made. */
#ifndef MZ_MOTION_H
#define MZ_MOTION_H

#include "play/game.h"

typedef struct mz_pose {
    mz_point place;
    double heading; /* in degrees clockwise from east */
} mz_pose;

/* Where the mouse is after so many of a game's steps, with a fraction for one under way. At the end its
 * heading is 0. */
mz_pose mz_pose_after(const mz_game *game, double steps);

typedef struct mz_animation {
    double shown; /* how many of the game's steps, with a fraction between cells */
    double heading, bump_left_ms;
} mz_animation;

/* Caught up, and facing an open way. */
mz_animation mz_animation_of(const mz_game *game);
void mz_animate_bump(mz_animation *animation);
/* Returns whether there is more to show. */
bool mz_animate(mz_animation *animation, const mz_game *game, double ms);
mz_pose mz_animated_pose(const mz_animation *animation, const mz_game *game);

#endif
