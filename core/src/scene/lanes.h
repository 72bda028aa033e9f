/* Lays a route's legs side by side. Each straight stretch keeps to its right, in the lane nearest the middle
 * that is free along its length, so no two share a line. */
#ifndef MZ_LANES_H
#define MZ_LANES_H

#include "solve/route.h"

/* In each direction. Past this many, lines would be too thin to see, so the last is shared. */
enum { MZ_MOST_LANES = 6 };

/* Whether an index of a route's track is reached by a step, and not by a jump. */
static inline bool mz_is_step(const maze_route *route, size_t index)
{
    return index > 0 && index < route->track.count && !(route->track.items[index] & MZ_BY_JUMP);
}

typedef struct mz_lanes {
    const maze_route *route;
    uint8_t
        *of_step; /* by the index in the track that the step arrives at; NULL for one lane in the middle */
    double spacing;
} mz_lanes;

/* The lanes of both directions share the width. The route must have a track. Without memory, `of_step` is
 * NULL; otherwise mz_release() frees it. */
mz_lanes mz_choose_lanes(const maze_route *route, double width);

/* The line of the step that arrives at an index of the track. Its ends meet those of the steps before and
 * after it, but where the route turns right round. */
mz_side mz_lane_line(const mz_lanes *lanes, size_t index);

/* The unit vector in which a line leaves its start, or arrives at its end. */
mz_point mz_line_direction(const mz_grid *grid, mz_side line, bool at_end);

#endif
