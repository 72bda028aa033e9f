/* Mazes from bytes and to bytes. The library opens no files. */
#ifndef MAZE_FORMAT_H
#define MAZE_FORMAT_H

#include "maze.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Reads a maze in the named format; NULL tells it by content, which works for all but "mazedata".
 * On success the caller owns `*maze`. Unmarked ends are guessed, or else missing: see maze_start(). */
maze_status maze_read(const void *bytes, size_t size, const char *format, maze_map **maze, maze_error *error);

/* Takes the output piece by piece, and returns false to stop with MAZE_WRITE_FAILED. */
typedef struct maze_sink {
    bool (*write)(void *context, const void *bytes, size_t size);
    void *context;
} maze_sink;

/* Writes a maze in the named format. Only "maze" holds everything; the others take only squares. */
maze_status maze_write(const maze_map *maze, const char *format, maze_sink sink, maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
