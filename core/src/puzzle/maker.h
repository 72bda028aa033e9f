/* What the parts of the puzzle generator share. */
#ifndef MZ_PUZZLE_MAKER_H
#define MZ_PUZZLE_MAKER_H

#include "base/random.h"
#include "puzzle/features.h"
#include "puzzle/kinds.h"

/* The most worlds that a board may have while it is improved, and once pruning has opened it up. */
enum { MZ_CLIMBING_WORLDS = 1200, MZ_PRUNED_WORLDS = 20000 };

/* What is known of a board that has been judged. */
typedef struct mz_verdict {
    int par;
    int score; /* higher is better */
    bool fit; /* it is in its band and has its mechanics, and no shortest route through the bare walls wins */
    bool good; /* it also meets its mix's standard */
    mz_features features;

    mz_cell route[MZ_LONGEST_PAR + 1]; /* where the mouse is after each move of a solution */
    mz_cell farthest;                  /* the cell that takes the most moves to reach */
} mz_verdict;

typedef struct mz_puzzle_maker {
    const mz_puzzle_mix *mix;
    int level; /* 0 for easy, to 2 for hard */
    mz_band band;
    mz_random random;
    mz_puzzle_graph graph; /* its status and work are the whole maker's */
    maze_map *board;       /* the one being improved */
    maze_map *trial;       /* a changed copy of it */
    maze_map *previous;    /* to go back to */
    mz_verdict verdict;    /* on `board` */
} mz_puzzle_maker;

/* board.c. A board has room for every item that it could hold, so changing it never fails. */
maze_status mz_create_board(int width, int height, maze_map **board);
void mz_copy_board(maze_map *to, const maze_map *from);
void mz_put_on_board(maze_map *board, mz_item item);
/* Takes its twin too, if it has one. */
void mz_take_off_board(maze_map *board, mz_item item);
/* The items but for ice, and for the one cheese that every board has. */
int mz_count_things(const maze_map *board);
/* Covers the floor of `board` with ice, if the mix calls for it. */
void mz_freeze_rink(mz_puzzle_maker *maker);
/* Makes `board` a fresh maze with a start and a cheese. */
void mz_lay_out_board(mz_puzzle_maker *maker);

/* mutate.c. After MZ_UNCHANGED the trial may be half changed, and is of no use. */
typedef enum mz_mutation { MZ_UNCHANGED, MZ_CHANGED, MZ_ITEMS_ADDED } mz_mutation;
/* Makes a random change to `trial`, which must be a copy of `board`. */
mz_mutation mz_mutate_board(mz_puzzle_maker *maker);

/* score.c. These return false, and give no verdict, unless they find a win that is not too long for the band.
 */
bool mz_judge_board(mz_puzzle_maker *maker, const maze_map *board, mz_verdict *verdict);
/* Judges `trial` on a smaller budget. Added items must change the par. */
bool mz_judge_mutation(mz_puzzle_maker *maker, mz_mutation mutation, mz_verdict *verdict);

/* prune.c. These take idle items from `board`, or all that is idle, and bring the verdict up to date. They
 * return false if that could not be settled within their limits. */
bool mz_prune_items(mz_puzzle_maker *maker);
bool mz_prune_board(mz_puzzle_maker *maker);
/* Whether the par changes when all the items of a kind go, for each kind that the mix needs. */
bool mz_needs_its_mechanics(mz_puzzle_maker *maker);

/* climb.c. Improves `board` for so much work. Returns false if it had no verdict to begin with. */
bool mz_climb(mz_puzzle_maker *maker, uint64_t work);

#endif
