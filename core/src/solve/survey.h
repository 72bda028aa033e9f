/* A maze's statistics and difficulty. */
#ifndef MZ_SURVEY_H
#define MZ_SURVEY_H

#include "frontend/check.h"
#include "solve/solver.h"

/* Every wrong turn off the route scores 1 + floor(log2(its depth in cells)). A wrong turn is a connected
 * area off the route that opens onto it, measured from its first opening along the route, then clockwise. In
 * a block maze, two tiles count as one cell. */
maze_status mz_rate(const maze_map *maze, const maze_route *shortest, const maze_monitor *monitor,
                    uint32_t *rating);

mz_grade mz_grade_of(uint32_t rating);

#endif
