/* A maze's statistics and difficulty. */
#ifndef MZ_SURVEY_H
#define MZ_SURVEY_H

#include "solve/solver.h"

/* These go by walls alone, whatever the items. */
typedef struct mz_census {
    uint32_t cells;     /* floor */
    uint32_t dead_ends; /* floor cells with exactly one passage */
    uint32_t loops;     /* passages that could close without cutting anything off */
    uint32_t regions;
} mz_census;

maze_status mz_take_census(const maze_map *maze, const maze_monitor *monitor, mz_census *census);

/* Every wrong turn off the route scores 1 + floor(log2(its depth in cells)). A wrong turn is a connected
 * area off the route that opens onto it, measured from its first opening along the route, then clockwise. In
 * a block maze, two tiles count as one cell. */
maze_status mz_rate(const maze_map *maze, const maze_route *shortest, const maze_monitor *monitor,
                    uint32_t *rating);

typedef enum mz_grade { MZ_GENTLE, MZ_FAIR, MZ_TRICKY, MZ_FIENDISH } mz_grade;

mz_grade mz_grade_of(uint32_t rating);

#endif
