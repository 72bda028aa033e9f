/* From a recipe to a finished maze. */
#ifndef MZ_RECIPE_H
#define MZ_RECIPE_H

#include "model/flood.h"
#include "puzzle/puzzle.h"

#include <maze/generate.h>

static inline mz_puzzle_request mz_puzzle_request_of(const maze_recipe *recipe)
{
    return (mz_puzzle_request){.kind = recipe->puzzle,
                               .width = recipe->width,
                               .height = recipe->height,
                               .difficulty = recipe->difficulty,
                               .seed = recipe->seed};
}

/* Cuts a maze to the mask or shape that a recipe has, and joins the parts. */
maze_status mz_cut_out(const maze_recipe *recipe, maze_map *maze, mz_pacer *pacer, maze_error *error);

/* The first half of maze_generate(): the grid, the shape and the ends. */
maze_status mz_lay_out(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                       maze_error *error);

/* The part of mz_check_recipe() that concerns the generator, the bridges, the loops and the difficulty. */
maze_status mz_check_carving(const maze_recipe *recipe, maze_error *error);

/* The second half: generates, weaves, braids and picks by difficulty, in a thin-wall maze that is one piece
 * and has its ends. */
maze_status mz_grow_walls(const maze_recipe *recipe, maze_map *maze, const maze_monitor *monitor,
                          maze_error *error);

/* Writes the ID of a recipe that has worked, and has no picture. */
void mz_write_id(const maze_recipe *recipe, char id[MZ_ID_SIZE]);

#endif
