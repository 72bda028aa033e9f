/* Slow, plain answers to check the real algorithms against. They ask only maze_is_open() about walls. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "frontend/check.h"
#include "solve/survey.h"
#include "support/check.h"

enum { ORACLE_CELLS = 1024 };

/* The fewest moves from the start to any exit, or -1. */
int oracle_moves(const maze_map *maze);
mz_census oracle_census(const maze_map *maze);
uint32_t oracle_side_passages(const maze_map *maze, const maze_route *route);

/* Walls thrown down at random, so with loops and pockets; perhaps a shape, and up to three exits. */
maze_map *scattered(uint64_t seed); /* on squares */
maze_map *scattered_on(const mz_grid_kind *kind, uint64_t seed);

#endif
