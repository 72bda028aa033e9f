/* The reader of text and CSV guesses from what mazes usually look like. So an unusual maze is written under
 * a line that says what is wall, and such a file is read with no guessing. */
#ifndef MZ_LEGEND_H
#define MZ_LEGEND_H

#include "format/formats.h"

/* Whether the guessing reader might get this maze wrong. */
bool mz_may_be_misread(const maze_map *maze);

/* `format` is text or CSV. */
void mz_put_legend(const mz_format *format, mz_writer *writer);

/* NULL unless the text is a legend and then rows just as that format writes them. */
const mz_format *mz_format_by_legend(mz_text text);

/* Reads a text that mz_format_by_legend() accepts. On failure it may leave a maze behind. */
maze_status mz_read_by_legend(mz_text text, mz_reading *reading, maze_map **maze, maze_error *error);

#endif
