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

/* What the ground is like, for an actor that would come onto it. */
typedef enum mz_footing { MZ_FIRM, MZ_SLIPPERY, MZ_PIT, MZ_RAISED } mz_footing;

typedef bool (*mz_item_test)(const mz_rules *rules, const mz_world *world, const mz_item *item);

/* Any hook may be NULL. A cell's items bar the way from the ground up. On arrival the actor comes first, and
 * then the rest from the ground up. An actor's hooks are given its item in the rules, whatever cell it has
 * come to. */
typedef struct mz_hooks {
    /* Once for each item, in reading order: claims its part of a world. */
    maze_status (*prepare)(mz_rules *rules, const mz_item *item, maze_error *error);

    bool (*bars_leaving)(const mz_step_state *step, const mz_item *item);
    bool (*bars_entering)(const mz_step_state *step, const mz_item *item);
    void (*leave)(mz_step_state *step, const mz_item *item);
    /* A collected item has this at the start too, if the mouse starts on it. */
    void (*arrive)(mz_step_state *step, const mz_item *item);
    /* An actor's own turn, after the mouse's. */
    void (*act)(const mz_rules *rules, mz_turn *turn, int who);

    mz_item_test is_spent;
    mz_item_test stops_cats; /* a fixture's */
    mz_footing footing;      /* the ground's. Once that is spent, it is a pit. */
    bool long_moves;         /* it may set `goes_on` */
} mz_hooks;

static inline const mz_hooks *mz_hooks_of(const mz_item *item)
{
    return mz_mechanic_of(item)->hooks;
}

/* `ground` may be NULL. A pit that has been filled is firm. */
mz_footing mz_footing_of(const mz_rules *rules, const mz_world *world, const mz_item *ground);
/* The item that keeps the mouse out of the cell that a step leads to, or NULL. */
const mz_item *mz_item_barring(const mz_step_state *step, const mz_contents *there);

/* Moves someone, and records that. A step that carries on from the latest one lengthens its motion. */
void mz_move_by_step(mz_turn *turn, int who, int way, mz_cell to);
void mz_move_by_jump(mz_turn *turn, int who, mz_cell to);
/* For the `arrive` of a collected item: sets its flag, if it has one that is not set yet. */
void mz_pick_up(mz_step_state *step, const mz_item *item, uint32_t flag);

extern const mz_mechanic mz_cheese, mz_key, mz_door, mz_portal, mz_one_way, mz_ice, mz_crumbling, mz_hole,
    mz_bridge, mz_crate, mz_switch, mz_gate, mz_cat;

#endif
