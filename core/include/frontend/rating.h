/* How hard a maze is, with or without mechanics. docs/editor.md gives the rule. */
#ifndef MZ_FRONTEND_RATING_H
#define MZ_FRONTEND_RATING_H

#include <maze/solve.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `shortest` is what the solver "bfs" gave for this maze; with no way out, the rating is 0. It visits no more
 * worlds than that search did. */
maze_status mz_rate(const maze_map *maze, const maze_route *shortest, const maze_monitor *monitor,
                    uint32_t *rating);

typedef enum mz_grade { MZ_GENTLE, MZ_FAIR, MZ_TRICKY, MZ_FIENDISH } mz_grade;

mz_grade mz_grade_of(uint32_t rating);

#ifdef __cplusplus
}
#endif

#endif
