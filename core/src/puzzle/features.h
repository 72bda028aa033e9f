/* What solving a board is like, counted along one shortest solution. */
#ifndef MZ_PUZZLE_FEATURES_H
#define MZ_PUZZLE_FEATURES_H

#include "puzzle/graph.h"

typedef struct mz_features {
    int ideas;        /* a cat lured to a new place, a crate pushed a new way, a thing taken, and the like */
    int deeds;        /* the fewest things taken, pushes and throws of a switch in any win, however long */
    int false_leads;  /* stages where the nearest deed is not the best one */
    int decoys;       /* those of them where it loses */
    int dead_end;     /* 1 if one of those is only the cheese that must come last, which is soon seen */
    int twists;       /* decoys that must wait, and yet do not come last; switches that must be thrown back */
    int traps;        /* places with a wrong move that loses, but not at once */
    int choices;      /* places with more than one way on */
    int retreats;     /* times that the mouse turns away from the cheese */
    int plodding;     /* moves that come long after the latest idea */
    int shuffling;    /* moves that only repeat a wait, or a step back and forth */
    int rethrows;     /* times that the mouse steps off a switch and straight back on */
    int cells;        /* that the mouse stops at */
    int span;         /* the width plus the height of the box round them */
    int alternatives; /* places with a second move that is just as good */
} mz_features;

/* The board must just have been explored, and have a par. Sets `route` to where the mouse is after each move,
 * from 0 to the par. */
mz_features mz_find_features(mz_puzzle_graph *graph, const maze_map *board, mz_cell *route);

#endif
