/* Commands that make several moves, but never a choice for the player. Each move costs `pace_ms` on the
 * clock, as it would with a key held down. They stop short of a move that needs care. */
#ifndef MZ_AUTO_WALK_H
#define MZ_AUTO_WALK_H

#include "play/game.h"

/* Whether a move would push a crate, or get the mouse caught. */
bool mz_needs_care(const mz_turn *turn);

/* Takes a way, and follows the corridor round its corners to the next junction, dead end or item. In wide
 * passages it runs on until a wall stops it. */
mz_events mz_game_dash(mz_game *game, int way, int pace_ms);

/* A click may send the mouse sliding past its cell, and one on the next cell makes any move. A drag does
 * neither, or the mouse would shuttle round the pointer. */
typedef enum mz_pointing { MZ_CLICK, MZ_DRAG } mz_pointing;

/* Goes to the cell at a point if one corridor or one straight line leads there, or if it is just round the
 * corner. In wide passages it heads for the point, and goes as near as it can. */
mz_events mz_game_walk_to(mz_game *game, mz_point point, mz_pointing pointing, int pace_ms);

#endif
