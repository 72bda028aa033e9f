/* Ways out. */
#ifndef MAZE_SOLVE_H
#define MAZE_SOLVE_H

#include "maze.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct maze_route maze_route;

typedef enum maze_verdict {
    MAZE_FOUND,
    MAZE_NO_WAY,
    MAZE_GAVE_UP /* a wall follower came full circle; there may still be a way */
} maze_verdict;

/* The solvers' names, from index 0 until NULL. */
const char *maze_solver_name(size_t index);

/* Searches from the start. A NULL solver means "bfs", which finds a shortest route. Finding no way is a
 * success. The caller owns `*route`, which does not depend on the maze. */
maze_status maze_solve(const maze_map *maze, const char *solver, const maze_monitor *monitor,
                       maze_route **route, maze_error *error);

maze_verdict maze_route_verdict(const maze_route *route);

/* 0 unless the verdict is MAZE_FOUND. */
size_t maze_route_moves(const maze_route *route);

/* Where the mouse stands after `moves` moves, from 0 to maze_route_moves(); -1,-1 beyond the route. */
maze_xy maze_route_place(const maze_route *route, size_t moves);

/* Accepts NULL. */
void maze_route_free(maze_route *route);

#ifdef __cplusplus
}
#endif

#endif
