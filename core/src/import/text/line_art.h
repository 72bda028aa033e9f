/* Thin walls drawn in text. */
#ifndef MZ_LINE_ART_H
#define MZ_LINE_ART_H

#include "format/formats.h"

/* The character of the posts, or 0 if the text is not a drawing with posts. */
char mz_post_of_art(mz_text text);

/* With `micromouse`, unmarked ends follow that rule unless the rim has a gap. */
maze_status mz_read_posts(mz_text text, bool micromouse, mz_reading *reading, maze_map **maze,
                          maze_error *error);

#endif
