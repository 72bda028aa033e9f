/* Steering through the mouse's eyes: it faces one side of its cell, and the keys go by that. */
#ifndef MZ_FACING_H
#define MZ_FACING_H

#include "play/game.h"

typedef struct mz_facing {
    int way;
    size_t steps; /* how many of the game's steps that allows for */
} mz_facing;

/* At the start, the first open side clockwise from north. Later, where the latest step left it looking. */
mz_facing mz_facing_of(const mz_game *game);
/* Catches up with steps that mz_steer() did not make. */
void mz_facing_follow(mz_facing *facing, const mz_game *game);

/* The way that Up or Down would take; -1 for any other key. */
int mz_way_steered(const mz_facing *facing, const mz_game *game, mz_direction direction);
/* Up steps ahead, and Down backs away without turning round. Left and Right turn to the next side, which is
 * no move. */
mz_events mz_steer(mz_facing *facing, mz_game *game, mz_keystroke stroke, int pace_ms);

#endif
