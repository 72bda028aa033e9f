/* The match's commands and its clock, and what follows from each. */
#include "play/match_state.h"

#include "play/auto_walk.h"

enum { SAVE_EVERY_MS = 1000 };
/* A demonstration leaves time to see each move, but a long one hurries. */
enum { DEMONSTRATED_MOVE_MS = 600, LONGEST_DEMONSTRATION_MS = 30000 };

const maze_map *mz_match_maze(const mz_match *match)
{
    return match->maze;
}

mz_events mz_match_handle_events(mz_match *match, mz_events events)
{
    mz_run_keeping *runs = &match->runs;
    const mz_game *game = match->game;
    if (mz_is_first_person(match))
        mz_facing_follow(&match->facing, game);
    if (match->origin == MZ_FROM_ENDLESS)
        events = mz_score_cheese(match, events);
    if (events & MZ_WON)
        mz_drop_help(match);
    if (events & MZ_MOVED) {
        mz_follow_help(match);
        match->demonstrating = false;
    }
    if (mz_game_standing_move(game, game->step_count) < match->lost_since)
        match->lost_since = 0;
    if (game->moves > MZ_LONG_RUN_MOVES || (events & MZ_WON))
        mz_buffer_free(&runs->long_run);

    runs->unsaved |= events != 0 || game->elapsed_ms != runs->saved_at_ms;
    if (events & (MZ_WON | MZ_LOST)) {
        mz_key_repeat_clear(&match->keys);
        mz_drop_finished_run(match);
        mz_record_result(match);
    } else if ((events & MZ_STARTED) || game->elapsed_ms >= (uint64_t)runs->saved_at_ms + SAVE_EVERY_MS) {
        mz_save_run(match);
    }
    return events;
}

void mz_match_restarted(mz_match *match)
{
    match->attempt++;
    if (mz_is_first_person(match))
        match->facing = mz_facing_of(match->game);
    match->new_best = false;
    mz_key_repeat_clear(&match->keys);
    mz_drop_help(match);
    match->demonstrating = match->clicking_on_mouse = false;
    match->lost_since = 0;
    mz_buffer_free(&match->runs.steps.text);
    match->runs.steps.steps = 0;
    match->runs.saved_at_ms = match->game->elapsed_ms;
}

mz_events mz_match_press(mz_match *match, mz_keystroke stroke)
{
    return mz_match_handle_events(match, mz_key_repeat_press(&match->keys, match->game, stroke));
}

void mz_match_release(mz_match *match, mz_keystroke stroke)
{
    mz_key_repeat_release(&match->keys, stroke);
}

void mz_match_forget_keys(mz_match *match)
{
    mz_key_repeat_clear(&match->keys);
}

void mz_match_set_pace(mz_match *match, int pace_ms)
{
    match->keys.pace_ms = mz_max(pace_ms, 1);
}

mz_events mz_match_wait(mz_match *match)
{
    return match->game->rules.may_wait ? mz_match_handle_events(match, mz_game_move(match->game, MZ_WAIT))
                                       : 0;
}

static bool is_on_mouse(const mz_match *match, mz_point point)
{
    return mz_cell_at(&match->maze->grid, point) == mz_game_cell(match->game);
}

mz_events mz_match_press_at(mz_match *match, mz_point point)
{
    match->clicking_on_mouse = is_on_mouse(match, point);
    return mz_match_handle_events(match, mz_game_walk_to(match->game, point, MZ_CLICK, match->keys.pace_ms));
}

mz_events mz_match_drag_to(mz_match *match, mz_point point)
{
    match->clicking_on_mouse &= is_on_mouse(match, point);
    return mz_match_handle_events(match, mz_game_walk_to(match->game, point, MZ_DRAG, match->keys.pace_ms));
}

mz_events mz_match_release_at(mz_match *match, mz_point point)
{
    bool clicked = match->clicking_on_mouse && is_on_mouse(match, point);
    match->clicking_on_mouse = false;
    return clicked ? mz_match_wait(match) : 0;
}

mz_events mz_match_step_back(mz_match *match)
{
    return mz_match_handle_events(match, mz_game_step_back(match->game));
}

mz_events mz_match_redo(mz_match *match)
{
    return mz_match_handle_events(match, mz_game_redo(match->game));
}

/* In the dark, a marker must not tell floor from wall where the mouse has not been. */
mz_events mz_match_toggle_marker(mz_match *match, const mz_point *point)
{
    mz_cell cell = point ? mz_cell_at(&match->maze->grid, *point) : mz_game_cell(match->game);
    if (cell == MZ_NO_CELL || (point && match->sight && !mz_bit(match->sight->seen_plane, cell)))
        return 0;
    return mz_match_handle_events(match, mz_game_toggle_marker(match->game, cell));
}

mz_events mz_match_claim_no_way(mz_match *match)
{
    return mz_match_handle_events(match, mz_game_claim_no_way(match->game));
}

static mz_events demonstrate(mz_match *match)
{
    mz_game *game = match->game;
    uint64_t moves = (uint64_t)game->shortest, length_ms = moves * DEMONSTRATED_MOVE_MS;
    uint64_t due = game->elapsed_ms * moves /
                   (length_ms < LONGEST_DEMONSTRATION_MS ? length_ms : LONGEST_DEMONSTRATION_MS);
    mz_events events = 0;
    for (size_t move = game->moves; move < due && move < moves && move == game->moves; move++)
        events |= mz_game_move(game, match->shortest->ways[move]);
    mz_match_handle_events(match, events);
    match->demonstrating = !mz_game_is_over(game);
    return events;
}

mz_events mz_match_pass_time(mz_match *match, int64_t ms)
{
    bool between = mz_is_between_mazes(match);
    if ((match->game->phase != MZ_RUNNING && !between) || match->game->paused || ms <= 0)
        return 0;
    if (ms > MZ_LONGEST_GAP_MS) {
        mz_match_set_paused(match, true);
        return MZ_PAUSED;
    }
    if (between)
        return mz_pass_interlude(match, (int)ms);
    mz_events events = mz_game_pass_time(match->game, (uint32_t)ms);
    if (match->demonstrating)
        return demonstrate(match);
    return mz_match_handle_events(match,
                                  events | mz_key_repeat_pass_time(&match->keys, match->game, (uint32_t)ms));
}

void mz_match_set_paused(mz_match *match, bool paused)
{
    mz_game_set_paused(match->game, paused);
    match->game->paused |= paused && mz_is_between_mazes(match);
    mz_key_repeat_clear(&match->keys);
    if (paused)
        mz_save_run(match);
}

void mz_match_retry(mz_match *match)
{
    if (match->origin == MZ_FROM_ENDLESS) {
        mz_restart_endless(match);
        return;
    }
    mz_keep_or_drop_run(match);
    mz_game_retry(match->game);
    mz_match_restarted(match);
}

maze_status mz_match_take_back(mz_match *match, maze_error *error)
{
    mz_buffer *kept = &match->runs.long_run;
    if (kept->size == 0)
        return MAZE_OK;
    mz_game *game = NULL;
    maze_status status =
        mz_game_create(match->maze, match->asked_seconds, match->game->shortest, &game, error);
    if (status == MAZE_OK)
        status = mz_run_read(game, match->hash, kept->bytes, kept->size, error);
    if (status != MAZE_NO_MEMORY)
        mz_buffer_free(kept);
    if (status != MAZE_OK) {
        mz_game_free(game);
        return status;
    }
    game->helped |= match->game->helped;
    mz_game_free(match->game);
    match->game = game;
    mz_match_restarted(match);
    match->runs.unsaved = true;
    mz_match_set_paused(match, true);
    return MAZE_OK;
}
