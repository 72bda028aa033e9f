/* The canvas that a new maze starts from. */
#include "edit/piece.h"
#include "generate/generator.h"

maze_status mz_blank_maze(const char *grid, int width, int height, bool blocks, maze_map **maze,
                          maze_error *error)
{
    if (!mz_grid_kind_named(grid))
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, grid);
    if (blocks && (width < 3 || height < 3 || (width == 3 && height == 3)))
        return mz_fail(error, MAZE_TOO_SMALL);
    maze_map *made = NULL;
    maze_status status = mz_maze_create(mz_grid_kind_named(grid), width, height, blocks, &made, error);
    if (status != MAZE_OK)
        return status;
    if (!blocks)
        return mz_maze_deliver(made, mz_place_ends(made, error), maze);
    mz_build_outer_wall(made);
    made->start = (mz_cell)width + 1;
    return mz_maze_deliver(made, mz_add_exit(made, made->grid.cells - 1 - made->start, error), maze);
}
