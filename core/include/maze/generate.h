/* Random mazes. One recipe gives one maze, on every platform and in every release. */
#ifndef MAZE_GENERATE_H
#define MAZE_GENERATE_H

#include "maze.h"
#include "picture.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The lowest, middle or highest rated among several candidates. */
typedef enum maze_difficulty { MAZE_ANY_DIFFICULTY, MAZE_EASY, MAZE_MEDIUM, MAZE_HARD } maze_difficulty;

typedef struct maze_recipe {
    const char *algorithm;
    const char *grid;      /* "square", "hex", "triangle" or "circle" */
    int32_t width, height; /* in cells, before `blocks`; a circle has `height` rings */
    uint64_t seed;
    bool blocks;   /* walls as whole tiles, 2 * width + 1 by 2 * height + 1; squares only */
    int32_t braid; /* the percentage of dead ends to remove */
    maze_difficulty difficulty;
    const char *shape;        /* a built-in silhouette, or NULL */
    const maze_picture *mask; /* or else a picture whose dark part is the silhouette, or NULL */
    int32_t cheeses;          /* from 2 to 8, which must all be gathered; or 0 for the one exit */
    bool dark;                /* the player sees only what the mouse does */
    /* "cat", "ice", "crates", "crumbling", "switches", "keys" or "mixed"; or NULL for a maze. A puzzle takes
     * only a size, a seed and a difficulty: it ignores `algorithm`, and refuses the other options. */
    const char *puzzle;
    int32_t weave; /* the percentage of possible crossings that get a bridge; squares only */
    bool farthest; /* an end that is not given goes as far from the other as it can */
    bool start_given, exit_given;
    maze_xy start, exit; /* in the finished maze: in tiles, with `blocks` */
} maze_recipe;

/* Kruskal on 20 by 20 squares, seed 0. Start from this: later versions add fields. */
maze_recipe maze_default_recipe(void);

/* The names of the generators and of the built-in shapes, from index 0 until NULL. */
const char *maze_generator_name(size_t index);
const char *maze_shape_name(size_t index);

/* On success the caller owns `*maze`. */
maze_status maze_generate(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                          maze_error *error);

/* A generated maze's ID; the string belongs to the maze.
 * It is empty if the maze had a mask, was changed, or was read from a file. */
const char *maze_id(const maze_map *maze);

/* The recipe that gives the maze with that ID. Its strings are static. */
maze_status maze_recipe_from_id(const char *id, maze_recipe *recipe, maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
