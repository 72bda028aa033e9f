#include "micromouse/simulator.h"

#include <maze/generate.h>

enum { SIDE = 16, MIDDLE = SIDE / 2 };

/* The maze has no loops until the walls between the cheeses go, and by then a wall follower has arrived. */
maze_status mz_practice_maze(uint64_t seed, maze_map **maze, maze_error *error)
{
    /* Clockwise from the bottom left, so that way i leads from each to the next. */
    static const maze_xy goals[] = {
        {MIDDLE - 1, MIDDLE}, {MIDDLE - 1, MIDDLE - 1}, {MIDDLE, MIDDLE - 1}, {MIDDLE, MIDDLE}};
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = SIDE;
    recipe.seed = seed;
    recipe.start_given = recipe.exit_given = true;
    recipe.start = (maze_xy){0, SIDE - 1};
    recipe.exit = goals[0];
    maze_map *made = NULL;
    maze_status status = maze_generate(&recipe, NULL, &made, error);
    for (int way = MZ_NORTH; way <= MZ_WEST && status == MAZE_OK; way++) {
        mz_cell cell = mz_cell_of(&made->grid, goals[way].x, goals[way].y);
        mz_link links[MZ_MAX_WAYS];
        mz_links(&made->grid, cell, links);
        mz_bit_clear(made->walls, links[way].edge);
        made->id[0] = '\0';
        status = mz_add_exit(made, cell, error);
    }
    return mz_maze_deliver(made, status, maze);
}
