/* Choosing and checking recipes, beyond the public interface. Grids and generators go by name. */
#ifndef MZ_FRONTEND_RECIPES_H
#define MZ_FRONTEND_RECIPES_H

#include "frontend/maze_facts.h"

#include <maze/generate.h>

#ifdef __cplusplus
extern "C" {
#endif

/* From index 0 until NULL. */
const char *mz_grid_name_at(size_t index);
const char *mz_puzzle_kind_name(size_t index);

enum { MZ_LEAST_PUZZLE_SIDE = 5, MZ_DEFAULT_PUZZLE_SIDE = 8, MZ_MOST_PUZZLE_SIDE = 20 };

typedef struct mz_grid_facts {
    int max_side;      /* 0 for an unknown grid */
    bool in_rings;     /* its size is one number, a recipe's height */
    bool takes_blocks; /* its walls may be whole tiles */
    bool takes_bridges;
} mz_grid_facts;

mz_grid_facts mz_grid_facts_of(const char *grid);
bool mz_generator_suits(const char *algorithm, const char *grid);

/* Refuses, at once, a recipe whose names, numbers or size cannot work. One that passes may still have an
 * empty silhouette. */
maze_status mz_check_recipe(const maze_recipe *recipe, maze_error *error);
/* A stored recipe, with the fallback's value in place of each that cannot be used. Its strings are static if
 * the fallback's are. */
maze_recipe mz_mended_recipe(const maze_recipe *stored, const maze_recipe *fallback);

/* The cells across the shorter side of a word and of a picture, where no size is given: for a file, and in a
 * window, whose mazes are played at a glance. */
enum { MZ_WORD_CELLS = 24, MZ_PICTURE_CELLS = 40, MZ_WINDOW_WORD_CELLS = 18, MZ_WINDOW_PICTURE_CELLS = 30 };

/* The width of a picture's dark part over its height; 0 if nothing is dark. */
double mz_picture_aspect(const maze_picture *picture);
/* Sets a recipe's width and height so that its grid has about the shape of a picture's dark part, and is
 * `cells` across its shorter side. */
void mz_size_for_picture(maze_recipe *recipe, const maze_picture *picture, int cells);
/* Sets them so that the grid is `cells` across, and fills a screen, or a square if it has a shape. */
void mz_size_for_screen(maze_recipe *recipe, int cells);
/* Whether its mask gets too few cells to be recognised: a word may then come out as one corridor. */
bool mz_is_too_coarse(const maze_recipe *recipe);
/* Whether its generator walks at random over a long, thin grid, which may take minutes. */
bool mz_is_slow_for_its_shape(const maze_recipe *recipe);

#ifdef __cplusplus
}
#endif

#endif
