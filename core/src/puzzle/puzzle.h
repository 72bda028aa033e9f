/* Random puzzles, on squares with thin walls. One request gives one puzzle, on every platform. */
#ifndef MZ_PUZZLE_H
#define MZ_PUZZLE_H

#include "frontend/recipes.h"

typedef struct mz_puzzle_request {
    const char *kind;
    int width, height;
    maze_difficulty difficulty; /* MAZE_ANY_DIFFICULTY is medium */
    uint64_t seed;
} mz_puzzle_request;

/* Fails with MAZE_UNKNOWN_NAME or MAZE_PUZZLE_SIZE. */
maze_status mz_check_puzzle_request(const mz_puzzle_request *request, maze_error *error);

/* The puzzle's par is within its difficulty's band, and is more than the shortest route through its bare
 * walls. Fails with MAZE_NO_PUZZLE if every attempt falls short. On success the caller owns `*maze`. */
maze_status mz_make_puzzle(const mz_puzzle_request *request, const maze_monitor *monitor, maze_map **maze,
                           maze_error *error);

#endif
