/* What the files of the .mazepack format share. */
#ifndef MZ_MAZEPACK_STATE_H
#define MZ_MAZEPACK_STATE_H

#include "base/buffer.h"
#include "frontend/mazepack.h"

typedef struct mz_packed_level {
    mz_buffer text;           /* a .maze file, unless it is broken; every line ends with LF */
    char name[MZ_TEXT_SIZE];  /* from its "level:" line */
    char title[MZ_TEXT_SIZE]; /* from its text */
    int first_line;           /* of its text in the file, or 0 */
} mz_packed_level;

struct mz_mazepack {
    char title[MZ_TEXT_SIZE], author[MZ_TEXT_SIZE];
    mz_packed_level *levels;
    size_t count, capacity;
};

/* Adds a last level, and takes its text even if it fails. */
maze_status mz_mazepack_take(mz_mazepack *pack, mz_packed_level *level, maze_error *error);

#endif
