/* A run as text: a game to continue, or a ghost (docs/stored-data.md). */
#ifndef MZ_SAVED_RUN_H
#define MZ_SAVED_RUN_H

#include "base/buffer.h"
#include "play/game.h"

/* The second is for a puzzle: it may wait, and a step back refunds its move. */
enum { MZ_RUN_VERSION = 1, MZ_PUZZLE_RUN_VERSION = 2 };

/* The text of a game's steps so far, kept so that saving a long run again costs little. All zeros is none. */
typedef struct mz_steps_text {
    mz_buffer text;
    size_t steps;
} mz_steps_text;

/* Adds the run to `text`. `hash` is the maze's. `written` may be NULL; otherwise the game must have done
 * nothing but go on since it was last used. */
void mz_run_write(const mz_game *game, uint64_t hash, mz_steps_text *written, mz_buffer *text);

/* Fails only with MAZE_NEWER_VERSION. */
maze_status mz_run_check_version(const char *text, size_t length, maze_error *error);

/* Replays a run on a game that is ready, and holds every step to the rules. After a failure the game is
 * ready again. */
maze_status mz_run_read(mz_game *game, uint64_t hash, const char *text, size_t length, maze_error *error);

/* The moves that a run's text records, without checking them. */
size_t mz_run_moves(const mz_buffer *text);

#endif
