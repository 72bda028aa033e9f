/* What the formats that hold only tiles, a start and exits have in common. */
#include "format/formats.h"

#include "model/blocks.h"

maze_xy mz_size_in_tiles(const maze_map *maze)
{
    maze_xy size = maze_size(maze);
    return maze->blocks ? size : (maze_xy){2 * size.x + 1, 2 * size.y + 1};
}

char mz_digit_of_tile(const maze_map *maze, int x, int y, const char *digits)
{
    if (!maze->blocks && (x % 2 == 0 || y % 2 == 0))
        return mz_twin_is_wall(maze, x, y) ? digits[0] : digits[1];
    mz_cell cell = maze->blocks ? mz_cell_of(&maze->grid, x, y) : mz_cell_of(&maze->grid, x / 2, y / 2);
    if (!mz_is_floor(maze, cell))
        return digits[0];
    const mz_item *item = mz_fixture_at(maze, cell);
    if (item && item->kind == MZ_EXIT)
        return digits[3];
    return cell == maze->start ? digits[2] : digits[1];
}

void mz_spell_ends(const maze_map *maze, mz_cell first, char *cells, size_t pitch, size_t *next_item)
{
    mz_cell width = (mz_cell)maze->grid.width;
    if (maze->start - first < width)
        cells[(maze->start - first) * pitch] = 'S';
    for (; *next_item < maze->item_count && maze->items[*next_item].cell < first + width; ++*next_item)
        if (maze->items[*next_item].kind == MZ_EXIT)
            cells[(maze->items[*next_item].cell - first) * pitch] = 'E';
}

maze_status mz_mark_end(maze_map *maze, mz_cell cell, bool start, const mz_line *line, const char *at,
                        maze_error *error)
{
    maze_status status = MAZE_OK;
    if (!start)
        status = mz_add_exit(maze, cell, error);
    else if (maze->start == MZ_NO_CELL)
        maze->start = cell;
    else
        status = mz_fail(error, MAZE_SECOND_START);
    return mz_at_line(error, status, line->number, mz_column_of(line, at));
}
