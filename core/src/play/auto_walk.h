/* Commands that make several moves, but never a choice for the player. Each move costs `pace_ms` on the
 * clock, as it would with a key held down. */
#ifndef MZ_AUTO_WALK_H
#define MZ_AUTO_WALK_H

#include "play/game.h"

/* Takes a way, and follows the corridor round its corners to the next junction, dead end or item. */
mz_events mz_game_dash(mz_game *game, int way, int pace_ms);

/* Goes to the cell at a point if one corridor or one straight line leads there, or if it is just round the
 * corner. */
mz_events mz_game_walk_to(mz_game *game, mz_point point, int pace_ms);

#endif
