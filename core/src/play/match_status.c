#include "play/match_state.h"

#include "play/wasted_moves.h"

/* A held key must be felt at once, a ghost moves every frame, and the clock only shows seconds. */
enum { HELD_TICK_MS = 8, GHOST_TICK_MS = 16, CLOCK_TICK_MS = 100 };

/* A block maze has about four tiles to such a cell. */
enum { MOST_CELLS_AT_A_GLANCE = 400 };

static int tick_ms(const mz_match *match)
{
    const mz_game *game = match->game, *ghost = match->ghost;
    if (game->phase != MZ_RUNNING || game->paused)
        return 0;
    if (match->keys.held_count > 0 || match->demonstrating)
        return HELD_TICK_MS;
    return ghost && mz_game_steps_by(ghost, game->elapsed_ms) < (double)ghost->step_count ? GHOST_TICK_MS
                                                                                          : CLOCK_TICK_MS;
}

static bool help_says_wait(const mz_match *match)
{
    const mz_shown_help *help = &match->help;
    return help->route && help->followed < mz_help_end(match) && help->route->ways[help->followed] == MZ_WAIT;
}

mz_match_status mz_match_status_of(const mz_match *match)
{
    const mz_game *game = match->game;
    int stars = mz_game_stars(game);
    mz_match_status status = {
        .origin = match->origin,
        .path = mz_buffer_text(&match->path),
        .name = mz_buffer_text(&match->name),
        .note = mz_buffer_text(&match->note),
        .next_level = match->next_level ? match->next_level : "",
        .author = *match->maze->details.author ? match->maze->details.author : match->pack_author,
        .pack_level = match->pack_level,
        .pack_levels = match->pack_levels,
        .day = match->day,
        .may_have_no_way_out = match->may_have_no_way_out,
        .gathers = game->rules.goal != 0,
        .puzzle = game->puzzle,
        .may_wait = game->rules.may_wait,
        .may_get_stuck = match->may_get_stuck,
        .easy_to_get_lost =
            match->maze->details.dark || mz_is_first_person(match) ||
            match->maze->grid.cells > (match->maze->blocks ? 4U : 1U) * MOST_CELLS_AT_A_GLANCE,
        .first_person = mz_is_first_person(match),

        .phase = game->phase,
        .paused = game->paused,
        .over = mz_game_is_over(game),
        .won = mz_game_is_won(game),
        .live = mz_game_is_live(game),
        .at = mz_xy_of(&match->maze->grid, mz_game_cell(game)),
        .moves = game->moves,
        .shortest = game->shortest,
        .long_run = game->phase == MZ_RUNNING && game->moves > MZ_LONG_RUN_MOVES,
        .can_take_back = match->runs.long_run.size > 0,
        .can_redo = game->undone.count > 0,
        .caught = mz_game_is_caught(game),
        .stuck = mz_is_stuck(match),
        .demonstrating = match->demonstrating,
        .help_says_wait = help_says_wait(match),

        .seconds = game->seconds,
        .time_raised = game->seconds > match->asked_seconds,
        .clock = mz_game_clock(game),
        .urgent = mz_game_is_urgent(game),
        .elapsed_ms = game->elapsed_ms,
        .tick_ms = tick_ms(match),

        .helped = game->helped,
        .has_ghost = match->ghost != NULL,
        .new_best = match->new_best,
        .stars = stars,
        .moves_for_next_star = mz_moves_for_stars(game, stars + 1),
        .judged_by_waste = mz_is_judged_by_waste(game),
        .wasted_moves = game->wasted,
        .best_ms = match->best_ms,
        .streak = match->streak,
    };
    if (match->origin == MZ_FROM_ENDLESS)
        mz_add_endless_status(match, &status);
    return status;
}

static mz_holding holding_of(const mz_game *game, size_t kind, int value)
{
    const mz_rules *rules = &game->rules;
    bool coloured = mz_mechanic_at(kind)->value == MZ_COLOUR_VALUE;
    mz_holding holding = {.kind = kind, .value = value};
    for (int i = 0; i < rules->flag_count; i++)
        if (rules->flags[i].kind == kind && (!coloured || rules->flags[i].about == (uint32_t)value)) {
            holding.total++;
            holding.held += (int)(game->world.flags >> i & 1);
        }
    return holding;
}

bool mz_match_holding(const mz_match *match, size_t index, mz_holding *holding)
{
    const mz_mechanic *mechanic = NULL;
    for (size_t kind = 0; (mechanic = mz_mechanic_at(kind)) != NULL; kind++) {
        int values = !mechanic->collected ? 0 : mechanic->value == MZ_COLOUR_VALUE ? MZ_KEY_COLOURS : 1;
        for (int value = 0; value < values; value++) {
            *holding = holding_of(match->game, kind, value);
            if (holding->total > 0 && index-- == 0)
                return true;
        }
    }
    return false;
}
