/* Solving many variants of a maze, within one budget for them all. */
#ifndef MZ_TRIALS_H
#define MZ_TRIALS_H

#include "base/pacer.h"
#include "model/model.h"

typedef struct mz_trials {
    mz_pacer pacer;
    int64_t budget;       /* in worlds; each trial takes off what it cost */
    uint32_t most_worlds; /* for any one trial */
} mz_trials;

/* Finds the fewest moves that win, or -1 if that is more than `most_moves`. If `visited` is not NULL, it sets
 * the bit of each cell that the mouse, a crate or a cat was on. Fails with MAZE_TOO_BIG_TO_CHECK past either
 * limit. The maze must have a start. */
maze_status mz_try_maze(mz_trials *trials, const maze_map *maze, uint32_t most_moves, mz_word *visited,
                        int32_t *moves);

#endif
