/* The parts of the .maze format: a version line, fields, and a map. See docs/formats.md. */
#ifndef MZ_NATIVE_H
#define MZ_NATIVE_H

#include "format/formats.h"

/* What the fields say about the map. A line of 0 means that the field was left out. */
typedef struct mz_layout {
    const mz_grid_kind *grid;
    bool blocks;
    int64_t width, height;
    bool in_rings; /* the size was one number */
    int walls_line, size_line;
} mz_layout;

/* Reads the rows that follow the line `heading`. On failure it may leave a maze behind. */
maze_status mz_read_map(mz_text text, const mz_line *heading, mz_layout layout, maze_map **maze,
                        maze_error *error);

/* Writes the rows. */
void mz_write_map(const maze_map *maze, mz_writer *writer);

/* The same two, for grids other than squares. */
maze_status mz_read_digits(mz_rows rows, mz_layout layout, maze_map **maze, maze_error *error);
void mz_write_digits(const maze_map *maze, mz_writer *writer);

/* `word` is what follows the place: the item's value as mz_item_word() spells it. */
maze_status mz_read_item(maze_map *maze, size_t kind, maze_xy place, mz_span word, maze_error *error);
/* Writes a field for the start and for each item, unless the rows show it. */
void mz_write_items(const maze_map *maze, mz_writer *writer);
/* A title or the like, in MZ_TEXT_SIZE bytes. What a line cannot hold is written \xHH. */
maze_status mz_read_phrase(mz_span value, const char *field, char *phrase, maze_error *error);
void mz_write_phrase(mz_writer *writer, const char *field, const char *phrase);

#endif
