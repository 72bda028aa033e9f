/* Little Mouse: one small maze after another, for a child who cannot read yet. It has no clock and cannot be
 * lost. It chooses each maze by how the last ones went, offers help unasked, and keeps nothing in the store.
 */
#ifndef MZ_FRONTEND_LITTLE_MOUSE_H
#define MZ_FRONTEND_LITTLE_MOUSE_H

#include "frontend/match.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_little_mouse mz_little_mouse;

/* Sizes are numbered from 0, which is 3 by 3. A front end stores the number, so the order never changes. */
enum { MZ_LITTLE_SIZES = 12 };
/* So many cheeses make a whole wheel. */
enum { MZ_CHEESES_IN_A_WHEEL = 5 };

/* A size that is out of range becomes the nearest. One seed, played alike, gives the same mazes. */
maze_status mz_little_create(int size, uint64_t seed, mz_little_mouse **little, maze_error *error);
/* Accepts NULL. */
void mz_little_free(mz_little_mouse *little);

typedef struct mz_little_status {
    /* For a view; give it no commands. It changes with `mazes`, and lasts until the change after that. */
    mz_match *match;
    int mazes, cheeses, nudges; /* each counts from the start */
    int next_size;              /* what to start with another time */
    bool celebrating;
    double celebration; /* how much of it has gone, from 0 to 1 */
    int tick_ms;        /* how often to pass time */
} mz_little_status;

mz_little_status mz_little_status_of(const mz_little_mouse *little);

/* As the match's own, but patient with slow fingers and shaky hands. */
mz_events mz_little_press(mz_little_mouse *little, mz_keystroke stroke);
void mz_little_release(mz_little_mouse *little, mz_keystroke stroke);
void mz_little_forget_keys(mz_little_mouse *little);
mz_events mz_little_press_at(mz_little_mouse *little, mz_point point);
mz_events mz_little_drag_to(mz_little_mouse *little, mz_point point);
/* This brings the hand, the nudge and, after a celebration, the next maze. If there is no memory for that,
 * the same maze comes again. */
mz_events mz_little_pass_time(mz_little_mouse *little, int64_t ms);

enum { MZ_HAND_MOVES = 4 };

/* A hand that presses on the mouse, and drags it some way towards the cheese. */
typedef struct mz_hand {
    mz_point way[MZ_HAND_MOVES + 1]; /* from the mouse on */
    int points;
    mz_point fingertip;
    double lift; /* from 0 for pressing to 1 for raised */
    double fade; /* from 0 for solid to 1 for unseen */
} mz_hand;

/* False while no hand is shown. One that is `still` rests at the end of its way. */
bool mz_little_hand(const mz_little_mouse *little, bool still, mz_hand *hand);

#ifdef __cplusplus
}
#endif

#endif
