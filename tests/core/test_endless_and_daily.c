/* Endless runs, and the daily puzzle. */
#include "support/check.h"

#include "play/daily.h"
#include "play/match_state.h"
#include "support/stored_match.h"

#include <stdlib.h>

static mz_match *endless(uint64_t seed, int best)
{
    return attached((mz_match_source){.origin = MZ_FROM_ENDLESS, .endless = {seed, best}, .untimed = true});
}

static mz_events take(mz_match *match, int32_t move)
{
    return mz_match_handle_events(match, mz_game_move(match->game, match->shortest->ways[move]));
}

static mz_events follow_route(mz_match *match)
{
    mz_events events = 0;
    for (int32_t move = 0; move < match->game->shortest; move++)
        events |= take(match, move);
    return events;
}

static void go_to_next_maze(mz_match *match)
{
    follow_route(match);
    assert_int_equal(mz_match_pass_time(match, MZ_ENDLESS_INTERLUDE_MS), MZ_NEW_MAZE);
}

static void mazes_grow_and_bring_their_tricks(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        mz_match *match = endless(seed, 0);
        size_t cheeses = 0;
        for (int round = 0; round < 3 * MZ_TRICKS; round++) {
            const maze_map *maze = mz_match_maze(match);
            mz_match_status status = mz_match_status_of(match);
            mz_trick trick = status.endless.trick;
            assert_true(status.endless.maze == round + 1 && (size_t)status.endless.score == cheeses);
            assert_true(status.shortest > 0 && !status.puzzle && status.seconds != MZ_UNTIMED);
            assert_true(abs((int)maze->grid.cells - (20 + 10 * round)) <= 4 + 2 * round);
            assert_int_equal(maze->details.dark, trick == MZ_TRICK_DARK);
            assert_int_equal(mz_items_of_kind(maze, MZ_KEY), trick == MZ_TRICK_KEYS);
            assert_int_equal(mz_items_of_kind(maze, MZ_SWITCH), trick == MZ_TRICK_SWITCHES);
            cheeses += mz_items_of_kind(maze, MZ_EXIT);
            go_to_next_maze(match);
        }
        mz_match_free(match);
    }
    assert_true(disk.file_count == 0 && disk.records.count == 0);
}

static void one_clock_runs_through_and_waits_between_mazes(void **state)
{
    (void)state;
    mz_match *match = endless(1, 0);
    take(match, 0);
    mz_match_step_back(match);
    mz_match_pass_time(match, 1700);
    mz_events events = follow_route(match);
    assert_true((events & MZ_SCORED) && !(events & MZ_WON));
    mz_match_status status = mz_match_status_of(match);
    assert_true(!status.over && !status.live && status.tick_ms > 0 && status.endless.seconds_added > 0);
    int clock = MZ_ENDLESS_FIRST_SECONDS - 1 + status.endless.seconds_added;
    assert_int_equal(status.clock, clock);

    mz_match_set_paused(match, true);
    assert_int_equal(mz_match_pass_time(match, 2000), 0);
    mz_match_set_paused(match, false);
    assert_int_equal(mz_match_pass_time(match, MZ_ENDLESS_INTERLUDE_MS - 1), 0);
    assert_int_equal(mz_match_pass_time(match, 1), MZ_NEW_MAZE);
    mz_match_pass_time(match, 299);
    assert_int_equal(mz_match_status_of(match).clock, clock);
    mz_match_pass_time(match, 1);
    assert_int_equal(mz_match_status_of(match).clock, clock - 1);
    mz_match_free(match);
}

static void a_longer_route_adds_more_time(void **state)
{
    (void)state;
    int added_by_length[32] = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        mz_match *match = endless(seed, 0);
        follow_route(match);
        added_by_length[match->game->shortest] = mz_match_status_of(match).endless.seconds_added;
        mz_match_free(match);
    }
    assert_true(added_by_length[7] > 0 && added_by_length[9] > added_by_length[7] &&
                added_by_length[11] > added_by_length[9]);
}

static void a_cheese_counts_once(void **state)
{
    (void)state;
    mz_match *match = endless(2, 0);
    while (mz_match_status_of(match).endless.trick != MZ_TRICK_CHEESES)
        go_to_next_maze(match);
    int32_t move = 0;
    while (!(take(match, move) & MZ_SCORED))
        move++;
    mz_match_status before = mz_match_status_of(match);
    assert_true(before.live && before.endless.score == MZ_TRICK_CHEESES + 1);
    mz_match_step_back(match);
    assert_int_equal(take(match, move) & (MZ_TOOK | MZ_SCORED), MZ_TOOK);
    assert_int_equal(mz_match_status_of(match).clock, before.clock);
    mz_match_free(match);
}

static void give_hint(mz_match *match)
{
    maze_route *route = NULL;
    assert_ok(mz_match_find_help(match, MZ_HINT, NULL, &route, NULL));
    mz_match_give_help(match, MZ_HINT, route);
}

static void a_run_ends_and_another_begins(void **state)
{
    (void)state;
    mz_match *match = endless(3, 1);
    uint64_t first_maze = match->hash;
    go_to_next_maze(match);
    assert_false(mz_match_status_of(match).new_best);
    go_to_next_maze(match);
    int clock = mz_match_status_of(match).clock;
    give_hint(match);
    assert_int_equal(mz_match_status_of(match).clock, clock - MZ_ENDLESS_HINT_SECONDS);
    for (int i = 0; i < clock; i++)
        give_hint(match);
    assert_int_equal(mz_match_status_of(match).clock, 1);
    assert_int_equal(mz_match_pass_time(match, 1000), MZ_LOST);
    assert_true(mz_match_status_of(match).over && mz_match_status_of(match).new_best);

    mz_match_retry(match);
    mz_match_status status = mz_match_status_of(match);
    assert_true(status.phase == MZ_READY && status.clock == MZ_ENDLESS_FIRST_SECONDS &&
                match->hash != first_maze);
    assert_true(status.endless.score == 0 && status.endless.best == 2 && !status.new_best);
    mz_match_free(match);
    assert_true(disk.file_count == 0 && disk.records.count == 0);
}

/* A week from Monday 21 December 2026. These are the same for everyone, in every release. */
static void daily_puzzles_are_pinned(void **state)
{
    (void)state;
    static const uint64_t hashes[] = {0x67c1647d18b28483U, 0xc0c11d8610735455U, 0xc112ed1b0cc91941U,
                                      0x9da862109ac44e77U, 0x8fe5816a836ba41dU, 0x550f1d1570f3eba0U,
                                      0x2ff0a3d95d24fcefU};
    for (size_t i = 0; i < MZ_COUNT(hashes); i++) {
        maze_recipe recipe = mz_daily_puzzle_recipe(2461396 + (int64_t)i);
        maze_map *maze = NULL;
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        assert_int_equal(mz_maze_hash(maze), hashes[i]);
        maze_free(maze);
    }
}

static void the_daily_puzzle_is_continued_and_has_its_own_record(void **state)
{
    (void)state;
    disk.today = 2461398;
    mz_match *match = attached((mz_match_source){.origin = MZ_FROM_DAILY_PUZZLE, .day = disk.today});
    take(match, 0);
    mz_match_free(match);
    assert_ok(mz_match_continue(&disk.store, disk.files[1].name, NULL, NULL, &match, NULL));
    mz_match_attach(match, &disk.store);
    mz_match_status status = mz_match_status_of(match);
    assert_true(status.origin == MZ_FROM_DAILY_PUZZLE && status.day == disk.today);
    assert_true(status.puzzle && status.seconds == MZ_UNTIMED);
    mz_match_set_paused(match, false);
    mz_match_step_back(match);
    assert_true(follow_route(match) & MZ_WON);
    mz_match_free(match);
    mz_daily_results results = mz_daily_results_of(&disk.store, disk.today);
    assert_true(results.puzzle.stars == 3 && results.maze.stars == 0);
    assert_int_equal(mz_daily_streak(&disk.store, disk.today), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_STORE(mazes_grow_and_bring_their_tricks),
        WITH_STORE(one_clock_runs_through_and_waits_between_mazes),
        WITH_STORE(a_longer_route_adds_more_time),
        WITH_STORE(a_cheese_counts_once),
        WITH_STORE(a_run_ends_and_another_begins),
        cmocka_unit_test(daily_puzzles_are_pinned),
        WITH_STORE(the_daily_puzzle_is_continued_and_has_its_own_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
