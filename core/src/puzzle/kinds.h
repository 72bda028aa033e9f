/* The table of the kinds of puzzle: what goes on the board, and what makes a good one. */
#ifndef MZ_PUZZLE_KINDS_H
#define MZ_PUZZLE_KINDS_H

#include "base/random.h"
#include "model/model.h"

enum { MZ_DIFFICULTIES = 3 };

/* The fewest and the most moves that a par may be. */
typedef struct mz_band {
    int least, most;
} mz_band;

/* What goes on a board. A kind has one of these, or a few that the seed chooses between. */
typedef struct mz_puzzle_mix {
    uint8_t most[MZ_ITEM_KINDS]; /* of each kind of item, on a hard board; one cheese if 0 */
    unsigned needs;              /* a bit for each kind of item that must bear on the par */
    int wall_percent;            /* of the edges, on the first board; a perfect maze has about 45 */
    int most_worlds;             /* on 8 by 8; a board with more takes too long to improve */
    int slack;                   /* a mistake that costs more moves than this counts as losing */
    bool rink;                   /* the floor starts as ice */
    int decoy_weight, detour_weight;
    uint8_t least_ideas[MZ_DIFFICULTIES], least_decoys[MZ_DIFFICULTIES];
} mz_puzzle_mix;

typedef struct mz_puzzle_kind {
    const char *name;
    const mz_band *bands; /* from easy to hard */
    const mz_puzzle_mix *mixes;
    size_t mix_count;
} mz_puzzle_kind;

/* NULL if there is none. */
const mz_puzzle_kind *mz_puzzle_kind_named(const char *name);

#endif
