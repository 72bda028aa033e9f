#include "support/check.h"

#include <maze/generate.h>

maze_map *sketch(const char *rows)
{
    size_t width = strcspn(rows, "/"), height = (strlen(rows) + 1) / (width + 1);
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(&mz_square_grid, (int64_t)width, (int64_t)height, true, &maze, NULL));
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        char tile = rows[cell + cell / width];
        mz_bit_put(maze->solid, cell, tile == '#');
        if (tile == 'S')
            maze->start = cell;
        if (tile == 'E')
            assert_ok(mz_add_exit(maze, cell, NULL));
    }
    return maze;
}

maze_map *generated(const char *algorithm, const char *grid, int width, int height, uint64_t seed)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = algorithm;
    recipe.grid = grid;
    recipe.width = width;
    recipe.height = height;
    recipe.seed = seed;
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    return maze;
}
