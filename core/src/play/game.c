#include "play/game.h"

#include "base/list.h"
#include "play/wasted_moves.h"
#include "play/wide_passages.h"

/* So many wasted moves are forgiven in any dark maze, for three stars and for two. */
enum { FEW_SLIPS = 10, MANY_SLIPS = 30 };

int32_t mz_usual_seconds(const maze_map *maze)
{
    if (maze->details.seconds > 0)
        return maze->details.seconds;
    int32_t seconds = 3 * mz_max(maze->grid.width, maze->grid.height);
    /* In the dark there must be time to try every dead end. */
    if (maze->details.dark)
        seconds = mz_max(seconds, mz_min((int32_t)maze->grid.cells, MZ_MAX_SECONDS));
    return seconds;
}

int32_t mz_fair_seconds(int32_t seconds, int32_t shortest)
{
    return seconds == MZ_UNTIMED ? MZ_UNTIMED : mz_max(seconds, (shortest + 1) / 2);
}

maze_status mz_game_create(const maze_map *maze, int32_t seconds, int32_t shortest, mz_game **game,
                           maze_error *error)
{
    mz_rules rules;
    maze_status status = mz_require_ends(maze, error);
    if (status == MAZE_OK)
        status = mz_rules_prepare(&rules, maze, error);
    if (status != MAZE_OK)
        return status;
    mz_game *made = mz_allocate(1, sizeof *made);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    *made = (mz_game){.rules = rules, .shortest = shortest, .seconds = mz_fair_seconds(seconds, shortest)};
    mz_game_retry(made);
    *game = made;
    return MAZE_OK;
}

void mz_game_free(mz_game *game)
{
    if (!game)
        return;
    mz_release(game->steps);
    mz_list_free(&game->worlds);
    mz_list_free(&game->markers);
    mz_list_free(&game->undone);
    mz_release(game);
}

void mz_game_retry(mz_game *game)
{
    game->helped = game->helped && !mz_game_is_won(game);
    game->paused = false;
    game->world = mz_first_world(&game->rules);
    game->phase = mz_is_won(&game->rules, &game->world) ? MZ_SOLVED : MZ_READY;
    game->facing = -1;
    game->elapsed_ms = 0;
    game->wasted = 0;
    game->moves = game->step_count = game->worlds.count = game->markers.count = game->undone.count = 0;
}

mz_events mz_game_start(mz_game *game)
{
    if (game->phase != MZ_READY || game->paused)
        return 0;
    game->phase = MZ_RUNNING;
    return MZ_STARTED;
}

bool mz_game_reserve(mz_game *game, size_t steps)
{
    mz_step *grown = mz_grow(game->steps, &game->step_capacity, game->step_count + steps, sizeof *grown);
    if (grown)
        game->steps = grown;
    return grown && mz_list_reserve(&game->worlds, steps * mz_world_words(&game->rules));
}

static bool record_step(mz_game *game, mz_step step, const mz_world *world)
{
    if (!mz_game_reserve(game, 1))
        return false;
    game->steps[game->step_count++] = step;
    mz_world_pack(&game->rules, world, game->worlds.items + game->worlds.count);
    game->worlds.count += mz_world_words(&game->rules);
    if (step.way != MZ_STEP_BACK)
        game->moves++;
    else if (game->puzzle)
        game->moves--;
    game->world = *world;
    return true;
}

mz_events mz_game_move(mz_game *game, int way)
{
    if (!mz_game_is_live(game) || mz_game_is_caught(game))
        return 0;
    mz_events events = mz_game_start(game);
    mz_turn turn;
    mz_take_turn(&game->rules, &game->world, way, &turn);
    game->facing = way;
    /* With no memory to record a move, the mouse stays where it is. */
    mz_step step = {game->elapsed_ms, (uint32_t)game->step_count + 1, (uint8_t)way};
    if ((turn.events & MZ_MOVED) && !record_step(game, step, &turn.world))
        return events | MZ_BUMPED;
    mz_list *undone = &game->undone;
    if ((turn.events & MZ_MOVED) && undone->count > 0)
        undone->count = undone->items[undone->count - 1] == step.way ? undone->count - 1 : 0;
    if (turn.events & MZ_WON) {
        game->phase = MZ_SOLVED;
        game->wasted = mz_is_judged_by_waste(game) ? mz_count_wasted_moves(game) : 0;
    }
    return events | turn.events;
}

uint32_t mz_game_standing_move(const mz_game *game, size_t steps)
{
    return steps == 0 ? 0 : game->steps[steps - 1].since;
}

mz_events mz_game_step_back(mz_game *game)
{
    uint32_t undone = mz_game_standing_move(game, game->step_count);
    if (!mz_game_is_live(game) || undone == 0)
        return 0;
    mz_step step = {game->elapsed_ms, mz_game_standing_move(game, undone - 1), MZ_STEP_BACK};
    mz_world world = mz_game_world_after(game, undone - 1);
    game->facing = -1;
    if (!record_step(game, step, &world))
        return 0;
    if (game->puzzle && !mz_list_push(&game->undone, game->steps[undone - 1].way))
        game->undone.count = 0;
    return MZ_MOVED | MZ_STEPPED_BACK;
}

mz_events mz_game_redo(mz_game *game)
{
    return game->undone.count > 0 ? mz_game_move(game, (int)game->undone.items[game->undone.count - 1]) : 0;
}

mz_events mz_game_toggle_marker(mz_game *game, mz_cell cell)
{
    mz_list *markers = &game->markers;
    if (!mz_game_is_live(game) || cell >= game->rules.maze->grid.cells ||
        !mz_is_floor(game->rules.maze, cell))
        return 0;
    size_t index = 0;
    while (index < markers->count && markers->items[index] != cell)
        index++;
    bool found = index < markers->count;
    if (found || markers->count == MZ_MAX_MARKERS) {
        index = found ? index : 0;
        memmove(markers->items + index, markers->items + index + 1, (--markers->count - index) * sizeof cell);
    }
    return found || mz_list_push(markers, cell) ? MZ_MARKED : 0;
}

mz_events mz_game_claim_no_way(mz_game *game)
{
    if (!mz_game_is_live(game) || game->shortest == MZ_UNCHECKED)
        return 0;
    game->phase = game->shortest < 0 ? MZ_TRUE_CLAIM : MZ_FALSE_CLAIM;
    return game->shortest < 0 ? MZ_WON : MZ_LOST;
}

mz_events mz_game_pass_time(mz_game *game, uint32_t ms)
{
    if (game->phase != MZ_RUNNING || game->paused)
        return 0;
    int32_t shown = mz_game_clock(game);
    uint64_t elapsed = (uint64_t)game->elapsed_ms + ms, limit = (uint64_t)game->seconds * 1000;
    if (game->seconds != MZ_UNTIMED && elapsed >= limit) {
        game->elapsed_ms = (uint32_t)limit;
        game->phase = MZ_TIMED_OUT;
        return MZ_LOST;
    }
    game->elapsed_ms = elapsed < UINT32_MAX ? (uint32_t)elapsed : UINT32_MAX;
    return mz_game_is_urgent(game) && mz_game_clock(game) != shown ? MZ_WARNED : 0;
}

void mz_game_set_paused(mz_game *game, bool paused)
{
    game->paused = paused && !mz_game_is_over(game);
}

void mz_game_note_help(mz_game *game)
{
    game->helped = true;
}

bool mz_game_is_live(const mz_game *game)
{
    return !game->paused && !mz_game_is_over(game);
}

bool mz_game_is_over(const mz_game *game)
{
    return game->phase != MZ_READY && game->phase != MZ_RUNNING;
}

bool mz_game_is_won(const mz_game *game)
{
    return game->phase == MZ_SOLVED || game->phase == MZ_TRUE_CLAIM;
}

int32_t mz_game_clock(const mz_game *game)
{
    int32_t gone = (int32_t)(game->elapsed_ms / 1000);
    if (game->seconds == MZ_UNTIMED)
        return gone;
    return game->phase == MZ_TIMED_OUT ? 0 : game->seconds - gone;
}

bool mz_game_is_urgent(const mz_game *game)
{
    return game->seconds != MZ_UNTIMED && game->phase != MZ_READY &&
           mz_game_clock(game) <= MZ_WARNING_SECONDS;
}

int32_t mz_moves_for_stars(const mz_game *game, int stars)
{
    if (stars == 3 && game->puzzle)
        return game->shortest;
    int32_t spare = game->shortest / (stars == 3 ? 10 : 2);
    if (mz_has_wide_passages(game->rules.maze)) /* the shortest route shaves every corner */
        spare += game->shortest / 4;
    if (mz_is_judged_by_waste(game))
        return spare + (stars == 3 ? FEW_SLIPS : MANY_SLIPS);
    return game->shortest + spare;
}

int mz_game_stars(const mz_game *game)
{
    if (!mz_game_is_won(game))
        return 0;
    if (game->helped)
        return 1;
    size_t judged = mz_is_judged_by_waste(game) ? game->wasted : game->moves;
    if (game->shortest < 0 || judged <= (size_t)mz_moves_for_stars(game, 3))
        return 3;
    return judged <= (size_t)mz_moves_for_stars(game, 2) ? 2 : 1;
}

mz_world mz_game_world_after(const mz_game *game, size_t steps)
{
    if (steps == 0)
        return mz_first_world(&game->rules);
    return mz_world_unpack(&game->rules, game->worlds.items + (steps - 1) * mz_world_words(&game->rules));
}

void mz_game_turn_of(const mz_game *game, size_t step, mz_turn *turn)
{
    size_t move = game->steps[step].way == MZ_STEP_BACK ? mz_game_standing_move(game, step) - 1 : step;
    mz_world before = mz_game_world_after(game, move);
    mz_take_turn(&game->rules, &before, game->steps[move].way, turn);
}

double mz_game_steps_by(const mz_game *game, double ms)
{
    enum { STRIDE_MS = 110 };
    size_t low = 0, high = game->step_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (game->steps[middle].ms + (double)STRIDE_MS <= ms)
            low = middle + 1;
        else
            high = middle;
    }
    double steps = (double)low;
    for (; low < game->step_count && game->steps[low].ms < ms; low++)
        steps += (ms - game->steps[low].ms) / (double)STRIDE_MS;
    return steps;
}
