/* Many random mazes from one recipe, for worksheets. */
#ifndef MZ_FRONTEND_SERIES_H
#define MZ_FRONTEND_SERIES_H

#include <maze/generate.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MZ_LARGEST_WORKSHEET_SIDE = 200 };

typedef struct mz_series {
    maze_recipe recipe;
    int count;
    /* From easy to hard, and from a small size to the recipe's. That is two fifths of it, but at least 5
     * cells, or 14 with a shape. */
    bool rising;
    /* Each grid, or each built-in shape and none, in turn. Puzzles ignore both, and a mask the second. */
    bool mix_grids, mix_shapes;
} mz_series;

/* The recipe for one of the mazes. Each has a short seed of its own. */
maze_recipe mz_series_recipe(const mz_series *series, int index);
/* Makes that maze. A puzzle whose seed gives none is tried with a few more. The caller owns `*maze`. */
maze_status mz_series_maze(const mz_series *series, int index, const maze_monitor *monitor, maze_map **maze,
                           maze_error *error);

/* Sizes a recipe for which the user gave no size: a grid in rings is halved, and a silhouette is brought
 * within the limit. */
void mz_suit_size_to_worksheet(maze_recipe *recipe);

enum { MZ_YOUNGEST_AGE = 4, MZ_OLDEST_AGE = 12 };

/* What suits a child's hand and patience, at one maze to a page. */
typedef struct mz_age_preset {
    int width, height; /* of a maze on squares */
    int puzzle_side;
    maze_difficulty difficulty;
    double line_width; /* in points */
} mz_age_preset;

/* Any age beyond the table gets its nearest row. */
mz_age_preset mz_preset_for_age(int age);
/* Gives a recipe the age's size, as its grid, shape or puzzle needs it. A mask keeps the size that it has. */
void mz_size_for_age(maze_recipe *recipe, int age);

#ifdef __cplusplus
}
#endif

#endif
