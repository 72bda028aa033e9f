/* What a match needs and tells when its origin is MZ_FROM_ENDLESS: one countdown, and maze after maze. Such a
 * match keeps nothing in the store. The front end keeps the best score. */
#ifndef MZ_FRONTEND_ENDLESS_H
#define MZ_FRONTEND_ENDLESS_H

#include <stdint.h>

/* The interlude is the time from the last cheese of one maze to the next maze. */
enum { MZ_ENDLESS_HINT_SECONDS = 3, MZ_ENDLESS_INTERLUDE_MS = 800 };

/* What a maze brings in, in the order that they come. */
typedef enum mz_trick {
    MZ_NO_TRICK,
    MZ_TRICK_LOOPS,
    MZ_TRICK_HEXAGONS,
    MZ_TRICK_KEYS,
    MZ_TRICK_RINGS,
    MZ_TRICK_CHEESES,
    MZ_TRICK_BRIDGES,
    MZ_TRICK_TRIANGLES,
    MZ_TRICK_DARK,
    MZ_TRICK_SWITCHES
} mz_trick;
enum { MZ_TRICKS = MZ_TRICK_SWITCHES + 1 };

typedef struct mz_endless_start {
    uint64_t seed;
    int best; /* of the player's earlier runs */
} mz_endless_start;

typedef struct mz_endless_status {
    int maze;          /* from 1 */
    int score, best;   /* in cheeses; the best includes this run */
    int seconds_added; /* by the latest cheese */
    mz_trick trick;
} mz_endless_status;

#endif
