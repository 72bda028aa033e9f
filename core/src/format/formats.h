/* The table of file formats. */
#ifndef MZ_FORMATS_H
#define MZ_FORMATS_H

#include "format/losses.h"
#include "format/reading.h"
#include "format/text.h"
#include "format/writer.h"
#include "model/model.h"

typedef struct mz_format {
    const char *name;
    const char *extensions[3]; /* in lower case, without the dot, until NULL */
    bool squares_only;
    bool binary; /* its text is the bytes as they are, from `at` to `end` */
    /* NULL if the content cannot tell: then the extension decides, and nothing else is tried. */
    bool (*recognise)(mz_text text);
    /* Either may be NULL. A reader that fails may leave a maze behind, for the caller to free. */
    maze_status (*read)(mz_text text, const mz_read_options *options, mz_reading *reading, maze_map **maze,
                        maze_error *error);
    void (*write)(const maze_map *maze, mz_writer *writer);
    /* Fails for a maze that cannot be written at all. NULL takes every maze. */
    maze_status (*accept)(const maze_map *maze, maze_error *error);
    /* A set of mz_loss. NULL if the format holds everything. */
    unsigned (*losses)(const maze_map *maze);
} mz_format;

extern const mz_format mz_native_format, mz_mazedata_format, mz_movingai_format, mz_matrix_format,
    mz_text_format;
extern const mz_format mz_line_art_format, mz_micromouse_format, mz_micromouse_numbers_format,
    mz_micromouse_binary_format;
extern const mz_format mz_ber_format, mz_hex_digits_format, mz_two_matrices_format;

/* Fails for a Tiled map or a workbook. */
maze_status mz_refuse_other_programs(mz_text text, maze_error *error);

/* All three return NULL when there is no such format. */
const mz_format *mz_format_at(size_t index);
const mz_format *mz_format_named(const char *name);
const mz_format *mz_format_of_extension(const char *extension);

/* For writers of tiles, to whom thin walls are their block twin. `digits` are for wall, floor, start and
 * exit. */
maze_xy mz_size_in_tiles(const maze_map *maze);
char mz_digit_of_tile(const maze_map *maze, int x, int y, const char *digits);

/* For writers, row after row: puts S and E on the row that begins at cell `first`. `cells` is that cell's
 * character, and `pitch` the distance to the next one's. `*next_item` starts at 0. */
void mz_spell_ends(const maze_map *maze, mz_cell first, char *cells, size_t pitch, size_t *next_item);

/* For readers: puts the start or an exit on a cell, whose mark is at `at` in a line. */
maze_status mz_mark_end(maze_map *maze, mz_cell cell, bool start, const mz_line *line, const char *at,
                        maze_error *error);

#endif
