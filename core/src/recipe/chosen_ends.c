#include "recipe/chosen_ends.h"

#include "recipe/farthest.h"

maze_status mz_move_ends(maze_map *maze, mz_cell start, mz_cell exit, maze_error *error)
{
    maze->start = start;
    mz_items_remove_kind(maze, MZ_EXIT);
    return mz_add_exit(maze, exit, error);
}

/* For a tile, the cell that it is, or the one before it. */
static maze_status cell_for(const maze_recipe *recipe, const maze_map *maze, maze_xy place, mz_cell *cell,
                            maze_error *error)
{
    if (!recipe->blocks)
        return mz_floor_at(maze, place, cell, error);
    int right = 2 * maze->grid.width, bottom = 2 * maze->grid.height;
    if (place.x < 0 || place.y < 0 || place.x > right || place.y > bottom)
        return mz_fail_place(error, MAZE_OFF_GRID, place);
    if (place.x == 0 || place.y == 0 || place.x == right || place.y == bottom ||
        (place.x % 2 == 0 && place.y % 2 == 0))
        return mz_fail_place(error, MAZE_IN_WALL, place);
    *cell = mz_cell_of(&maze->grid, (place.x - 1) / 2, (place.y - 1) / 2);
    return mz_is_floor(maze, *cell) ? MAZE_OK : mz_fail_place(error, MAZE_OFF_GRID, place);
}

maze_status mz_reserve_given_ends(const maze_recipe *recipe, maze_map *maze, maze_error *error)
{
    const mz_cell usual_start = maze->start, usual_exit = mz_first_exit(maze);
    mz_cell start = usual_start, exit = usual_exit;
    maze_status status = recipe->start_given ? cell_for(recipe, maze, recipe->start, &start, error) : MAZE_OK;
    if (status == MAZE_OK && recipe->exit_given)
        status = cell_for(recipe, maze, recipe->exit, &exit, error);
    if (status != MAZE_OK)
        return status;
    /* An end that takes the other's usual place swaps with it. */
    if (start == exit && recipe->start_given)
        exit = start == usual_start ? usual_exit : usual_start;
    else if (start == exit)
        start = usual_exit;
    return mz_move_ends(maze, start, exit, error);
}

maze_status mz_place_given_ends(const maze_recipe *recipe, maze_map *maze, maze_error *error)
{
    return maze_set_ends(maze, recipe->start_given ? &recipe->start : NULL,
                         recipe->exit_given ? &recipe->exit : NULL, error);
}

maze_status mz_place_farthest_ends(const maze_recipe *recipe, bool thorough, maze_map *maze,
                                   const maze_monitor *monitor, maze_error *error)
{
    if (!recipe->farthest || (recipe->start_given && recipe->exit_given))
        return MAZE_OK;
    mz_cell ends[2] = {maze->start, mz_first_exit(maze)};
    maze_status status = recipe->start_given ? mz_farthest_from(maze, ends[0], monitor, &ends[1])
                         : recipe->exit_given
                             ? mz_farthest_from(maze, ends[1], monitor, &ends[0])
                             : mz_farthest_pair(maze, thorough && recipe->braid > 0, monitor, ends);
    return status == MAZE_OK ? mz_move_ends(maze, ends[0], ends[1], error) : mz_fail(error, status);
}
