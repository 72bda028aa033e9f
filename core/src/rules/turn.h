/* The one function that makes a move. The game, the solvers and the editor all rest on it, and read its
 * motions. */
#ifndef MZ_TURN_H
#define MZ_TURN_H

#include "rules/rules.h"

enum { MZ_THE_MOUSE = -1, MZ_MAX_MOTIONS = 2 * (1 + MZ_MAX_ACTORS) };

/* A move is one of a cell's ways, or this. */
enum { MZ_WAIT = MZ_MAX_WAYS, MZ_MAX_MOVES };

/* Someone's going from one cell to another: in a straight line, or by a jump. */
typedef struct mz_motion {
    int who; /* MZ_THE_MOUSE, or an index of the actors of the world before the turn */
    mz_cell from, to;
    int way;
    int steps; /* 0 for a jump */
} mz_motion;

typedef struct mz_turn {
    mz_world world; /* unchanged after a bump */
    mz_events events;
    uint32_t foiled; /* a bit for each actor that was stopped short in its own turn */
    int motion_count;
    mz_motion motions[MZ_MAX_MOTIONS]; /* in the order that they happened */
} mz_turn;

/* A way that the mouse's cell does not have is a bump, as is waiting where nobody else has a turn. The mouse
 * must not be caught already. */
void mz_take_turn(const mz_rules *rules, const mz_world *world, int way, mz_turn *turn);

/* Whether it was a move that the mouse survived. */
static inline bool mz_leads_on(const mz_turn *turn)
{
    return (turn->events & (MZ_MOVED | MZ_CAUGHT)) == MZ_MOVED;
}

/* The neighbour that walls allow a step to, or MZ_NO_CELL. */
mz_cell mz_cell_beyond(const maze_map *maze, mz_cell cell, int way);
/* The ways that lead a cat closer to the mouse, in the order that it tries them. Returns how many. */
int mz_ways_wanted(const mz_rules *rules, const mz_world *world, int who, int ways[2]);

/* Goes through someone's motions a cell at a time. */
typedef struct mz_hops {
    const mz_grid *grid;
    const mz_turn *turn;
    int who, motion, steps_done;

    /* The latest hop. */
    mz_cell from, to;
    int way; /* unless it is a jump */
    bool jump;
} mz_hops;

mz_hops mz_hops_of(const mz_grid *grid, const mz_turn *turn, int who);
/* False at the end. */
bool mz_next_hop(mz_hops *hops);

#endif
