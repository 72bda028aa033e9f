/* A .mazepack: a title, an author, and levels in order (docs/formats.md). Each level is kept as its text, and
 * read only when it is asked for. So one that is broken stops no other, and is written back as it came. */
#ifndef MZ_FRONTEND_MAZEPACK_H
#define MZ_FRONTEND_MAZEPACK_H

#include "frontend/maze_facts.h"

#include <maze/format.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MZ_MAZEPACK_EXTENSION "mazepack"

/* Past the first, a call fails with MAZE_TOO_MANY_ITEMS and the text "level"; past the second, with
 * MAZE_FILE_TOO_LARGE. */
enum { MZ_MAZEPACK_MAX_LEVELS = 1000, MZ_MAZEPACK_MAX_SIZE = 64 << 20 };

typedef struct mz_mazepack mz_mazepack;

/* An empty pack, or NULL if memory ran out. */
mz_mazepack *mz_mazepack_create(void);
/* Accepts NULL. */
void mz_mazepack_free(mz_mazepack *pack);

/* Whether a file is a pack. It looks at no more than the first so many bytes. */
enum { MZ_MAZEPACK_HEAD_SIZE = 1 << 15 };
bool mz_is_mazepack(const void *bytes, size_t size);
/* Fails with MAZE_NOT_A_MAZE, quickly, if the bytes do not begin a pack. The caller owns `*pack`. */
maze_status mz_mazepack_read(const void *bytes, size_t size, mz_mazepack **pack, maze_error *error);
/* Never writes more than can be read back. */
maze_status mz_mazepack_write(const mz_mazepack *pack, maze_sink sink, maze_error *error);

/* Strings are UTF-8, never NULL, and last until the pack changes. Levels are counted from 0. */
const char *mz_mazepack_title(const mz_mazepack *pack);
const char *mz_mazepack_author(const mz_mazepack *pack);
size_t mz_mazepack_count(const mz_mazepack *pack);
/* Its maze's title, even if the rest is broken; or else the name that it was added under. */
const char *mz_mazepack_level_name(const mz_mazepack *pack, size_t level);
/* The caller owns `*maze`, which may lack ends. An error's line is that of the file that was read. */
maze_status mz_mazepack_maze(const mz_mazepack *pack, size_t level, maze_map **maze, maze_error *error);
/* The first level, at `from` or later, that can be read and has its ends; or else the count. */
size_t mz_mazepack_next_playable(const mz_mazepack *pack, size_t from);

/* A call that fails changes nothing. This one fails with MAZE_TEXT_TOO_LONG. */
maze_status mz_mazepack_describe(mz_mazepack *pack, const char *title, const char *author, maze_error *error);
/* Adds a last level. `name` stands in if the maze has no title, and is cut to fit. */
maze_status mz_mazepack_add(mz_mazepack *pack, const maze_map *maze, const char *name, maze_error *error);
/* Adds a level of any pack, even a broken one. One that goes by its pack's author takes that name along, if
 * this pack has another. */
maze_status mz_mazepack_add_from(mz_mazepack *pack, const mz_mazepack *other, size_t level,
                                 maze_error *error);
void mz_mazepack_remove(mz_mazepack *pack, size_t level);
/* Those between shift by one. */
void mz_mazepack_move(mz_mazepack *pack, size_t from, size_t to);

#ifdef __cplusplus
}
#endif

#endif
