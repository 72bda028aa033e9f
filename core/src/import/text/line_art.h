/* Thin walls drawn in text. */
#ifndef MZ_LINE_ART_H
#define MZ_LINE_ART_H

#include "format/formats.h"

/* The character of the posts, or 0 if the text is not a drawing with posts. */
char mz_line_art_post(mz_text text);

/* Reads a drawing with posts. With `micromouse`, unmarked ends are the bottom left and the centre, unless the
 * outer wall has a gap. */
maze_status mz_read_line_art(mz_text text, bool micromouse, mz_reading *reading, maze_map **maze,
                             maze_error *error);

#endif
