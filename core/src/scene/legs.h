/* A route that meets itself, split into legs that do not. Over and under a bridge is no meeting. */
#ifndef MZ_LEGS_H
#define MZ_LEGS_H

#include "solve/route.h"

/* Adds to `ends` the number of moves made by the end of each leg. A leg ends before a move that would bring
 * it to a cell for the second time, and after one that picks something up or throws a switch. A route that
 * never meets itself is one leg. False if memory ran out. */
bool mz_split_route(const maze_map *maze, const maze_route *route, mz_list *ends);

#endif
