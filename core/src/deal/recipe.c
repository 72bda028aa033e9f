/* From a recipe to a finished maze. */
#include "generate/generator.h"
#include "maze/blocks.h"

#include <maze/generate.h>

maze_recipe maze_default_recipe(void)
{
    return (maze_recipe){.algorithm = "kruskal", .grid = "square", .width = 20, .height = 20};
}

maze_status maze_generate(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                          maze_error *error)
{
    const mz_generator_kind *kind = mz_generator_kind_named(recipe->algorithm);
    const mz_grid_kind *grid = mz_grid_kind_named(recipe->grid);
    if (!kind || !grid)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, kind ? recipe->grid : recipe->algorithm);
    maze_map *made = NULL;
    maze_status status = mz_maze_create(grid, recipe->width, recipe->height, false, &made, error);
    if (status == MAZE_OK)
        status = mz_place_ends(made, error);
    if (status == MAZE_OK)
        status = mz_carve(kind, made, recipe->seed, monitor, error);
    if (status != MAZE_OK || !recipe->blocks)
        return mz_maze_deliver(made, status, maze);
    status = mz_to_blocks(made, maze, error);
    maze_free(made);
    return status;
}
