/* What the match's own files share, and what its view reads. */
#ifndef MZ_MATCH_STATE_H
#define MZ_MATCH_STATE_H

#include "play/endless.h"
#include "play/key_repeat.h"
#include "play/saved_run.h"
#include "play/sight.h"
#include "solve/route.h"

enum { MZ_HINT_MOVES = 6, MZ_PUZZLE_HINT_MOVES = 3, MZ_MOST_SAVED_RUNS = 10 };

/* The front end passes time at least ten times a second, so a gap this long means that the computer slept. */
enum { MZ_LONGEST_GAP_MS = 2000 };

/* A run's files in the store are "continue/STEM.run" and "continue/STEM.maze". A stem begins with the maze's
 * hash. */
typedef struct mz_run_stem {
    char text[48];
} mz_run_stem;

/* What a match knows of the saved runs in the store. */
typedef struct mz_run_keeping {
    mz_run_stem own;
    bool on_disk, maze_on_disk; /* under its own stem */
    bool unsaved;               /* something has happened since it was last saved */
    uint32_t saved_at_ms;       /* on the game's clock */
    mz_steps_text steps;

    mz_buffer long_run; /* an earlier one that can be taken back; empty if there is none */
    /* Runs that go once this one is saved: first those of the same maze, and then any too many. */
    mz_run_stem *replaced;
    size_t same_maze_count, replaced_count;
} mz_run_keeping;

/* The hint or the whole way, while it is shown. */
typedef struct mz_shown_help {
    maze_route *route; /* NULL if there is none */
    mz_help kind;
    size_t followed; /* how many of its moves, when the mouse was last on it */
    bool strayed;    /* the mouse is not on it now */
} mz_shown_help;

/* A match's part in a race. */
typedef struct mz_racing {
    mz_match *rival; /* NULL if there is no race */
    int player;
    unsigned bumps; /* so far, for the rival's view, which is not told of this match's events */
    bool apart;     /* the two see different things: the maze is dark, or changes in play */
} mz_racing;

struct mz_match {
    mz_origin origin;
    mz_buffer path, name, note;
    const char *next_level;
    size_t pack_level, pack_levels;
    char pack_author[MZ_TEXT_SIZE];
    int64_t day;
    bool may_have_no_way_out;
    int32_t asked_seconds;

    maze_map *maze;
    uint64_t hash;
    maze_route *shortest; /* NULL if it is unchecked */
    mz_game *game;
    unsigned attempt; /* counts the times that the game has been replaced, by Retry or the like */
    mz_key_repeat keys;
    mz_facing facing;       /* in first person, when the keys point to it */
    bool clicking_on_mouse; /* the pointer went down there, and has not left */
    bool demonstrating;

    bool may_get_stuck;
    mz_word *lost_worlds; /* by node; NULL unless the player is to be told at once of being stuck */
    uint32_t lost_since;  /* the standing move after which help found no way on, or 0 */

    mz_sight *sight; /* NULL unless the maze is dark */
    mz_game *ghost;  /* the best run so far, or NULL */
    mz_shown_help help;
    unsigned help_given; /* how many times */
    mz_racing racing;

    const mz_store *store;               /* NULL unless it is attached */
    char record_key[MZ_RECORD_KEY_SIZE]; /* empty if it leaves no record */
    int64_t best_ms;
    bool new_best;
    int streak;
    mz_run_keeping runs;
    mz_endless endless;
};

/* match.c. Every command's events go through the first. */
mz_events mz_match_handle_events(mz_match *match, mz_events events);
/* After the game has been replaced by another on the same maze. */
void mz_match_restarted(mz_match *match);

/* match_first_person.c */
bool mz_is_first_person_key(const char *key);
void mz_steer_in_first_person(mz_match *match, bool first_person);

static inline bool mz_is_first_person(const mz_match *match)
{
    return match->keys.facing != NULL;
}

/* match_help.c */
void mz_drop_help(mz_match *match);
/* After a move or a step back. */
void mz_follow_help(mz_match *match);
/* The moves of the help that are to be shown now: from `help.followed` up to the one returned. */
size_t mz_help_end(const mz_match *match);

/* stuck.c */
maze_status mz_prepare_for_being_stuck(mz_match *match, const maze_monitor *monitor, maze_error *error);
bool mz_is_stuck(const mz_match *match);

/* match_records.c */
void mz_load_records(mz_match *match);
void mz_record_result(mz_match *match);

/* kept_runs.c */
void mz_find_kept_runs(mz_match *match);
bool mz_has_saved_run(const mz_store *store, uint64_t hash);
void mz_save_run(mz_match *match);
/* Both come before the game is made ready again. */
void mz_keep_or_drop_run(mz_match *match);
void mz_drop_finished_run(mz_match *match);
void mz_run_keeping_end(mz_run_keeping *runs);

#endif
