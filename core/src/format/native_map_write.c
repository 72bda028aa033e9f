#include "format/native.h"

/* Walks the sorted items in step with the rows. */
typedef struct marker {
    const maze_map *maze;
    bool shaped;
    size_t next_item;
} marker;

/* `cells` is the first character of the row's first cell, and `pitch` the distance to the next one's. */
static void mark_row(marker *marks, mz_cell first, char *cells, size_t pitch)
{
    const maze_map *maze = marks->maze;
    mz_cell width = (mz_cell)maze->grid.width;
    for (mz_cell x = 0; marks->shaped && x < width; x++)
        if (!mz_is_inside(maze, first + x))
            memset(cells + x * pitch, '~', maze->blocks ? 1 : 2);
    mz_spell_ends(maze, first, cells, pitch, &marks->next_item);
}

static void write_tiles(marker *marks, mz_writer *writer)
{
    const maze_map *maze = marks->maze;
    mz_cell width = (mz_cell)maze->grid.width;
    mz_glyphs tiles;
    mz_glyphs_make(&tiles, ".#", ".#");
    for (mz_cell first = 0; first < maze->grid.cells && !writer->failed; first += width) {
        char *row = mz_reserve_line(writer, width);
        mz_spell(row, &tiles, maze->solid, first, width);
        mark_row(marks, first, row, 1);
    }
}

/* The walls south of the row that begins at `first`; MZ_NO_CELL for the rim. */
static void write_posts(const maze_map *maze, mz_cell first, mz_writer *writer)
{
    size_t width = (size_t)maze->grid.width;
    char *at = mz_reserve_line(writer, 3 * width + 1);
    for (size_t x = 0; x < width; x++, at += 3) {
        at[0] = '+';
        at[1] = at[2] = " -"[first == MZ_NO_CELL || mz_bit(maze->walls, 2 * (first + x) + 1)];
    }
    *at = '+';
}

static void write_line_art(marker *marks, mz_writer *writer)
{
    const maze_map *maze = marks->maze;
    mz_cell width = (mz_cell)maze->grid.width;
    size_t across = 3 * (size_t)width + 1;
    write_posts(maze, MZ_NO_CELL, writer);
    for (mz_cell first = 0; first < maze->grid.cells && !writer->failed; first += width) {
        char *row = memset(mz_reserve_line(writer, across), ' ', across);
        for (size_t x = 0; x < width; x++)
            row[3 * x + 3] = " |"[mz_bit(maze->walls, 2 * (first + x))];
        row[0] = row[across - 1] = '|';
        mark_row(marks, first, row + 1, 3);
        write_posts(maze, first + width < maze->grid.cells ? first : MZ_NO_CELL, writer);
    }
}

void mz_write_map(const maze_map *maze, mz_writer *writer)
{
    marker marks = {maze, mz_is_shaped(maze), 0};
    if (!mz_is_square(&maze->grid))
        mz_write_digits(maze, writer);
    else if (maze->blocks)
        write_tiles(&marks, writer);
    else
        write_line_art(&marks, writer);
}
