/* Making a race, and each of its rounds. */
#include "race/race_state.h"

#include "frontend/camera.h"
#include "frontend/match_view.h"
#include "race/fair_starts.h"

enum { FEWEST_ROUNDS = 3, MOST_ROUNDS = 5 };

mz_race_options mz_default_race_options(void)
{
    return (mz_race_options){.opponent = MZ_FRIEND, .rounds = FEWEST_ROUNDS, .size = 1};
}

mz_race_options mz_mended_race_options(mz_race_options options)
{
    return (mz_race_options){mz_clamp(options.opponent, MZ_FRIEND, MZ_CHAMPION_MOUSE),
                             options.rounds < MOST_ROUNDS ? FEWEST_ROUNDS : MOST_ROUNDS,
                             mz_clamp(options.size, 0, MZ_RACE_SIZES - 1),
                             mz_clamp(options.head_start, -MZ_MOST_HEAD_START, MZ_MOST_HEAD_START)};
}

static void free_round(mz_round *round)
{
    mz_computer_mouse_end(&round->computer);
    for (int player = 0; player < MZ_RACERS; player++)
        mz_match_free(round->matches[player]);
}

static void begin_count(mz_race *race)
{
    race->count_left_ms = MZ_COUNT_MS;
    race->elapsed_ms = 0;
    race->computer_waited_ms = 0;
    mz_race_set_pace(race, race->pace_ms);
}

static void introduce(mz_match *const matches[MZ_RACERS])
{
    const mz_rules *rules = &matches[0]->game->rules;
    bool apart = matches[0]->sight || rules->flag_count + rules->actor_count + rules->breakable_count > 0;
    for (int player = 0; player < MZ_RACERS; player++)
        matches[player]->racing = (mz_racing){matches[1 - player], player, .apart = apart};
}

static maze_status open_round(mz_race *race, const maze_map *maze, const mz_cell starts[MZ_RACERS],
                              const maze_monitor *monitor, maze_error *error)
{
    mz_progress progress = {.monitor = monitor};
    const maze_monitor rising = mz_rising_monitor(&progress);
    mz_round round = {0};
    maze_status status = MAZE_OK;
    for (int player = 0; player < MZ_RACERS && status == MAZE_OK; player++) {
        const mz_match_source source = {.untimed = true, .maze = mz_maze_copy(maze)};
        if (source.maze)
            source.maze->start = starts[player];
        status = mz_match_open(&source, &rising, &round.matches[player], error);
    }
    if (status == MAZE_OK && race->options.opponent != MZ_FRIEND)
        status = mz_computer_mouse_begin(&round.computer, round.matches[1]->maze,
                                         (mz_opponent)race->options.opponent, error);
    if (status != MAZE_OK) {
        free_round(&round);
        return status;
    }
    introduce(round.matches);
    free_round(&race->round);
    race->round = round;
    begin_count(race);
    return MAZE_OK;
}

static maze_status open_new_maze(mz_race *race, maze_error *error)
{
    maze_map *maze = NULL;
    mz_cell starts[MZ_RACERS] = {0};
    maze_status status =
        mz_make_race_maze(race->options, mz_random_next(&race->random), &maze, starts, error);
    if (status == MAZE_OK)
        status = open_round(race, maze, starts, NULL, error);
    maze_free(maze);
    return status;
}

/* With no maze, it makes its own. */
static maze_status create(mz_race plan, const maze_map *maze, const maze_monitor *monitor, mz_race **race,
                          maze_error *error)
{
    mz_race *made = mz_allocate(1, sizeof *made);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    *made = plan;
    made->pace_ms = MZ_USUAL_PACE_MS;
    maze_status status = maze ? open_round(made, maze, (mz_cell[]){maze->start, maze->start}, monitor, error)
                              : open_new_maze(made, error);
    if (status == MAZE_OK)
        *race = made;
    else
        mz_race_free(made);
    return status;
}

maze_status mz_race_create(mz_race_options options, uint64_t seed, mz_race **race, maze_error *error)
{
    return create((mz_race){.options = mz_mended_race_options(options), .random = mz_random_from(seed)}, NULL,
                  NULL, race, error);
}

maze_status mz_race_create_on(const maze_map *maze, const maze_monitor *monitor, mz_race **race,
                              maze_error *error)
{
    return create((mz_race){.options = {.rounds = 1}}, maze, monitor, race, error);
}

void mz_race_free(mz_race *race)
{
    if (!race)
        return;
    free_round(&race->round);
    mz_release(race);
}

maze_status mz_race_go_on(mz_race *race, maze_error *error)
{
    mz_race_phase phase = mz_race_status_of(race).phase;
    if (phase != MZ_ROUND_OVER && phase != MZ_RACE_OVER)
        return MAZE_OK;
    maze_status status = MAZE_OK;
    if (race->options.rounds > 1) {
        status = open_new_maze(race, error);
    } else {
        for (int player = 0; player < MZ_RACERS; player++)
            mz_match_retry(race->round.matches[player]);
        introduce(race->round.matches);
        begin_count(race);
    }
    if (status == MAZE_OK && phase == MZ_RACE_OVER)
        memset(race->wins, 0, sizeof race->wins);
    return status;
}

mz_match *mz_race_match(const mz_race *race, int player)
{
    return race->round.matches[player];
}

bool mz_race_needs_two_boards(const mz_race *race, int width, int height)
{
    const mz_match *match = race->round.matches[0];
    mz_camera camera = mz_default_camera();
    mz_camera_resize(&camera, width, height, 1, match->maze->grid.extent);
    return match->racing.apart || camera.scale < MZ_LEAST_PLAYABLE_SCALE;
}
