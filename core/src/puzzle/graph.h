/* The worlds of a small board and the moves between them, as the explorer finds them. */
#ifndef MZ_PUZZLE_GRAPH_H
#define MZ_PUZZLE_GRAPH_H

#include "puzzle/bare_walls.h"
#include "solve/explorer.h"

enum {
    MZ_LONGEST_PAR = 48,
    MZ_NO_PAR = -1,     /* no win within the moves allowed */
    MZ_UNKNOWN_PAR = -2 /* too many worlds to say */
};

#define MZ_NONE UINT32_MAX

typedef struct mz_graph_move {
    uint32_t from, to;
    uint32_t next_in; /* another move to the same world, or MZ_NONE */
    mz_events events;
    int way;
} mz_graph_move;

typedef struct mz_graph_world {
    mz_cell mouse;
    int bare_left; /* the moves to a win, if there were only walls */
    uint32_t cats; /* a hash of their places */
    int depth;
    uint32_t first_out, out_count; /* its moves */
    uint32_t first_in;             /* the latest move that leads here, or MZ_NONE */
    uint32_t reached_by;           /* the earliest */
    int to_win, steps;             /* for the caller's use, as are the next two; 0 at first */
    uint32_t mark, queued_next;
    bool won;
} mz_graph_world;

/* All zeros is an empty graph. It keeps its memory from one board to the next. */
typedef struct mz_puzzle_graph {
    maze_status status; /* MAZE_NO_MEMORY or MAZE_CANCELLED, which end all work */
    uint64_t work;      /* so far, in about the time that one move takes */

    mz_graph_world *worlds; /* nearest to the start first */
    mz_graph_move *moves;
    size_t world_count, world_room, move_count, move_room;
    uint32_t first_win;
    bool crossed[MZ_MOST_PUZZLE_CELLS]; /* by anyone's move; only on a board with ice */
    mz_bare_walls bare;
} mz_puzzle_graph;

/* How far to explore. */
typedef struct mz_graph_limits {
    int longest; /* par */
    int slack;   /* how many moves longer than the par a win may be, and still be found */
    uint32_t most_worlds;
    int dull_par; /* a par that is of no interest, so that the search can stop there; or 0 */
} mz_graph_limits;

/* Returns the par, MZ_NO_PAR or MZ_UNKNOWN_PAR. A board with sealed-off floor has no par. */
int mz_explore_board(mz_puzzle_graph *graph, const maze_map *board, mz_graph_limits limits);
void mz_puzzle_graph_free(mz_puzzle_graph *graph);

#endif
