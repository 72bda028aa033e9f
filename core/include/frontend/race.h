/* Two mice race to the cheese. Each plays a match of its own, so what one takes, opens or pushes is nothing
 * to the other. The race counts them down, shares out the time, and keeps the score. Players are 0 and 1. */
#ifndef MZ_FRONTEND_RACE_H
#define MZ_FRONTEND_RACE_H

#include "frontend/match.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_race mz_race;

enum { MZ_RACERS = 2, MZ_NOBODY = -1 };

/* Who plays second: a person, or the computer at one of its strengths. */
typedef enum mz_opponent { MZ_FRIEND, MZ_SLEEPY_MOUSE, MZ_CLEVER_MOUSE, MZ_CHAMPION_MOUSE } mz_opponent;

enum { MZ_RACE_SIZES = 3, MZ_MOST_HEAD_START = 2 };

/* A value that is out of range counts as the nearest that is not. */
typedef struct mz_race_options {
    int opponent;   /* an mz_opponent */
    int rounds;     /* the best of 3 or 5 */
    int size;       /* from 0, the smallest */
    int head_start; /* in thirds of the route: negative for the first player, and positive for the second */
} mz_race_options;

mz_race_options mz_default_race_options(void);
mz_race_options mz_mended_race_options(mz_race_options options);
/* The cells across and down, for a size in range. */
maze_xy mz_race_maze_size(int size);

/* Rounds on new mazes, in which the players start apart. */
maze_status mz_race_create(mz_race_options options, uint64_t seed, mz_race **race, maze_error *error);
/* One round between friends, both from the maze's start. It may be slow, as mz_match_open() is. */
maze_status mz_race_create_on(const maze_map *maze, const maze_monitor *monitor, mz_race **race,
                              maze_error *error);
/* Accepts NULL. */
void mz_race_free(mz_race *race);

/* For its view and its status. The view shows the other mouse too. It lasts until the next round. */
mz_match *mz_race_match(const mz_race *race, int player);
/* Whether each player needs a board: the maze is dark, changes in play, or is too large for one view of so
 * many logical pixels. If not, the first player's view shows the whole race. */
bool mz_race_needs_two_boards(const mz_race *race, int width, int height);

/* Orange and blue, as 0xAARRGGBB. */
static inline uint32_t mz_racer_colour(int player)
{
    return player == 0 ? 0xfff07800 : 0xff1f7fff;
}

typedef enum mz_race_phase {
    MZ_COUNTING_DOWN,
    MZ_RACING,
    MZ_ROUND_OVER, /* and more are to come */
    MZ_RACE_OVER,
    MZ_NO_RACE /* the cheese cannot be reached */
} mz_race_phase;

typedef struct mz_race_status {
    mz_race_phase phase;
    bool paused;
    bool against_computer;
    int count;       /* 3, 2 or 1 while it is counting; 0 for the second after; or -1 */
    int round;       /* from 1. After a dead heat it is run again. */
    int wins_needed; /* 1 for a race on one maze */
    int wins[MZ_RACERS];
    int winner;          /* of the round that is over; MZ_NOBODY in a dead heat, or before the end */
    uint32_t elapsed_ms; /* in this round, without counts and pauses */
    bool may_step_back;  /* the maze can trap a mouse */
    int tick_ms;         /* how often to pass time; 0 while the clock stands still */
} mz_race_status;

mz_race_status mz_race_status_of(const mz_race *race);

typedef struct mz_race_events {
    mz_events of[MZ_RACERS]; /* each player's match's */
    /* MZ_WARNED for each number of the count, MZ_STARTED after it, MZ_WON at a round's end, and MZ_PAUSED. */
    mz_events race;
} mz_race_events;

/* `keys` is the player whose keys they are. Against the computer, both sets are the first player's. A key
 * that is held through the count sets off as that ends. Nobody dashes, since the players share the Shift
 * keys. Among cats, walking into a wall waits. */
mz_race_events mz_race_press(mz_race *race, int keys, mz_keystroke stroke);
void mz_race_release(mz_race *race, int keys, mz_keystroke stroke);
/* Only where the maze can trap a mouse. One that is known to be stuck goes back until it is not. */
mz_race_events mz_race_step_back(mz_race *race, int keys);
/* As mz_match_set_pace(), for the people. */
void mz_race_set_pace(mz_race *race, int pace_ms);

/* Mice that reach the cheese in the same millisecond have run a dead heat. */
mz_race_events mz_race_pass_time(mz_race *race, int64_t ms);
/* Held keys are forgotten, and a pause ends with a new count. */
void mz_race_set_paused(mz_race *race, bool paused);
/* Once a round is over, begins the next; after the last, a new race. If it fails, nothing has changed. */
maze_status mz_race_go_on(mz_race *race, maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
