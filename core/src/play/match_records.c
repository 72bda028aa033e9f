/* What a match stores permanently: its stars and time, its helped mark and its ghost. */
#include "play/match_state.h"

#include "play/daily.h"

#include <stdio.h>

typedef struct key {
    char text[MZ_RECORD_KEY_SIZE];
} key;

/* A Quick Maze's record is that of its options, and says nothing of this very maze. */
static bool has_own_record(const mz_match *match)
{
    return match->origin != MZ_FROM_QUICK;
}

/* Help is also marked under the maze's content, where it is found however the maze is opened again. */
static key content_key(const mz_match *match)
{
    key content;
    mz_hash_key(match->hash, content.text);
    return content;
}

static key ghost_file(const mz_match *match)
{
    key file;
    snprintf(file.text, sizeof file.text, "ghosts/%016llx.run", (unsigned long long)match->hash);
    return file;
}

static mz_record record_of(const mz_match *match, const char *name)
{
    return match->store->record(match->store->context, name);
}

static void set_helped(const mz_store *store, const char *name, bool helped)
{
    mz_record update;
    if (store->record(store->context, name).helped == helped || mz_record_of_help(name, &update) != MAZE_OK)
        return;
    update.helped = helped;
    store->add_record(store->context, &update);
}

/* A ghost that cannot be read is ignored; the next best run replaces it. */
static void load_ghost(mz_match *match, const mz_buffer *run)
{
    mz_game *ghost = NULL;
    if (run->failed ||
        mz_game_create(match->maze, MZ_UNTIMED, match->game->shortest, &ghost, NULL) != MAZE_OK)
        return;
    if (mz_run_read(ghost, match->hash, run->bytes, run->size, NULL) == MAZE_OK &&
        ghost->phase == MZ_SOLVED) {
        mz_game_free(match->ghost);
        match->ghost = ghost;
    } else {
        mz_game_free(ghost);
    }
}

static void count_streak(mz_match *match)
{
    if (match->origin == MZ_FROM_DAILY)
        match->streak = mz_daily_streak(match->store, match->store->today(match->store->context));
}

static void load_help(mz_match *match)
{
    if ((has_own_record(match) && record_of(match, match->record_key).helped) ||
        record_of(match, content_key(match).text).helped)
        mz_game_note_help(match->game);
}

void mz_load_records(mz_match *match)
{
    match->best_ms = record_of(match, match->record_key).best_ms;
    count_streak(match);
    load_help(match);

    mz_buffer run = {0};
    if (has_own_record(match) && !mz_is_first_person(match) &&
        match->store->read(match->store->context, ghost_file(match).text, mz_buffer_sink(&run)))
        load_ghost(match, &run);
    mz_buffer_free(&run);
}

void mz_match_note_help(mz_match *match)
{
    mz_game_note_help(match->game);
    match->runs.unsaved = true;
    if (!match->store)
        return;
    set_helped(match->store, content_key(match).text, true);
    if (has_own_record(match))
        set_helped(match->store, match->record_key, true);
}

bool mz_editing_would_help(const mz_store *store, const mz_match *latest, const maze_map *maze)
{
    uint64_t hash = mz_maze_hash(maze);
    key content;
    mz_hash_key(hash, content.text);
    return !store->record(store->context, content.text).helped &&
           ((latest && latest->hash == hash && mz_match_would_help(latest, true)) ||
            mz_has_saved_run(store, hash));
}

void mz_note_help_with(const mz_store *store, const maze_map *maze)
{
    key content;
    mz_hash_key(mz_maze_hash(maze), content.text);
    set_helped(store, content.text, true);
}

static void record_win(mz_match *match)
{
    load_help(match); /* which another running copy may have given meanwhile */
    const mz_game *game = match->game;
    mz_record update;
    if (mz_record_of_win(match->record_key, mz_game_stars(game), game->elapsed_ms, game->helped, &update) ==
        MAZE_OK) {
        mz_record before = record_of(match, match->record_key);
        match->new_best = mz_record_is_faster(&update, &before);
        match->best_ms = match->new_best ? update.best_ms : before.best_ms;
        match->store->add_record(match->store->context, &update);
    }
    set_helped(match->store, content_key(match).text, false);
    count_streak(match);
}

static void keep_ghost(mz_match *match)
{
    const mz_store *store = match->store;
    bool had_none = !match->ghost;
    mz_buffer run = {0};
    mz_run_write(match->game, match->hash, NULL, &run);
    load_ghost(match, &run);
    key file = ghost_file(match);
    if (store && has_own_record(match) && !run.failed && (match->new_best || had_none || match->game->puzzle))
        store->write(store->context, file.text, run.bytes, run.size);
    mz_buffer_free(&run);
}

/* In a puzzle fewer moves beat a shorter time. */
static bool beats(const mz_game *game, const mz_game *ghost)
{
    return game->puzzle && game->moves != ghost->moves ? game->moves < ghost->moves
                                                       : game->elapsed_ms < ghost->elapsed_ms;
}

void mz_record_result(mz_match *match)
{
    const mz_game *game = match->game;
    if (!mz_game_is_won(game))
        return;
    if (match->store)
        record_win(match);
    if (game->phase == MZ_SOLVED && !game->helped && !mz_is_first_person(match) &&
        (!match->ghost || beats(game, match->ghost)))
        keep_ghost(match);
}
