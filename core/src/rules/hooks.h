/* How a mechanic takes part in a turn. Each has a file of its own, with one row for rules/table.c. */
#ifndef MZ_HOOKS_H
#define MZ_HOOKS_H

#include "rules/turn.h"

/* One step of the mouse, from a cell to its neighbour. A move is one step, or more if a hook asks. */
typedef struct mz_step_state {
    const mz_rules *rules;
    mz_turn *turn; /* so far */
    mz_cell from, to;
    int way;
    bool first;   /* of its move */
    bool goes_on; /* set by `arrive`, for another step the same way */
    bool stops;   /* set by `arrive`, to end the move whatever asks to go on */
} mz_step_state;

/* Any hook may be NULL. A cell's items have their turns from the ground up. An actor's hooks are given its
 * item in the rules, whatever cell it has come to. */
typedef struct mz_hooks {
    /* Once for each item, in reading order: claims its flags. */
    maze_status (*prepare)(mz_rules *rules, const mz_item *item, maze_error *error);

    bool (*bars_leaving)(const mz_step_state *step, const mz_item *item);
    bool (*bars_entering)(const mz_step_state *step, const mz_item *item);
    void (*leave)(mz_step_state *step, const mz_item *item);
    /* A collected item has this at the start too, if the mouse starts on it. */
    void (*arrive)(mz_step_state *step, const mz_item *item);

    /* The flag that is set once the item is picked up, or stands open. 0 if there is none. */
    uint64_t (*spent_flag)(const mz_rules *rules, const mz_item *item);

    bool long_moves; /* it may set `goes_on` */
} mz_hooks;

/* Moves someone, and records that. A step that carries on from the latest one lengthens its motion. */
void mz_move_by_step(mz_turn *turn, int who, int way, mz_cell to);
void mz_move_by_jump(mz_turn *turn, int who, mz_cell to);
/* The `arrive` of a collected item: sets its flag, if it has one that is not set yet. */
void mz_pick_up(mz_step_state *step, const mz_item *item);

extern const mz_mechanic mz_cheese, mz_key, mz_door, mz_portal, mz_one_way;

#endif
