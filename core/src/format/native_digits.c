/* The rows of a .maze file on grids other than squares: a digit to a cell, for the walls that it owns. */
#include "format/native.h"

/* Bit i is a wall on the cell's edge i. The rim, and edges that a cell lacks, are left out. */
static int digit_of(const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    uint32_t owned = (uint32_t)maze->grid.kind->edges_per_cell;
    int digit = 0;
    for (int way = mz_links(&maze->grid, cell, links) - 1; way >= 0; way--) {
        uint32_t index = links[way].edge - cell * owned;
        if (links[way].to != MZ_NO_CELL && index < owned && mz_bit(maze->walls, links[way].edge))
            digit |= 1 << index;
    }
    return digit;
}

void mz_write_digits(const maze_map *maze, mz_writer *writer)
{
    mz_cell cell = 0;
    for (int y = 0; y < maze->grid.height && !writer->failed; y++) {
        size_t length = (size_t)mz_row_length(&maze->grid, y);
        char *row = mz_reserve_line(writer, length);
        for (size_t x = 0; x < length; x++, cell++)
            row[x] = (char)(mz_is_inside(maze, cell) ? '0' + digit_of(maze, cell) : '~');
    }
}

static maze_status read_row(maze_map *maze, int y, const mz_line *line, maze_error *error)
{
    size_t length = (size_t)mz_row_length(&maze->grid, y);
    if (line->content.length != length)
        return mz_fail_row_length(error, line, line->content.length, length);
    int owned = maze->grid.kind->edges_per_cell;
    mz_cell cell = mz_row_start(&maze->grid, y);
    for (const char *at = line->content.text; length > 0; length--, at++, cell++) {
        int digit = *at - '0';
        if (*at == '~')
            mz_set_outside(maze, cell, true);
        else if (digit < 0 || digit >= 1 << owned)
            return mz_fail_character(error, line, at);
        else
            mz_bits_set(maze->walls, (size_t)cell * (size_t)owned, (mz_word)digit);
    }
    return MAZE_OK;
}

maze_status mz_read_digits(mz_rows rows, mz_layout layout, maze_map **maze, maze_error *error)
{
    if (layout.blocks)
        return mz_at_line(error, mz_fail_text(error, MAZE_BAD_VALUE, "walls"), layout.walls_line, 0);
    if (!layout.size_line) {
        layout.width = (int64_t)rows.first.content.length;
        layout.height = rows.count;
    }
    maze_status status = mz_check_size(layout.grid, layout.width, layout.height, false, error);
    if (status != MAZE_OK)
        return mz_at_line(error, status, layout.size_line ? layout.size_line : rows.first.number, 0);
    if (rows.count != layout.height)
        return mz_at_line(error, mz_fail_count(error, MAZE_ROW_COUNT, rows.count, layout.height),
                          rows.last_line, 0);
    status = mz_maze_create(layout.grid, layout.width, layout.height, false, maze, error);
    mz_line line;
    for (int y = 0; status == MAZE_OK && y < rows.count && mz_next_line(&rows.text, &line); y++)
        status = read_row(*maze, y, &line, error);
    return status;
}
