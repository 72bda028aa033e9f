/* Endless: a match whose clock runs on while it changes one maze for the next. */
#ifndef MZ_ENDLESS_H
#define MZ_ENDLESS_H

#include "frontend/match.h"

enum { MZ_ENDLESS_FIRST_SECONDS = 45 };

typedef struct mz_endless {
    mz_endless_start start;
    int round; /* from 0 */
    int score;
    int eaten_here;    /* the most so far, so that a step back cannot earn a cheese twice */
    int seconds_added; /* by the latest cheese */
    int interlude_ms;  /* since this maze was won */
    mz_match *earlier; /* holds the last maze, which a front end may be showing still */
} mz_endless;

/* The maze is won, and the clock stands still until the next one comes. */
bool mz_is_between_mazes(const mz_match *match);

/* Scores any cheese that has just been eaten. Winning a maze does not win the match, so MZ_WON goes. */
mz_events mz_score_cheese(mz_match *match, mz_events events);
mz_events mz_pass_interlude(mz_match *match, int ms);
void mz_charge_for_hint(mz_match *match);
/* Starts another run, with other mazes. */
void mz_restart_endless(mz_match *match);
/* Makes the status of one maze into that of the run. */
void mz_add_endless_status(const mz_match *match, mz_match_status *status);

#endif
