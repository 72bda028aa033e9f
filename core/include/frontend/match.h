/* A maze in play. A front end opens a source, sends commands, passes time and asks for the status. The match
 * decides what counts, what is helped, and what is kept in the store. */
#ifndef MZ_FRONTEND_MATCH_H
#define MZ_FRONTEND_MATCH_H

#include "frontend/endless.h"
#include "frontend/maze_facts.h"
#include "frontend/mazepack.h"
#include "frontend/packs.h"
#include "frontend/store.h"

#include <maze/solve.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_match mz_match;

enum { MZ_UNTIMED = 0, MZ_QUICK_SECONDS = 60, MZ_USUAL_PACE_MS = 100 };

/* In place of the fewest moves. */
enum { MZ_NO_WAY_OUT = -1, MZ_UNCHECKED = -2 };

/* A run of more moves than this is never given up without asking, or without a way back. */
enum { MZ_LONG_RUN_MOVES = 20 };

typedef enum mz_origin {
    MZ_FROM_FILE,
    MZ_FROM_LEVEL,
    MZ_FROM_QUICK,
    MZ_FROM_DAILY,
    MZ_FROM_DAILY_PUZZLE,
    MZ_FROM_EDITOR,
    MZ_FROM_ENDLESS
} mz_origin;

/* All zeros, but for a maze, is a maze from a file. Any string may be NULL. */
typedef struct mz_match_source {
    mz_origin origin;      /* a file that `packs` lists becomes a level */
    const mz_packs *packs; /* may be NULL; it must outlive the match */
    const char *path;
    const char *name, *note; /* only kept for the front end, in the status and with a saved run */
    bool untimed;            /* whatever the maze asks for */
    bool unchecked;          /* do not look for the shortest route */
    bool demonstrate;        /* it plays the shortest route by itself, until the player moves */

    maze_map *maze; /* from a file or the editor. The match takes it, even if it fails to open. */
    int64_t day;    /* of a daily maze or puzzle, as a Julian day number */
    mz_endless_start endless;

    /* For Quick Maze. See mz_quick_key() for the word and the picture. */
    const maze_recipe *recipe;
    const char *word, *picture;
    int32_t seconds;
} mz_match_source;

/* Makes the maze if need be, and finds its shortest route. That may be slow, and may be done on any thread. A
 * maze that is too big to check opens all the same. */
maze_status mz_match_open(const mz_match_source *source, const maze_monitor *monitor, mz_match **match,
                          maze_error *error);
/* Brings in the maze's records, its ghost and any run that was kept for it. From here on the match keeps its
 * own in the store, which must outlive it. Without this call it keeps nothing. */
void mz_match_attach(mz_match *match, const mz_store *store);
/* Saves a run that is under way, and leaves the store. Do it before another match is attached. */
void mz_match_detach(mz_match *match);
/* Detaches it too. Accepts NULL. */
void mz_match_free(mz_match *match);

/* Makes it a level of a pack, if that holds its maze. The pack may have been reordered since a run was saved,
 * so `likeliest`, from 0, is only where to look first. The pack need not outlive the call. */
bool mz_match_join_mazepack(mz_match *match, const mz_mazepack *pack, size_t likeliest);

const maze_map *mz_match_maze(const mz_match *match);

typedef enum mz_phase {
    MZ_READY,
    MZ_RUNNING,
    MZ_SOLVED,
    MZ_TRUE_CLAIM,
    MZ_FALSE_CLAIM,
    MZ_TIMED_OUT
} mz_phase;

/* Its strings are never NULL, and belong to the match. */
typedef struct mz_match_status {
    mz_origin origin;
    const char *path, *name, *note;
    const char *next_level;         /* its path, or empty */
    const char *author;             /* its own, or else its pack's */
    size_t pack_level, pack_levels; /* its number in a .mazepack, and the last; 0 if it has joined none */
    int64_t day;
    bool may_have_no_way_out, gathers;
    bool puzzle; /* its par is shown, and a step back refunds the move */
    bool may_wait;
    bool may_get_stuck;    /* some move cannot be walked back */
    bool easy_to_get_lost; /* it is large, or dark, or seen from within */
    bool first_person;     /* see first_person.h */

    mz_phase phase;
    bool paused, over, won;
    bool live; /* it takes commands now */
    maze_xy at;
    size_t moves;
    int32_t shortest; /* moves, MZ_NO_WAY_OUT or MZ_UNCHECKED */
    bool long_run;    /* it is under way, and past MZ_LONG_RUN_MOVES */
    bool can_take_back, can_redo;
    bool caught; /* nothing moves until a step back */
    bool stuck;  /* the mouse can no longer win, and the player is to be told */
    bool demonstrating;
    bool help_says_wait; /* the next move of the help that is shown */

    int32_t seconds;  /* or MZ_UNTIMED */
    bool time_raised; /* above what was asked for, to be fair */
    int32_t clock;    /* seconds left, rounded up, or if untimed the seconds gone */
    bool urgent;
    uint32_t elapsed_ms;
    int tick_ms; /* how often to pass time; 0 while the clock stands still */

    bool helped, has_ghost, new_best;
    int stars;                   /* 0 unless it is won */
    int32_t moves_for_next_star; /* once it is solved with fewer than three */
    bool judged_by_waste;        /* it is dark, so only moves that go in circles count against the stars */
    size_t wasted_moves;         /* those, once it is solved */
    int64_t best_ms;             /* or MZ_NO_BEST */
    int streak;                  /* of daily mazes */
    mz_endless_status endless;
} mz_match_status;

mz_match_status mz_match_status_of(const mz_match *match);

/* One sort of thing that the mouse can pick up in this maze. */
typedef struct mz_holding {
    size_t kind;
    int value;       /* its colour, if it has one */
    int held, total; /* things of one colour count as one */
} mz_holding;

/* From index 0 until it returns false. */
bool mz_match_holding(const mz_match *match, size_t index, mz_holding *holding);

/* Commands. While the match is paused or over they do nothing. Pass the time that has gone before each. */
typedef struct mz_keystroke {
    int key; /* anything that tells keys apart, except 0 */
    mz_direction direction;
    uint64_t stamp_ms; /* the event's own time; 0 if it has none */
    bool flagged_repeat;
    bool dash; /* on to the next junction */
} mz_keystroke;

/* One move for each press, at once, and a steady pace while a key is held. The system's repeats are ignored.
 */
mz_events mz_match_press(mz_match *match, mz_keystroke stroke);
void mz_match_release(mz_match *match, mz_keystroke stroke);
/* For when releases may go unseen. */
void mz_match_forget_keys(mz_match *match);
/* The time between moves of a held key, a dash or a walk to a point. */
void mz_match_set_pace(mz_match *match, int pace_ms);
/* Lets the cats have a turn. In a maze with none it does nothing. */
mz_events mz_match_wait(mz_match *match);

/* The pointer. A press or a drag leads the mouse to the cell at a point, if that needs no choice to be made
 * for the player. Only a press on the next cell pushes a crate or braves a cat. A click on the mouse itself
 * waits. */
mz_events mz_match_press_at(mz_match *match, mz_point point);
mz_events mz_match_drag_to(mz_match *match, mz_point point);
mz_events mz_match_release_at(mz_match *match, mz_point point);

/* Plays moves as mz_write_moves() writes them; squares take words too. Fails with MAZE_BAD_VALUE, and plays
 * none, if one is unknown: `text` is that move, and `column` its place. */
maze_status mz_match_play_moves(mz_match *match, const char *moves, maze_error *error);
/* Takes back the latest move that still stands, and all that followed from it. Only a puzzle refunds the
 * move. */
mz_events mz_match_step_back(mz_match *match);
/* In a puzzle, makes the latest move that was taken back again. */
mz_events mz_match_redo(mz_match *match);
/* Drops a marker, or picks one up: at a point, or with NULL where the mouse stands. */
mz_events mz_match_toggle_marker(mz_match *match, const mz_point *point);
mz_events mz_match_claim_no_way(mz_match *match);

/* A gap of over two seconds means that the computer slept. It pauses the match, and costs nothing. */
mz_events mz_match_pass_time(mz_match *match, int64_t ms);
void mz_match_set_paused(mz_match *match, bool paused);
/* Ready again. A long run is kept until the new one is long too. Endless starts a new run, on a new maze. */
void mz_match_retry(mz_match *match);
/* Ends an Endless run, which cannot be saved. It does nothing to any other. */
void mz_match_give_up(mz_match *match);
/* Goes back to the kept run, paused. */
maze_status mz_match_take_back(mz_match *match, maze_error *error);

typedef enum mz_help { MZ_HINT, MZ_WHOLE_WAY } mz_help;

/* Looks for a way on from where the mouse stands. That may be slow, and may be done on another thread while
 * the match is left alone. */
maze_status mz_match_find_help(const mz_match *match, mz_help help, const maze_monitor *monitor,
                               maze_route **route, maze_error *error);
/* Takes the route, shows it if it is one, and marks the maze as helped. A hint goes when the mouse leaves it.
 */
void mz_match_give_help(mz_match *match, mz_help help, maze_route *route);

/* For a match that is stuck: how many moves ago it could last be won, or was too big to tell. It may be slow,
 * as finding help is. */
maze_status mz_match_find_way_back(const mz_match *match, const maze_monitor *monitor, size_t *moves,
                                   maze_error *error);
mz_events mz_match_go_back(mz_match *match, size_t moves);

/* False during an Endless run, where a copy of the maze could be studied while the clock stands still. */
bool mz_match_may_export(const mz_match *match);
/* Whether showing the whole maze elsewhere, with or without its route, would be help that is not yet on
 * record. */
bool mz_match_would_help(const mz_match *match, bool with_route);
void mz_match_note_help(mz_match *match);
/* The same two for a maze that is about to open in the editor, which shows the way. That helps if the maze
 * has a saved run, or is that of the `latest` match, which may be NULL. */
bool mz_editing_would_help(const mz_store *store, const mz_match *latest, const maze_map *maze);
void mz_note_help_with(const mz_store *store, const maze_map *maze);

/* An unfinished run in the store. Its strings last as long as the call that shows it. */
typedef struct mz_saved_run {
    const char *file; /* its name in the store */
    mz_origin origin;
    const char *path, *name, *id;
    int64_t day;
    size_t moves;
    bool first_person;
} mz_saved_run;

/* Visits them, the newest first, for as long as `visit` returns true. */
void mz_list_saved_runs(const mz_store *store, bool (*visit)(void *context, const mz_saved_run *run),
                        void *context);

#define MZ_DAMAGED_RUN_FILE "continue/damaged.run"

/* Opens one, paused. Like mz_match_open() it may be slow; of the store, it uses only `read` and `rename`.
 * MAZE_BAD_VALUE means that the run is damaged, and has been moved to MZ_DAMAGED_RUN_FILE. */
maze_status mz_match_continue(const mz_store *store, const char *file, const mz_packs *packs,
                              const maze_monitor *monitor, mz_match **match, maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
