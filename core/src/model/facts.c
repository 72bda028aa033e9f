#include "model/model.h"

#include <string.h>

mz_maze_facts mz_facts_of(const maze_map *maze)
{
    const mz_grid *grid = &maze->grid;
    return (mz_maze_facts){.details = &maze->details,
                           .size = maze_size(maze),
                           .extent = grid->extent,
                           .cells = grid->cells,
                           .blocks = maze->blocks,
                           .on_squares = mz_is_square(grid),
                           .in_rings = grid->kind->in_rings};
}

maze_status mz_set_title(maze_map *maze, const char *title, maze_error *error)
{
    size_t length = strlen(title);
    if (length < MZ_TEXT_SIZE) {
        memcpy(maze->details.title, title, length + 1);
        return MAZE_OK;
    }
    mz_fail_count(error, MAZE_TEXT_TOO_LONG, 0, MZ_TEXT_SIZE - 1);
    mz_error_quote(error, "title", strlen("title"));
    return MAZE_TEXT_TOO_LONG;
}

mz_point mz_centre_of(const maze_map *maze, maze_xy place)
{
    return mz_centre(&maze->grid, mz_cell_of(&maze->grid, place.x, place.y));
}

bool mz_place_at(const maze_map *maze, mz_point point, maze_xy *place)
{
    mz_cell cell = mz_cell_at(&maze->grid, point);
    if (cell != MZ_NO_CELL)
        *place = mz_xy_of(&maze->grid, cell);
    return cell != MZ_NO_CELL;
}

bool mz_item_facts_at(const maze_map *maze, size_t index, mz_item_facts *item)
{
    if (index >= maze->item_count)
        return false;
    mz_item found = maze->items[index];
    *item = (mz_item_facts){found.kind, mz_xy_of(&maze->grid, found.cell), mz_item_word(&maze->grid, found)};
    return true;
}
