/* Turns direction keys into moves: one for each press, at once, and a steady pace while a key is held.
 * The system's own key repeat is recognised and ignored. */
#ifndef MZ_KEY_REPEAT_H
#define MZ_KEY_REPEAT_H

#include "play/facing.h"
#include "play/steering.h"

enum { MZ_HOLD_DELAY_MS = 160, MZ_MAX_HELD_KEYS = 8 };

/* If the program stalls, a release may be waiting in the queue. Counting the stall would turn a tap
 * into a hold. */
enum { MZ_LONGEST_TICK_MS = 50 };

typedef struct mz_held_key {
    mz_keystroke stroke;
    uint32_t held_ms;
    /* Where it has just led the mouse along a ring, and by which way. Cell 0, the middle, means nowhere. */
    mz_cell ring_cell;
    int ring_way;
} mz_held_key;

/* All zeros but for the pace means that no keys are held. */
typedef struct mz_key_repeat {
    int pace_ms;       /* between moves */
    mz_facing *facing; /* what the keys go by in first person; otherwise NULL */
    int wait_ms;       /* until the next */
    int held_count;
    mz_held_key held[MZ_MAX_HELD_KEYS]; /* oldest first */

    /* The latest release, which may turn out to be half of a repeat. */
    mz_keystroke release;
    mz_held_key released; /* its key is 0 if the press was never seen */
} mz_key_repeat;

mz_events mz_key_repeat_press(mz_key_repeat *keys, mz_game *game, mz_keystroke stroke);
/* A press before time has begun to pass. It makes no move, but repeats at once if it is still held then. */
void mz_key_repeat_hold_early(mz_key_repeat *keys, mz_keystroke stroke);
void mz_key_repeat_release(mz_key_repeat *keys, mz_keystroke stroke);
/* For when releases may go unseen. A key that is still down then does nothing until it is pressed anew. */
void mz_key_repeat_clear(mz_key_repeat *keys);
mz_events mz_key_repeat_pass_time(mz_key_repeat *keys, mz_game *game, uint32_t ms);

#endif
