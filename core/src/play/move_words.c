/* Moves as text: U, R, D, L and W on squares, or the direction words of files with commas between. */
#include "play/match_state.h"

#include "format/text.h"

#include <string.h>

/* By move. */
static const char letters[MZ_MAX_MOVES] = {
    [MZ_NORTH] = 'U', [MZ_EAST] = 'R', [MZ_SOUTH] = 'D', [MZ_WEST] = 'L', [MZ_WAIT] = 'W'};

bool mz_write_moves(const maze_route *route, maze_sink sink)
{
    bool written = true;
    for (size_t move = 0; written && move < maze_route_moves(route); move++) {
        const char *word = mz_way_name(&route->grid, route->cells.items[move], route->ways[move]);
        if (mz_is_square(&route->grid))
            written = sink.write(sink.context, &letters[route->ways[move]], 1);
        else
            written = (move == 0 || sink.write(sink.context, ",", 1)) &&
                      sink.write(sink.context, word, strlen(word));
    }
    return written;
}

static const char *known_word(const mz_grid *grid, mz_span word)
{
    const char *const *name = grid->kind->way_names;
    while (*name && !mz_span_is(word, *name))
        name++;
    return *name;
}

/* A direction that the mouse's cell has no side for is a bump. */
static int way_named(const mz_game *game, const char *name)
{
    const char *its_name = NULL;
    for (int way = 0; (its_name = mz_way_name(&game->rules.maze->grid, mz_game_cell(game), way)) != NULL;
         way++)
        if (strcmp(its_name, name) == 0)
            return way;
    return -1;
}

static int way_of_letter(char letter)
{
    const char *found =
        memchr(letters, letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter, sizeof letters);
    return found ? (int)(found - letters) : -1;
}

/* Returns whether the word is a direction, or a string of letters. */
static bool take_word(mz_match *match, mz_span word, bool play)
{
    const mz_grid *grid = &match->maze->grid;
    const char *name = known_word(grid, word);
    if (mz_span_is(word, "wait"))
        word.length = 1;
    if (name && play)
        mz_match_handle_events(match, mz_game_move(match->game, way_named(match->game, name)));
    for (size_t i = 0; !name && i < word.length; i++) {
        if (!mz_is_square(grid) || way_of_letter(word.text[i]) < 0)
            return false;
        if (play)
            mz_match_handle_events(match, mz_game_move(match->game, way_of_letter(word.text[i])));
    }
    return true;
}

maze_status mz_match_play_moves(mz_match *match, const char *moves, maze_error *error)
{
    static const char separators[] = ", \t\r\n";
    for (int play = 0; play < 2; play++)
        for (const char *at = moves; *(at += strspn(at, separators));) {
            mz_span word = {at, strcspn(at, separators)};
            if (!take_word(match, word, play))
                return mz_at_line(error, mz_fail_span(error, MAZE_BAD_VALUE, word), 0, (int)(at - moves) + 1);
            at += word.length;
        }
    return MAZE_OK;
}
