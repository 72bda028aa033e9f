#include "play/saved_run.h"

#define SIGNATURE "mousemaze-run"

static void put(mz_buffer *text, const char *before, uint64_t number, const char *after)
{
    mz_buffer_add_text(text, before);
    mz_buffer_add_number(text, number);
    mz_buffer_add_text(text, after);
}

static void put_steps(mz_buffer *text, const mz_game *game, size_t first)
{
    for (size_t i = first; i < game->step_count; i++) {
        mz_step step = game->steps[i];
        const char letter[2] = {(char)(step.way == MZ_STEP_BACK ? 'z'
                                       : step.way == MZ_WAIT    ? 'w'
                                                                : 'a' + step.way),
                                '\0'};
        put(text, "", step.ms - (i > 0 ? game->steps[i - 1].ms : 0), letter);
    }
}

void mz_run_write(const mz_game *game, uint64_t hash, mz_steps_text *written, mz_buffer *text)
{
    put(text, SIGNATURE " ", game->puzzle ? MZ_PUZZLE_RUN_VERSION : MZ_RUN_VERSION, "\n");
    put(text, "maze ", hash, "\n");
    put(text, "seconds ", (uint64_t)game->seconds, "\n");
    put(text, "helped ", game->helped, "\nmarkers");
    for (size_t i = 0; i < game->markers.count; i++)
        put(text, " ", game->markers.items[i], "");
    put(text, "\nsteps ", game->step_count, " ");
    if (written) {
        put_steps(&written->text, game, written->steps);
        written->steps = game->step_count;
    }
    if (written && !written->text.failed)
        mz_buffer_add(text, written->text.bytes, written->text.size);
    else
        put_steps(text, game, 0);
    put(text, "\nclock ", game->elapsed_ms, "\n");
}

typedef struct scanner {
    const char *at, *end;
    int line;
    bool out_of_memory;
} scanner;

static void skip_blanks(scanner *in)
{
    for (; in->at < in->end && *in->at && strchr(" \t\r\n", *in->at); in->at++)
        in->line += *in->at == '\n';
}

static bool take_word(scanner *in, const char *word)
{
    skip_blanks(in);
    size_t length = strlen(word);
    if ((size_t)(in->end - in->at) < length || memcmp(in->at, word, length) != 0)
        return false;
    in->at += length;
    return true;
}

static bool take_number(scanner *in, uint64_t most, uint64_t *number)
{
    skip_blanks(in);
    const char *first = in->at;
    for (*number = 0; in->at < in->end && *in->at >= '0' && *in->at <= '9'; in->at++) {
        uint64_t digit = (uint64_t)(*in->at - '0');
        if (digit > most || *number > (most - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return in->at > first;
}

static bool take_field(scanner *in, const char *name, uint64_t most, uint64_t *number)
{
    return take_word(in, name) && take_number(in, most, number);
}

/* Room is made beforehand, since a command that runs out of memory looks just like an illegal one. */
static bool replay_markers(scanner *in, mz_game *game)
{
    in->out_of_memory = !mz_list_reserve(&game->markers, MZ_MAX_MARKERS);
    if (in->out_of_memory || !take_word(in, "markers"))
        return false;
    for (uint64_t cell = 0; take_number(in, UINT32_MAX, &cell);)
        if (!mz_game_toggle_marker(game, (mz_cell)cell))
            return false;
    return true;
}

static bool replay_steps(scanner *in, mz_game *game)
{
    uint64_t count = 0, pause = 0;
    if (!take_field(in, "steps", UINT32_MAX, &count) || count > (uint64_t)(in->end - in->at) / 2)
        return false;
    in->out_of_memory = !mz_game_reserve(game, (size_t)count);
    if (in->out_of_memory)
        return false;
    for (; count > 0; count--) {
        if (!take_number(in, UINT32_MAX, &pause) || in->at == in->end)
            return false;
        char letter = *in->at++;
        mz_game_pass_time(game, (uint32_t)pause);
        int way = letter == 'w' ? MZ_WAIT : letter < 'a' + MZ_MAX_WAYS ? letter - 'a' : -1;
        if (!((letter == 'z' ? mz_game_step_back(game) : mz_game_move(game, way)) & MZ_MOVED))
            return false;
    }
    return true;
}

static bool replay(scanner *in, mz_game *game, uint64_t hash)
{
    uint64_t its_hash = 0, seconds = 0, helped = 0, clock = 0;
    if (!take_field(in, "maze", UINT64_MAX, &its_hash) || its_hash != hash ||
        !take_field(in, "seconds", INT32_MAX, &seconds) || !take_field(in, "helped", 1, &helped))
        return false;
    game->seconds = (int32_t)seconds;
    game->helped |= helped == 1;
    /* The first release let the mouse walk away from a start on the cheese. Such a run is won as it stands.
     */
    if (mz_game_is_won(game))
        return true;
    mz_game_start(game);
    if (!replay_markers(in, game) || !replay_steps(in, game) ||
        !take_field(in, "clock", UINT32_MAX, &clock) || clock < game->elapsed_ms)
        return false;
    mz_game_pass_time(game, (uint32_t)(clock - game->elapsed_ms));
    return true;
}

/* `*version` is 0 if the text has none. */
static maze_status take_version(scanner *in, uint64_t *version, maze_error *error)
{
    *version = 0;
    take_word(in, "\xef\xbb\xbf");
    if (take_field(in, SIGNATURE, INT32_MAX, version) && *version > MZ_PUZZLE_RUN_VERSION)
        return mz_fail_count(error, MAZE_NEWER_VERSION, (int64_t)*version, MZ_PUZZLE_RUN_VERSION);
    return MAZE_OK;
}

maze_status mz_run_check_version(const char *text, size_t length, maze_error *error)
{
    uint64_t version = 0;
    return length > 0 ? take_version(&(scanner){text, text + length, 1, false}, &version, error) : MAZE_OK;
}

maze_status mz_run_read(mz_game *game, uint64_t hash, const char *text, size_t length, maze_error *error)
{
    if (length == 0)
        return mz_fail(error, MAZE_EMPTY_FILE);
    scanner in = {text, text + length, 1, false};
    uint64_t version = 0;
    if (take_version(&in, &version, error) != MAZE_OK)
        return MAZE_NEWER_VERSION;
    int32_t seconds = game->seconds;
    bool helped = game->helped, puzzle = game->puzzle;
    game->puzzle |= version == MZ_PUZZLE_RUN_VERSION;
    if (version > 0 && replay(&in, game, hash))
        return MAZE_OK;
    mz_game_retry(game);
    game->seconds = seconds;
    game->helped = helped;
    game->puzzle = puzzle;
    if (in.out_of_memory)
        return mz_fail(error, MAZE_NO_MEMORY);
    return mz_at_line(error, mz_fail_text(error, MAZE_BAD_VALUE, "run"), in.line, 0);
}

size_t mz_run_moves(const mz_buffer *text)
{
    const char *all = mz_buffer_text(text), *at = strstr(all, "\nsteps ");
    uint64_t version = 0;
    take_version(&(scanner){all, all + text->size, 1, false}, &version, NULL);
    size_t moves = 0;
    for (at = at ? at + strlen("\nsteps ") : ""; *at && *at != '\n'; at++) {
        moves += *at >= 'a' && *at < 'z';
        moves -= *at == 'z' && version == MZ_PUZZLE_RUN_VERSION && moves > 0;
    }
    return moves;
}
