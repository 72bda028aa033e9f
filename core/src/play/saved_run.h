/* A run as text: a game to continue, or a ghost (docs/stored-data.md). */
#ifndef MZ_SAVED_RUN_H
#define MZ_SAVED_RUN_H

#include "play/game.h"

enum { MZ_RUN_VERSION = 1 };

/* `hash` is the maze's. Returns the length of the text, which has no terminator. `text` has room for it,
 * or is NULL. The caller may add lines of its own. */
size_t mz_run_write(const mz_game *game, uint64_t hash, char *text);

/* Replays a run on a game that is ready, and holds every step to the rules. After a failure the game is
 * ready again. */
maze_status mz_run_read(mz_game *game, uint64_t hash, const char *text, size_t length, maze_error *error);

#endif
