#include "play/endless.h"

#include "base/random.h"
#include "play/endless_mazes.h"
#include "play/match_state.h"

/* A cheese adds a little time for a look at the next maze, and more for each move of its route. That is
 * worth half as much by round HALVING_ROUND, so that every run ends. bench_endless shows what follows. */
enum { LOOK_MS = 3000, MOVE_MS = 750, HALVING_ROUND = 4 };
enum { INTERLUDE_TICK_MS = 20 };

bool mz_is_between_mazes(const mz_match *match)
{
    return match->origin == MZ_FROM_ENDLESS && match->game->phase == MZ_SOLVED;
}

/* The cheeses of one maze share its route. */
static int seconds_for_cheese(const mz_match *match)
{
    const mz_game *game = match->game;
    int moves = game->shortest / mz_max(mz_count_bits(game->rules.goal), 1);
    int ms = (LOOK_MS + moves * MOVE_MS) * HALVING_ROUND / (HALVING_ROUND + match->endless.round);
    return mz_max((ms + 500) / 1000, 1);
}

mz_events mz_score_cheese(mz_match *match, mz_events events)
{
    mz_endless *run = &match->endless;
    mz_game *game = match->game;
    int eaten = game->rules.goal ? mz_count_bits(game->world.flags & game->rules.goal) : mz_game_is_won(game);
    if (eaten <= run->eaten_here)
        return events;
    run->seconds_added = (eaten - run->eaten_here) * seconds_for_cheese(match);
    run->score += eaten - run->eaten_here;
    run->eaten_here = eaten;
    game->seconds += run->seconds_added;
    if (events & MZ_WON) {
        mz_drop_help(match);
        mz_key_repeat_clear(&match->keys);
    }
    return (events & ~(mz_events)MZ_WON) | MZ_SCORED;
}

/* The match takes the place of a new one. It keeps its keys, so that one which is still down is known not to
 * be a fresh press. Returns what it was before, or NULL if the maze could not be made. */
static const mz_match *change_maze(mz_match *match, mz_endless_start start, int round)
{
    mz_match_source source = {.origin = MZ_FROM_ENDLESS, .endless = start};
    mz_match *other = NULL;
    if (mz_make_endless_maze(start.seed, round, NULL, &source.maze, NULL) != MAZE_OK ||
        mz_match_open(&source, NULL, &other, NULL) != MAZE_OK)
        return NULL;
    mz_match_free(match->endless.earlier);
    match->endless.earlier = NULL;
    const mz_match before = *match;
    *match = *other;
    *other = before;
    match->keys = before.keys;
    match->attempt = before.attempt + 1;
    match->endless.round = round;
    match->endless.earlier = other;
    return other;
}

mz_events mz_pass_interlude(mz_match *match, int ms)
{
    mz_endless *run = &match->endless;
    run->interlude_ms = mz_min(run->interlude_ms + ms, MZ_ENDLESS_INTERLUDE_MS);
    if (run->interlude_ms < MZ_ENDLESS_INTERLUDE_MS)
        return 0;
    const mz_match *before = change_maze(match, run->start, run->round + 1);
    if (!before) { /* the clock waits, and the next tick tries another maze */
        run->start.seed++;
        return 0;
    }
    run->score = before->endless.score;
    match->game->seconds = before->game->seconds;
    match->game->elapsed_ms = before->game->elapsed_ms;
    mz_game_start(match->game);
    return MZ_NEW_MAZE;
}

/* A hint never takes the last second. */
void mz_charge_for_hint(mz_match *match)
{
    match->game->seconds -= mz_min(MZ_ENDLESS_HINT_SECONDS, mz_game_clock(match->game) - 1);
}

void mz_restart_endless(mz_match *match)
{
    const mz_endless *run = &match->endless;
    change_maze(match, (mz_endless_start){mz_mix(run->start.seed + 1), mz_max(run->start.best, run->score)},
                0);
}

void mz_match_give_up(mz_match *match)
{
    if (match->origin != MZ_FROM_ENDLESS)
        return;
    match->game->phase = MZ_TIMED_OUT;
    match->game->paused = false;
}

void mz_add_endless_status(const mz_match *match, mz_match_status *status)
{
    const mz_endless *run = &match->endless;
    if (mz_is_between_mazes(match)) {
        status->phase = MZ_RUNNING;
        status->over = status->won = false;
        status->stars = 0;
        status->tick_ms = status->paused ? 0 : INTERLUDE_TICK_MS;
    }
    status->seconds = mz_max(status->clock, MZ_ENDLESS_FIRST_SECONDS);
    status->long_run = run->score > 0 && !status->over;
    status->new_best = run->score > run->start.best;
    status->judged_by_waste = status->time_raised = false;
    status->endless = (mz_endless_status){.maze = run->round + 1,
                                          .score = run->score,
                                          .best = mz_max(run->start.best, run->score),
                                          .seconds_added = run->seconds_added,
                                          .trick = mz_endless_trick(run->round)};
}
