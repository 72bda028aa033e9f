/* How a run in the dark is judged. Nobody can know which turn is right there, so wrong turns are free. */
#ifndef MZ_WASTED_MOVES_H
#define MZ_WASTED_MOVES_H

#include "play/game.h"

/* A puzzle keeps its par, since stepping back refunds whatever was spent on looking round. */
static inline bool mz_is_judged_by_waste(const mz_game *game)
{
    return game->rules.maze->details.dark && !game->puzzle;
}

/* The moves that brought the mouse back to a place with nothing new tried since it was last there. So going
 * from one untried step to the next by any way that does not cross itself wastes none. A step back is free,
 * and with another key or cheese every step is untried again. Without memory it is 0. */
size_t mz_count_wasted_moves(const mz_game *game);

#endif
