/* What the race's own files share. */
#ifndef MZ_RACE_STATE_H
#define MZ_RACE_STATE_H

#include "play/match_state.h"
#include "race/computer_mouse.h"

enum { MZ_COUNT_MS = 3000 };

typedef struct mz_round {
    mz_match *matches[MZ_RACERS];
    mz_computer_mouse computer; /* all zeros between friends */
} mz_round;

struct mz_race {
    mz_race_options options; /* with one round, the maze was given */
    mz_random random;
    int pace_ms;
    int wins[MZ_RACERS];

    mz_round round;
    bool paused;
    int64_t count_left_ms; /* it runs on below 0 */
    uint32_t elapsed_ms;
    int computer_waited_ms;
};

#endif
