/* From a source to a match that is ready to play. */
#include "play/match_state.h"

#include "play/daily.h"
#include "play/endless_mazes.h"

static maze_status take_maze(mz_match *match, const mz_match_source *source, const maze_monitor *monitor,
                             maze_error *error)
{
    if (source->origin == MZ_FROM_DAILY) {
        maze_recipe recipe = mz_daily_recipe(source->day);
        match->day = source->day;
        match->asked_seconds = MZ_DAILY_SECONDS;
        mz_daily_key(source->day, match->record_key);
        return match->maze ? MAZE_OK : maze_generate(&recipe, monitor, &match->maze, error);
    }
    if (source->origin == MZ_FROM_DAILY_PUZZLE) {
        maze_recipe recipe = mz_daily_puzzle_recipe(source->day);
        match->day = source->day;
        match->asked_seconds = MZ_UNTIMED;
        mz_daily_puzzle_key(source->day, match->record_key);
        return match->maze ? MAZE_OK : maze_generate(&recipe, monitor, &match->maze, error);
    }
    if (source->origin == MZ_FROM_ENDLESS) {
        match->endless.start = source->endless;
        match->asked_seconds = MZ_ENDLESS_FIRST_SECONDS;
        return match->maze ? MAZE_OK
                           : mz_make_endless_maze(source->endless.seed, 0, monitor, &match->maze, error);
    }
    if (source->origin == MZ_FROM_QUICK) {
        match->asked_seconds = source->seconds;
        maze_status status =
            match->maze ? MAZE_OK : maze_generate(source->recipe, monitor, &match->maze, error);
        if (status == MAZE_OK && source->recipe)
            mz_quick_key(source->recipe, source->word, source->picture, match->record_key);
        return status;
    }
    if (!match->maze) /* a copy of one could not be made */
        return mz_fail(error, MAZE_NO_MEMORY);
    match->asked_seconds = mz_usual_seconds(match->maze);
    return MAZE_OK;
}

static void place_among_levels(mz_match *match, const mz_packs *packs)
{
    size_t level = 0;
    const mz_pack *pack = packs ? mz_find_level(packs, mz_buffer_text(&match->path), &level) : NULL;
    if (match->origin == MZ_FROM_FILE || match->origin == MZ_FROM_LEVEL)
        match->origin = pack ? MZ_FROM_LEVEL : MZ_FROM_FILE;
    if (match->origin == MZ_FROM_LEVEL && pack) {
        match->next_level = mz_level_path(packs, level + 1);
        match->may_have_no_way_out = pack->may_have_no_way_out;
    } else {
        match->may_have_no_way_out = match->origin == MZ_FROM_FILE || match->origin == MZ_FROM_EDITOR;
    }
}

/* Quick Maze keeps its own rules unless a puzzle was asked for, even where it has bridges. */
static bool is_puzzle(const mz_match *match, const mz_match_source *source)
{
    if (source->origin == MZ_FROM_DAILY_PUZZLE || source->origin == MZ_FROM_ENDLESS)
        return source->origin == MZ_FROM_DAILY_PUZZLE;
    return source->origin == MZ_FROM_QUICK ? source->recipe && source->recipe->puzzle
                                           : mz_is_puzzle(match->maze);
}

static maze_status create_game(mz_match *match, const mz_match_source *source, const maze_monitor *monitor,
                               maze_error *error)
{
    bool puzzle = is_puzzle(match, source);
    bool untimed = source->untimed && source->origin != MZ_FROM_ENDLESS;
    if (untimed || source->demonstrate || (puzzle && match->maze->details.seconds == 0))
        match->asked_seconds = MZ_UNTIMED;
    maze_status status =
        source->unchecked ? MAZE_OK : maze_solve(match->maze, NULL, monitor, &match->shortest, error);
    if (status != MAZE_OK && status != MAZE_TOO_BIG_TO_CHECK)
        return status;
    int32_t shortest = match->shortest ? mz_route_length(match->shortest) : MZ_UNCHECKED;
    status = mz_game_create(match->maze, match->asked_seconds, shortest, &match->game, error);
    if (status != MAZE_OK)
        return status;
    match->game->puzzle = puzzle;
    /* A puzzle's par already tells that there is a way. */
    if (puzzle || shortest == MZ_UNCHECKED)
        match->may_have_no_way_out = shortest == MZ_NO_WAY_OUT;
    return mz_prepare_for_being_stuck(match, monitor, error);
}

static maze_status set_up(mz_match *match, const mz_match_source *source, const maze_monitor *monitor,
                          maze_error *error)
{
    mz_buffer_add_text(&match->path, source->path);
    mz_buffer_add_text(&match->name, source->name);
    mz_buffer_add_text(&match->note, source->note);
    if (match->path.failed || match->name.failed || match->note.failed)
        return mz_fail(error, MAZE_NO_MEMORY);
    place_among_levels(match, source->packs);

    maze_status status = take_maze(match, source, monitor, error);
    if (status == MAZE_OK)
        status = create_game(match, source, monitor, error);
    if (status != MAZE_OK)
        return status;
    match->sight = match->maze->details.dark ? mz_sight_create(match->maze) : NULL;
    if (match->maze->details.dark && !match->sight)
        return mz_fail(error, MAZE_NO_MEMORY);

    match->hash = mz_maze_hash(match->maze);
    if (match->origin == MZ_FROM_FILE || match->origin == MZ_FROM_LEVEL)
        mz_hash_key(match->hash, match->record_key);
    mz_match_restarted(match);
    match->demonstrating = source->demonstrate && match->game->shortest > 0;
    if (match->demonstrating)
        mz_game_start(match->game);
    return MAZE_OK;
}

maze_status mz_match_open(const mz_match_source *source, const maze_monitor *monitor, mz_match **match,
                          maze_error *error)
{
    mz_match *made = mz_allocate(1, sizeof *made);
    if (!made) {
        maze_free(source->maze);
        return mz_fail(error, MAZE_NO_MEMORY);
    }
    made->origin = source->origin;
    made->maze = source->maze;
    made->keys.pace_ms = MZ_USUAL_PACE_MS;
    made->best_ms = MZ_NO_BEST;
    maze_status status = set_up(made, source, monitor, error);
    if (status == MAZE_OK)
        *match = made;
    else
        mz_match_free(made);
    return status;
}

void mz_match_attach(mz_match *match, const mz_store *store)
{
    /* A play test from the editor stores nothing, and nor does Endless. */
    if (match->origin == MZ_FROM_EDITOR || match->origin == MZ_FROM_ENDLESS)
        return;
    match->store = store;
    mz_load_records(match);
    mz_find_kept_runs(match);
    if (mz_game_is_won(match->game))
        mz_match_handle_events(match, MZ_WON);
}

void mz_match_detach(mz_match *match)
{
    if (!match->store)
        return;
    mz_save_run(match);
    match->store->hold(match->store->context, NULL);
    match->store = NULL;
}

void mz_match_free(mz_match *match)
{
    if (!match)
        return;
    mz_match_detach(match);
    mz_match_free(match->endless.earlier);
    mz_run_keeping_end(&match->runs);
    mz_buffer_free(&match->path);
    mz_buffer_free(&match->name);
    mz_buffer_free(&match->note);
    maze_route_free(match->shortest);
    mz_drop_help(match);
    mz_release(match->lost_worlds);
    mz_sight_free(match->sight);
    mz_game_free(match->game);
    mz_game_free(match->ghost);
    maze_free(match->maze);
    mz_release(match);
}
