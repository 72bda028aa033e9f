/* The rules of docs/puzzles.md written out again, plainly, on a board of characters. It asks the maze only
 * where its neighbours and walls are, and shares no rule with the core. */
#ifndef MZ_PUZZLE_MODEL_H
#define MZ_PUZZLE_MODEL_H

#include "support/check.h"

enum { MODEL_CELLS = 36, MODEL_CATS = 3, MODEL_WAIT = 6, MODEL_MOVES = 7 };

/* Everything, whether it changes or not. It has no padding, so memcmp() compares two. */
typedef struct board {
    char ground[MODEL_CELLS];  /* 0, or (i)ce, (c)rumbling, (h)ole, (b)ridge */
    char fixture[MODEL_CELLS]; /* 0, or (e)xit, (k)ey, (d)oor, (p)ortal, (a)rrow, (s)witch, (g)ate shut, gate
                                  (o)pen */
    uint8_t value[MODEL_CELLS];
    bool crate[MODEL_CELLS];
    uint8_t cats[MODEL_CATS], breeds[MODEL_CATS], cat_count;
    uint8_t mouse, keys;
    bool gather, won, caught;
} board;

board board_of(const maze_map *maze);
/* False, with the board unchanged, for a bump. */
bool move_on_board(const maze_map *maze, board *now, int move);

typedef struct model_answers {
    int boards; /* 0 if there are too many to list */
    int moves;  /* the fewest, or -1 */
    bool traps[MODEL_CELLS];
} model_answers;

model_answers brute_force(const maze_map *maze);

/* A small maze strewn with each kind of item whose bit is set, where it suits the grid. */
maze_map *strewn_puzzle(const mz_grid_kind *grid, unsigned kinds, uint64_t seed);

#endif
