/* A route: the moves that a solver found, and the cells that they go through. */
#ifndef MZ_ROUTE_H
#define MZ_ROUTE_H

#include "base/list.h"
#include "base/pacer.h"
#include "frontend/routes.h"
#include "solve/explorer.h"

/* Set on a cell of a track that is reached by a jump. No cell's number is this high. */
#define MZ_BY_JUMP 0x80000000U

struct maze_route {
    maze_verdict verdict;
    mz_grid grid;
    mz_list cells; /* where the mouse stands, from before the first move to after the last */
    uint8_t *ways; /* one for each move, or MZ_WAIT */
    /* Every cell that the mouse goes through, and the index among them of each of `cells`. Both are empty in
     * a plain maze, where they would say no more. */
    mz_list track, stops;
    mz_list worlds; /* packed, one for each of `cells`; empty in a plain maze too */
};

/* The route through some nodes, each one move on from the last. NULL if memory ran out, or the pacer, which
 * may be NULL, was cancelled. */
maze_route *mz_route_through(const mz_explorer *explorer, const mz_node *nodes, size_t count,
                             maze_verdict verdict, mz_pacer *pacer);

/* The cells that the mouse goes through in at most the first `moves` moves. */
const uint32_t *mz_route_track(const maze_route *route, size_t moves, size_t *count);
/* Whether a world comes before move `end`. If so, `*moves` becomes how many lead to it; it is also where to
 * look first. */
bool mz_find_on_route(const maze_route *route, size_t end, const mz_rules *rules, const mz_world *world,
                      size_t *moves);

#endif
