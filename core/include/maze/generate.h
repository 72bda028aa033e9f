/* Random mazes. One recipe gives one maze, on every platform and in every release. */
#ifndef MAZE_GENERATE_H
#define MAZE_GENERATE_H

#include "maze.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct maze_recipe {
    const char *algorithm;
    const char *grid;
    int32_t width, height; /* in cells, before `blocks` */
    uint64_t seed;
    bool blocks; /* walls as whole tiles, 2 * width + 1 by 2 * height + 1; squares only */
} maze_recipe;

/* Kruskal on 20 by 20 squares, seed 0. Start from this: later versions add fields. */
maze_recipe maze_default_recipe(void);

/* The generators' names, from index 0 until NULL. */
const char *maze_generator_name(size_t index);

/* On success the caller owns `*maze`. */
maze_status maze_generate(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                          maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
