/* The match's commands and its clock, and what follows from each. */
#include "play/match_state.h"

#include "play/auto_walk.h"
#include "solve/solver.h"

/* The front end passes time at least ten times a second, so a gap this long means that the computer slept. */
enum { LONGEST_GAP_MS = 2000 };
enum { SAVE_EVERY_MS = 1000 };

const maze_map *mz_match_maze(const mz_match *match)
{
    return match->maze;
}

static void drop_help(mz_match *match)
{
    maze_route_free(match->help);
    match->help = NULL;
}

static bool is_on_hint(const mz_match *match)
{
    const mz_list *cells = &match->help->cells;
    for (size_t i = 0; i < MZ_HINT_MOVES && i < cells->count; i++)
        if (cells->items[i] == mz_game_cell(match->game))
            return true;
    return false;
}

mz_events mz_match_handle_events(mz_match *match, mz_events events)
{
    mz_run_keeping *runs = &match->runs;
    const mz_game *game = match->game;
    bool hint_used = (events & MZ_MOVED) && match->help && match->help_kind == MZ_HINT && !is_on_hint(match);
    if (hint_used || (events & MZ_WON))
        drop_help(match);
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
    match->new_best = false;
    mz_key_repeat_clear(&match->keys);
    drop_help(match);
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

mz_events mz_match_walk_to(mz_match *match, mz_point point)
{
    return mz_match_handle_events(match, mz_game_walk_to(match->game, point, match->keys.pace_ms));
}

mz_events mz_match_step_back(mz_match *match)
{
    return mz_match_handle_events(match, mz_game_step_back(match->game));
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

mz_events mz_match_pass_time(mz_match *match, int64_t ms)
{
    if (match->game->phase != MZ_RUNNING || match->game->paused || ms <= 0)
        return 0;
    if (ms > LONGEST_GAP_MS) {
        mz_match_set_paused(match, true);
        return MZ_PAUSED;
    }
    mz_events events = mz_game_pass_time(match->game, (uint32_t)ms);
    return mz_match_handle_events(match,
                                  events | mz_key_repeat_pass_time(&match->keys, match->game, (uint32_t)ms));
}

void mz_match_set_paused(mz_match *match, bool paused)
{
    mz_game_set_paused(match->game, paused);
    mz_key_repeat_clear(&match->keys);
    if (paused)
        mz_save_run(match);
}

void mz_match_retry(mz_match *match)
{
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

/* The whole route comes from depth-first search, so that it does not give the shortest away. */
maze_status mz_match_find_help(const mz_match *match, mz_help help, const maze_monitor *monitor,
                               maze_route **route, maze_error *error)
{
    return mz_solve_from(match->maze, help == MZ_HINT ? "bfs" : "dfs", &match->game->world, monitor, route,
                         error);
}

void mz_match_give_help(mz_match *match, mz_help help, maze_route *route)
{
    mz_match_note_help(match);
    if (route->verdict != MAZE_FOUND) {
        maze_route_free(route);
        return;
    }
    drop_help(match);
    match->help = route;
    match->help_kind = help;
    match->help_given++;
}

bool mz_match_would_help(const mz_match *match, bool with_route)
{
    bool counts = match->origin != MZ_FROM_EDITOR && !match->game->helped && !mz_game_is_won(match->game);
    return counts && (with_route || match->maze->details.dark);
}
