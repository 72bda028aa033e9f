/* What the parts of the puzzle generator share. */
#ifndef MZ_PUZZLE_MAKER_H
#define MZ_PUZZLE_MAKER_H

#include "puzzle/features.h"
#include "puzzle/kinds.h"

/* What is known of a board that has been judged. */
typedef struct mz_verdict {
    int par;   /* MZ_NO_PAR if the board is of no use */
    int score; /* higher is better */
    bool fit;  /* it is in its band, and no walk through the bare walls wins */
    bool good; /* it also has as many ideas as its difficulty calls for */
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
    mz_verdict verdict;    /* on `board` */
} mz_puzzle_maker;

/* These note a want of memory in the maker's status. The boards must be of one size. */
void mz_copy_board(mz_puzzle_maker *maker, maze_map *to, const maze_map *from);
void mz_put_on_board(mz_puzzle_maker *maker, maze_map *board, mz_item item);
/* Takes its twin too, if it has one. */
void mz_take_off_board(maze_map *board, mz_item item);
/* Makes `board` a fresh maze with a start and a cheese. */
void mz_lay_out_board(mz_puzzle_maker *maker);

typedef enum mz_mutation { MZ_UNCHANGED, MZ_CHANGED, MZ_ITEMS_ADDED } mz_mutation;

/* Makes one random change to `trial`, which must be a copy of `board`. */
mz_mutation mz_mutate_board(mz_puzzle_maker *maker);

void mz_judge_board(mz_puzzle_maker *maker, const maze_map *board, uint32_t most_worlds, mz_verdict *verdict);

/* Takes from `board` each item, or each item and wall, without which the par is the same. Returns false if
 * that could not be settled within `most_worlds`, or before the work passed `most_work`. */
bool mz_prune_board(mz_puzzle_maker *maker, bool walls_too, uint32_t most_worlds, uint64_t most_work);
/* Whether the par changes when all the items of a kind go, for each kind that the mix needs. */
bool mz_needs_its_mechanics(mz_puzzle_maker *maker, uint32_t most_worlds);

#endif
