/* The hint and the whole way: finding them, and keeping track of the mouse along them. */
#include "play/match_state.h"

#include "solve/solver.h"

void mz_drop_help(mz_match *match)
{
    maze_route_free(match->help.route);
    match->help = (mz_shown_help){0};
}

size_t mz_help_end(const mz_match *match)
{
    const mz_shown_help *help = &match->help;
    size_t all = maze_route_moves(help->route),
           hint = match->game->puzzle ? MZ_PUZZLE_HINT_MOVES : MZ_HINT_MOVES;
    /* In a puzzle, the line is wrong as soon as the mouse has left it. */
    if (help->strayed && match->game->puzzle)
        return help->followed;
    return help->kind == MZ_HINT && hint < all ? hint : all;
}

void mz_follow_help(mz_match *match)
{
    mz_shown_help *help = &match->help;
    if (!help->route || (match->game->rules.plain && help->kind == MZ_WHOLE_WAY))
        return;
    help->strayed = false;
    help->strayed = !mz_find_on_route(help->route, mz_help_end(match), &match->game->rules,
                                      &match->game->world, &help->followed);
    if (help->strayed && help->kind == MZ_HINT)
        mz_drop_help(match);
}

/* Outside a puzzle, the whole way comes from depth-first search, so that it does not give the shortest away.
 * In one, that would wander for hundreds of moves. */
maze_status mz_match_find_help(const mz_match *match, mz_help help, const maze_monitor *monitor,
                               maze_route **route, maze_error *error)
{
    const char *solver = help == MZ_HINT || match->game->puzzle ? "bfs" : "dfs";
    return mz_solve_from(match->maze, solver, &match->game->world, monitor, route, error);
}

void mz_match_give_help(mz_match *match, mz_help help, maze_route *route)
{
    mz_match_note_help(match);
    if (route->verdict != MAZE_FOUND) {
        match->lost_since = mz_game_standing_move(match->game, match->game->step_count);
        maze_route_free(route);
        return;
    }
    mz_drop_help(match);
    match->help = (mz_shown_help){.route = route, .kind = help};
    match->help_given++;
    if (match->origin == MZ_FROM_ENDLESS)
        mz_charge_for_hint(match);
}

bool mz_match_may_export(const mz_match *match)
{
    return match->origin != MZ_FROM_ENDLESS || match->game->phase == MZ_TIMED_OUT;
}

bool mz_match_would_help(const mz_match *match, bool with_route)
{
    bool counts = match->origin != MZ_FROM_EDITOR && match->origin != MZ_FROM_ENDLESS &&
                  !match->game->helped && !mz_game_is_won(match->game);
    return counts && (with_route || match->maze->details.dark);
}
