/* Reading one character to a tile. */
#ifndef MZ_CHARACTERS_H
#define MZ_CHARACTERS_H

#include "format/formats.h"

bool mz_recognise_characters(mz_text text);
maze_status mz_read_characters(mz_text text, const mz_read_options *options, mz_reading *reading,
                               maze_map **maze, maze_error *error);

/* Sets a bit of `plane`, from `first` on, for each `wall` in a row. It stops at the first character that is
 * neither that nor `floor`, which must differ, and returns how many came before it. */
size_t mz_read_tiles(mz_word *plane, size_t first, mz_span row, char wall, char floor);

#endif
