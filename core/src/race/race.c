/* A round under way: its count, its keys, its clock and its result. */
#include "race/race_state.h"

enum { TICK_MS = 8 };

static bool has_won(const mz_race *race, int player)
{
    return mz_game_is_won(race->round.matches[player]->game);
}

static mz_race_phase phase_of(const mz_race *race)
{
    if (race->round.matches[0]->game->shortest == MZ_NO_WAY_OUT)
        return MZ_NO_RACE;
    if (!has_won(race, 0) && !has_won(race, 1))
        return race->count_left_ms > 0 ? MZ_COUNTING_DOWN : MZ_RACING;
    int rounds = race->options.rounds;
    return rounds == 1 || 2 * mz_max(race->wins[0], race->wins[1]) > rounds ? MZ_RACE_OVER : MZ_ROUND_OVER;
}

static bool is_in(const mz_race *race, mz_race_phase phase)
{
    return !race->paused && phase_of(race) == phase;
}

static int winner_of(const mz_race *race)
{
    return has_won(race, 0) == has_won(race, 1) ? MZ_NOBODY : has_won(race, 1);
}

static bool may_step_back(const mz_race *race)
{
    const mz_match *match = race->round.matches[0];
    return match->may_get_stuck || match->game->puzzle;
}

mz_race_status mz_race_status_of(const mz_race *race)
{
    int64_t left = race->count_left_ms;
    int tick_ms = is_in(race, MZ_COUNTING_DOWN) || is_in(race, MZ_RACING) ? TICK_MS : 0;
    return (mz_race_status){
        .phase = phase_of(race),
        .paused = race->paused,
        .against_computer = race->options.opponent != MZ_FRIEND,
        .count = tick_ms > 0 && left > -1000 ? (int)((left + 999) / 1000) : -1,
        .round = race->wins[0] + race->wins[1] + (winner_of(race) == MZ_NOBODY),
        .wins_needed = race->options.rounds / 2 + 1,
        .wins = {race->wins[0], race->wins[1]},
        .winner = winner_of(race),
        .elapsed_ms = race->elapsed_ms,
        .may_step_back = may_step_back(race),
        .tick_ms = tick_ms,
    };
}

/* After moves in a round that was under way. */
static mz_race_events judged(mz_race *race, mz_race_events events)
{
    if (phase_of(race) == MZ_RACING)
        return events;
    if (winner_of(race) != MZ_NOBODY)
        race->wins[winner_of(race)]++;
    events.race |= MZ_WON;
    return events;
}

static int player_with(const mz_race *race, int keys)
{
    return race->options.opponent == MZ_FRIEND ? keys : 0;
}

mz_race_events mz_race_press(mz_race *race, int keys, mz_keystroke stroke)
{
    int player = player_with(race, keys);
    mz_match *match = race->round.matches[player];
    mz_race_events events = {0};
    stroke.dash = false;
    if (is_in(race, MZ_COUNTING_DOWN))
        mz_key_repeat_hold_early(&match->keys, stroke);
    if (!is_in(race, MZ_RACING))
        return events;
    events.of[player] = mz_match_press(match, stroke);
    if ((events.of[player] & MZ_BUMPED) && match->game->rules.may_wait)
        events.of[player] = mz_match_wait(match);
    match->racing.bumps += (events.of[player] & MZ_BUMPED) != 0;
    return judged(race, events);
}

void mz_race_release(mz_race *race, int keys, mz_keystroke stroke)
{
    mz_match_release(race->round.matches[player_with(race, keys)], stroke);
}

mz_race_events mz_race_step_back(mz_race *race, int keys)
{
    int player = player_with(race, keys);
    mz_match *match = race->round.matches[player];
    mz_race_events events = {0};
    if (is_in(race, MZ_RACING) && may_step_back(race))
        do
            events.of[player] = mz_match_go_back(match, 1);
        while (events.of[player] && mz_is_stuck(match));
    return events;
}

void mz_race_set_pace(mz_race *race, int pace_ms)
{
    race->pace_ms = pace_ms;
    for (int player = 0; player < MZ_RACERS; player++)
        mz_match_set_pace(race->round.matches[player], pace_ms);
}

static mz_events count_down(mz_race *race, int64_t ms)
{
    int shown = mz_race_status_of(race).count;
    bool first = race->count_left_ms == MZ_COUNT_MS;
    race->count_left_ms -= ms;
    if (race->count_left_ms > 0)
        return first || mz_race_status_of(race).count != shown ? MZ_WARNED : 0;
    for (int player = 0; player < MZ_RACERS; player++)
        mz_game_start(race->round.matches[player]->game);
    return MZ_STARTED;
}

static mz_events run_computer_for_a_millisecond(mz_race *race)
{
    mz_computer_mouse *computer = &race->round.computer;
    mz_match *match = race->round.matches[1];
    if (!computer->strength || ++race->computer_waited_ms < computer->strength->pace_ms)
        return 0;
    race->computer_waited_ms = 0;
    int way = mz_computer_mouse_choose(computer, mz_game_cell(match->game));
    return way < 0 ? 0 : mz_match_handle_events(match, mz_game_move(match->game, way));
}

/* A millisecond at a time, so that it is no advantage to be the first player. A stall holds up the computer
 * as much as it does a held key. */
static mz_race_events run(mz_race *race, int ms)
{
    mz_race_events events = {0};
    race->count_left_ms -= ms;
    race->elapsed_ms += (uint32_t)ms;
    for (int left = mz_min(ms, MZ_LONGEST_TICK_MS); left > 0 && phase_of(race) == MZ_RACING; left--) {
        for (int player = 0; player < MZ_RACERS; player++)
            events.of[player] |= mz_match_pass_time(race->round.matches[player], 1);
        events.of[1] |= run_computer_for_a_millisecond(race);
    }
    return judged(race, events);
}

mz_race_events mz_race_pass_time(mz_race *race, int64_t ms)
{
    if (ms <= 0 || mz_race_status_of(race).tick_ms == 0)
        return (mz_race_events){0};
    if (ms > MZ_LONGEST_GAP_MS) {
        mz_race_set_paused(race, true);
        return (mz_race_events){.race = MZ_PAUSED};
    }
    return phase_of(race) == MZ_COUNTING_DOWN ? (mz_race_events){.race = count_down(race, ms)}
                                              : run(race, (int)ms);
}

void mz_race_set_paused(mz_race *race, bool paused)
{
    if (paused == race->paused || (phase_of(race) != MZ_COUNTING_DOWN && phase_of(race) != MZ_RACING))
        return;
    race->paused = paused;
    race->count_left_ms = MZ_COUNT_MS;
    for (int player = 0; player < MZ_RACERS; player++)
        mz_match_forget_keys(race->round.matches[player]);
}
