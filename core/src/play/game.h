/* One run through a maze. It takes commands and elapsed milliseconds, and returns events. */
#ifndef MZ_GAME_H
#define MZ_GAME_H

#include "base/list.h"
#include "frontend/match.h"
#include "rules/turn.h"

enum { MZ_WARNING_SECONDS = 10 };

enum { MZ_STEP_BACK = 0xff, MZ_MAX_MARKERS = 256 };

/* A move, or the taking back of one. */
typedef struct mz_step {
    uint32_t ms;    /* on the game's clock */
    uint32_t since; /* the step, from 1, that first led here: the next to be taken back. 0 at the start. */
    uint8_t way;    /* or MZ_WAIT, or MZ_STEP_BACK */
} mz_step;

/* Read these fields freely; change them through the functions below. */
typedef struct mz_game {
    mz_rules rules;
    mz_phase phase;
    bool puzzle; /* a step back refunds its move, and three stars are for the fewest moves */
    bool paused, helped;
    mz_world world;
    int facing;       /* the way of the latest move or bump; -1 at first */
    int32_t shortest; /* moves, MZ_NO_WAY_OUT or MZ_UNCHECKED */
    int32_t seconds;  /* or MZ_UNTIMED */
    uint32_t elapsed_ms;
    mz_step *steps;
    size_t step_count, step_capacity;
    mz_list worlds;  /* packed: the one after each step */
    size_t moves;    /* those that count */
    size_t wasted;   /* of those, once it is solved in the dark: see wasted_moves.h */
    mz_list undone;  /* the ways of the moves that a redo would make, the next one last */
    mz_list markers; /* cells */
} mz_game;

/* The maze's own time, or else three seconds for each cell of its longer side. */
int32_t mz_usual_seconds(const maze_map *maze);
/* Raises a time to a second for every two moves of the shortest route. */
int32_t mz_fair_seconds(int32_t seconds, int32_t shortest);

/* The time is raised to a fair one. The maze must outlive the game. It is no puzzle until that is set. */
maze_status mz_game_create(const maze_map *maze, int32_t seconds, int32_t shortest, mz_game **game,
                           maze_error *error);
void mz_game_free(mz_game *game);
/* Ready again, or won already if the mouse starts on the cheese. Help stays on the record unless the last run
 * was won. */
void mz_game_retry(mz_game *game);

/* Commands. While the game is paused or over they do nothing. */
mz_events mz_game_start(mz_game *game);
/* Starts the clock too, even if it is a bump. */
mz_events mz_game_move(mz_game *game, int way);
/* Takes back the latest move that still stands, and all that followed from it. */
mz_events mz_game_step_back(mz_game *game);
mz_events mz_game_redo(mz_game *game);
/* Drops a marker on a floor cell, or picks one up. Past the limit, the oldest goes. */
mz_events mz_game_toggle_marker(mz_game *game, mz_cell cell);
mz_events mz_game_claim_no_way(mz_game *game);
mz_events mz_game_pass_time(mz_game *game, uint32_t ms);

void mz_game_set_paused(mz_game *game, bool paused);
void mz_game_note_help(mz_game *game);

/* Whether it takes commands now. */
bool mz_game_is_live(const mz_game *game);
bool mz_game_is_over(const mz_game *game);
bool mz_game_is_won(const mz_game *game);
/* What the clock shows: seconds left, rounded up, or if untimed the seconds gone. */
int32_t mz_game_clock(const mz_game *game);
bool mz_game_is_urgent(const mz_game *game);
/* 0 unless it is won. */
int mz_game_stars(const mz_game *game);
/* The most moves that earn two or three stars; in the dark, the most wasted ones. */
int32_t mz_moves_for_stars(const mz_game *game, int stars);

/* After some of its steps: the step, from 1, of the latest move that still stands; 0 if there is none. */
uint32_t mz_game_standing_move(const mz_game *game, size_t steps);
/* The world after some of its steps. */
mz_world mz_game_world_after(const mz_game *game, size_t steps);
/* The turn that a step, from 0, made; or if it is a step back, the one that it took back. */
void mz_game_turn_of(const mz_game *game, size_t step, mz_turn *turn);
/* Makes room for more steps, so that commands cannot fail for want of it. */
bool mz_game_reserve(mz_game *game, size_t steps);
/* How many steps had been made by a time on the clock, with a fraction for one under way. For a ghost. */
double mz_game_steps_by(const mz_game *game, double ms);

static inline bool mz_game_is_caught(const mz_game *game)
{
    return mz_is_caught(&game->rules, &game->world);
}

static inline mz_cell mz_game_cell(const mz_game *game)
{
    return game->world.mouse;
}

#endif
