/* The table of the kinds of puzzle: what goes on the board, and what makes a good one. */
#ifndef MZ_PUZZLE_KINDS_H
#define MZ_PUZZLE_KINDS_H

#include "model/model.h"

enum { MZ_DIFFICULTIES = 3 };

/* The fewest and the most moves that a par may be. */
typedef struct mz_band {
    int least, most;
} mz_band;

/* What a good puzzle has at least. See mz_features. Its things are the items of the kinds that it needs. */
typedef struct mz_standard {
    int ideas, deeds, decoys, things;
} mz_standard;

/* What goes on a board. A kind has one of these, or a few that the seed chooses between. */
typedef struct mz_puzzle_mix {
    uint8_t most[MZ_ITEM_KINDS]; /* of each kind of item, on a hard board; one cheese if 0 */
    unsigned needs;              /* a bit for each kind of item that must bear on the par; ice makes a rink */
    int wall_percent;            /* of the edges, on the first board; a perfect maze has about 45 */
    int slack;                   /* a mistake that costs more moves than this counts as losing */
    mz_standard standards[MZ_DIFFICULTIES];
    bool wants_a_twist; /* without one, it is only a round of errands */
    bool never_easy;    /* the seed does not pick it for an easy puzzle */
} mz_puzzle_mix;

typedef struct mz_puzzle_kind {
    const char *name;
    const mz_band *bands;       /* from easy to hard */
    const mz_puzzle_mix *mixes; /* the surest first */
    size_t mix_count;
} mz_puzzle_kind;

/* NULL if there is none. */
const mz_puzzle_kind *mz_puzzle_kind_named(const char *name);

static inline bool mz_mix_needs(const mz_puzzle_mix *mix, int kind)
{
    return mix->needs >> kind & 1;
}

#endif
