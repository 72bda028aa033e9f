/* Lays a route's legs side by side. Each keeps to its right, in the lane nearest the middle that is free all
 * the way, so no two share a line. */
#ifndef MZ_LANES_H
#define MZ_LANES_H

#include "solve/route.h"

/* In each direction. Past this many, lines would be too thin to see, so the lanes are used again. */
enum { MZ_MOST_LANES = 6 };

/* Adds each leg's lane to `lanes`, given the ends from mz_split_route(). False if memory ran out. */
bool mz_choose_lanes(const maze_route *route, const mz_list *ends, mz_list *lanes);

/* The line for the step that arrives at `track[index]`, moved `offset` to its right. Its ends meet those of
 * the steps before and after it, if they are within `first` to `last`. */
mz_side mz_lane_line(const mz_grid *grid, const uint32_t *track, size_t first, size_t last, size_t index,
                     double offset);

/* The unit vector in which a line leaves its start, or arrives at its end. */
mz_point mz_line_direction(const mz_grid *grid, mz_side line, bool at_end);

#endif
