/* Knowing that the mouse can no longer win, and the way back to where it could. */
#include "play/match_state.h"

#include "solve/solver.h"
#include "solve/traps.h"

/* Going through more worlds than this would hold up the opening of a maze. */
enum { MOST_WATCHED_WORLDS = 1 << 22 };

/* With nothing but things to pick up, every move can be walked back. */
static bool may_trap(const maze_map *maze)
{
    for (size_t i = 0; i < maze->item_count; i++)
        if (mz_mechanic_of(&maze->items[i])->layer == MZ_FIXTURE &&
            !mz_mechanic_of(&maze->items[i])->collected)
            return true;
    return false;
}

maze_status mz_prepare_for_being_stuck(mz_match *match, const maze_monitor *monitor, maze_error *error)
{
    const mz_game *game = match->game;
    if (game->puzzle || game->shortest <= 0 || !may_trap(match->maze) || !mz_has_dense_nodes(&game->rules) ||
        mz_possible_worlds(&game->rules) > (double)MOST_WATCHED_WORLDS)
        return MAZE_OK;
    match->lost_worlds = mz_plane((size_t)mz_possible_worlds(&game->rules));
    return mz_fail(error, match->lost_worlds ? mz_find_lost_worlds(&game->rules, monitor, match->lost_worlds)
                                             : MAZE_NO_MEMORY);
}

static bool has_move_left(const mz_game *game)
{
    for (int way = 0; way < MZ_MAX_MOVES; way++) {
        mz_turn turn;
        mz_take_turn(&game->rules, &game->world, way, &turn);
        if (mz_leads_on(&turn) && !mz_same_world(&game->rules, &turn.world, &game->world))
            return true;
    }
    return false;
}

bool mz_is_stuck(const mz_match *match)
{
    const mz_game *game = match->game;
    if (game->shortest == MZ_NO_WAY_OUT || mz_game_is_over(game) || mz_game_is_caught(game))
        return false;
    if (match->lost_worlds && !game->puzzle)
        return mz_bit(match->lost_worlds, mz_dense_node(&game->rules, &game->world));
    return match->lost_since > 0 || !has_move_left(game);
}

static maze_status is_lost(const mz_match *match, const mz_world *world, const maze_monitor *monitor,
                           bool *lost)
{
    if (match->lost_worlds) {
        *lost = mz_bit(match->lost_worlds, mz_dense_node(&match->game->rules, world));
        return MAZE_OK;
    }
    maze_route *route = NULL;
    maze_status status = mz_solve_from(match->maze, NULL, world, monitor, &route, NULL);
    *lost = status == MAZE_OK && route->verdict == MAZE_NO_WAY;
    maze_route_free(route);
    return status == MAZE_TOO_BIG_TO_CHECK ? MAZE_OK : status;
}

/* A game that is lost stays so, and so the last good place can be found by halving. */
maze_status mz_match_find_way_back(const mz_match *match, const maze_monitor *monitor, size_t *moves,
                                   maze_error *error)
{
    const mz_game *game = match->game;
    mz_list standing = {0}; /* the newest first */
    maze_status status = MAZE_OK;
    for (uint32_t step = mz_game_standing_move(game, game->step_count); step > 0 && status == MAZE_OK;
         step = mz_game_standing_move(game, step - 1))
        status = mz_list_push(&standing, step) ? MAZE_OK : MAZE_NO_MEMORY;

    mz_progress progress = {.monitor = monitor};
    const maze_monitor rising = mz_rising_monitor(&progress);
    size_t low = 0, high = standing.count;
    while (status == MAZE_OK && low < high) {
        size_t middle = (low + high) / 2;
        mz_world world = mz_game_world_after(game, standing.items[middle]);
        bool lost = false;
        status = is_lost(match, &world, &rising, &lost);
        if (lost)
            low = middle + 1;
        else
            high = middle;
    }
    *moves = low;
    mz_list_free(&standing);
    return mz_fail(error, status);
}

mz_events mz_match_go_back(mz_match *match, size_t moves)
{
    mz_events events = 0;
    for (; moves > 0; moves--)
        events |= mz_game_step_back(match->game);
    mz_key_repeat_clear(&match->keys);
    return mz_match_handle_events(match, events);
}
