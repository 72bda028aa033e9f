/* How far a player has come through the packs of bundled levels. All of it follows from the records. */
#ifndef MZ_FRONTEND_JOURNEY_H
#define MZ_FRONTEND_JOURNEY_H

#include "frontend/outfits.h"
#include "frontend/packs.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_journey {
    const mz_packs *packs;
    const int *stars; /* of each level's record; a level with any is finished */
} mz_journey;

typedef struct mz_tally {
    int levels, finished;
    int stars, most_stars;
} mz_tally;

/* In both, a NULL pack means the whole journey. */
mz_tally mz_journey_tally(mz_journey journey, const mz_pack *pack);
/* The first unfinished level; or else the first with a star still to win; or else the first. */
size_t mz_level_to_play(mz_journey journey, const mz_pack *pack);

/* Where to go on from a finished pack: the first unfinished level after it, or else the one to play. */
size_t mz_level_after_pack(mz_journey journey, const mz_pack *pack);

typedef struct mz_milestones {
    mz_outfit earned;
    const mz_pack *finished_pack; /* or NULL */
} mz_milestones;

/* What has been reached since the levels had the stars `before`. */
mz_milestones mz_milestones_since(mz_journey journey, const int *before);

#ifdef __cplusplus
}
#endif

#endif
