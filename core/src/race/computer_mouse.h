/* The computer's mouse, for a plain maze with thin walls. It draws a map of the walls that it has seen, and
 * chooses its moves from that map alone. */
#ifndef MZ_COMPUTER_MOUSE_H
#define MZ_COMPUTER_MOUSE_H

#include "frontend/race.h"
#include "play/sight.h"

typedef struct mz_strength {
    int pace_ms;
    bool smells; /* it knows where the cheese is, as a person who looks at the screen does */
    bool sees;   /* along passages, as a mouse does in the dark; or else it feels the walls of its own cell */
} mz_strength;

typedef struct mz_computer_mouse {
    const mz_strength *strength;
    mz_sight *sight;
    maze_map *map; /* open wherever it has seen no wall, with a cheese wherever there may be one */
} mz_computer_mouse;

/* The maze must outlive it. mz_computer_mouse_end() must follow, even if this fails. */
maze_status mz_computer_mouse_begin(mz_computer_mouse *mouse, const maze_map *maze, mz_opponent opponent,
                                    maze_error *error);
void mz_computer_mouse_end(mz_computer_mouse *mouse);
/* Looks round from a cell, and returns the way to take. -1 if there is none, or memory ran out. */
int mz_computer_mouse_choose(mz_computer_mouse *mouse, mz_cell cell);

#endif
