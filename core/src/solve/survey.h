/* A maze's statistics, by its walls alone. */
#ifndef MZ_SURVEY_H
#define MZ_SURVEY_H

#include "solve/solver.h"

/* What easy, medium and hard choose by. Maze IDs rest on it, so it must never change.
 *
 * Every side passage scores 1 + floor(log2(its depth in cells)). A side passage is a connected area off the
 * route that opens onto it, measured from its first opening along the route, then clockwise. In a block maze,
 * two tiles count as one cell. */
maze_status mz_score_side_passages(const maze_map *maze, const maze_route *shortest,
                                   const maze_monitor *monitor, uint32_t *score);

#endif
