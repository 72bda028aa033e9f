/* The start and the exit of a recipe that gives them, or asks for the farthest. */
#ifndef MZ_CHOSEN_ENDS_H
#define MZ_CHOSEN_ENDS_H

#include "model/model.h"

#include <maze/generate.h>

static inline bool mz_chooses_ends(const maze_recipe *recipe)
{
    return recipe->farthest || recipe->start_given || recipe->exit_given;
}

/* Before carving: moves the usual ends of a thin-wall maze to the cells given, or to the cells beside the
 * tiles given. So the generator joins them, and no bridge takes their place. */
maze_status mz_reserve_given_ends(const maze_recipe *recipe, maze_map *maze, maze_error *error);
/* Puts them exactly, once the maze has the recipe's style of walls. */
maze_status mz_place_given_ends(const maze_recipe *recipe, maze_map *maze, maze_error *error);
/* If the recipe asks for it, moves the ends that it does not give. Unless `thorough`, loops may make
 * it miss the very farthest pair. */
maze_status mz_place_farthest_ends(const maze_recipe *recipe, bool thorough, maze_map *maze,
                                   const maze_monitor *monitor, maze_error *error);

/* Leaves the maze with this start and this one exit. */
maze_status mz_move_ends(maze_map *maze, mz_cell start, mz_cell exit, maze_error *error);

#endif
