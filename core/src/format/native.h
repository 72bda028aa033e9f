/* The parts of the .maze format: a version line, fields, and a map. See docs/formats.md. */
#ifndef MZ_NATIVE_H
#define MZ_NATIVE_H

#include "format/formats.h"

/* What the fields say about the map. A line of 0 means that the field was left out. */
typedef struct mz_layout {
    const mz_grid_kind *grid;
    bool blocks;
    int64_t width, height;
    int walls_line, size_line;
} mz_layout;

/* Reads the rows that follow the line `heading`. On failure it may leave a maze behind. */
maze_status mz_read_map(mz_text text, const mz_line *heading, mz_layout layout, maze_map **maze,
                        maze_error *error);

/* Writes the rows. A start that shares its cell is left to a field. */
void mz_write_map(const maze_map *maze, mz_writer *writer);

/* A title or the like, in MZ_TEXT_SIZE bytes. What a line cannot hold is written \xHH. */
maze_status mz_read_phrase(mz_span value, const char *field, char *phrase, maze_error *error);
void mz_write_phrase(mz_writer *writer, const char *field, const char *phrase);

#endif
