#include "support/check.h"

#include "base/random.h"
#include "play/auto_walk.h"
#include "play/key_repeat.h"

static mz_game *game_on(maze_map *maze, int seconds, int shortest)
{
    mz_game *game = NULL;
    assert_ok(mz_game_create(maze, seconds, shortest, &game, NULL));
    return game;
}

static void end(mz_game *game)
{
    maze_free((maze_map *)game->rules.maze);
    mz_game_free(game);
}

static void assert_at(const mz_game *game, int x, int y)
{
    assert_int_equal(mz_game_cell(game), mz_cell_of(&game->rules.maze->grid, x, y));
}

static void clock_waits_for_a_key_and_runs_out(void **unused)
{
    (void)unused;
    mz_game *game = game_on(sketch("S..E"), 60, 3);
    assert_int_equal(mz_game_pass_time(game, 100000), 0);
    assert_int_equal(mz_game_move(game, MZ_NORTH), MZ_STARTED | MZ_BUMPED);
    assert_int_equal(game->moves, 0);
    assert_int_equal(mz_game_pass_time(game, 49999), 0);
    assert_int_equal(mz_game_pass_time(game, 1), MZ_WARNED);
    assert_int_equal(mz_game_clock(game), 10);
    mz_game_set_paused(game, true);
    assert_int_equal(mz_game_pass_time(game, 100000) | mz_game_move(game, MZ_EAST), 0);
    mz_game_set_paused(game, false);
    assert_int_equal(mz_game_pass_time(game, 9999), MZ_WARNED);
    assert_int_equal(mz_game_pass_time(game, 1), MZ_LOST);
    assert_int_equal(mz_game_move(game, MZ_EAST), 0);
    end(game);
}

static void time_is_raised_to_a_fair_one(void **unused)
{
    (void)unused;
    assert_int_equal(mz_fair_seconds(60, 120), 60);
    assert_int_equal(mz_fair_seconds(60, 121), 61);
    assert_int_equal(mz_fair_seconds(60, -1), 60);
    assert_int_equal(mz_fair_seconds(MZ_UNTIMED, 500), MZ_UNTIMED);
    maze_map *maze = sketch("S...E/.....");
    assert_int_equal(mz_usual_seconds(maze), 15);
    maze->details.seconds = 7;
    assert_int_equal(mz_usual_seconds(maze), 7);
    maze_free(maze);
}

static int stars_with_detours(mz_game *game, int detours)
{
    for (int i = 0; i < detours; i++) {
        mz_game_move(game, MZ_EAST);
        mz_game_move(game, MZ_WEST);
    }
    assert_true(mz_game_dash(game, MZ_EAST, 0) & MZ_WON);
    int stars = mz_game_stars(game);
    mz_game_retry(game);
    return stars;
}

static void stars_follow_moves_and_help(void **unused)
{
    (void)unused;
    mz_game *game = game_on(sketch("S...................E"), 60, 20);
    assert_int_equal(stars_with_detours(game, 1), 3);
    assert_int_equal(stars_with_detours(game, 2), 2);
    assert_int_equal(stars_with_detours(game, 5), 2);
    assert_int_equal(stars_with_detours(game, 6), 1);
    mz_game_note_help(game);
    mz_game_retry(game);
    assert_int_equal(stars_with_detours(game, 0), 1);
    assert_int_equal(stars_with_detours(game, 0), 3);
    assert_int_equal(mz_game_claim_no_way(game), MZ_LOST);
    end(game);

    game = game_on(sketch("S#E"), 60, -1);
    assert_int_equal(mz_game_claim_no_way(game), MZ_WON);
    assert_int_equal(mz_game_stars(game), 3);
    end(game);
}

static const char forked[] = "S..##/##.##/#...E/#.###/#...#";

static void a_dash_stops_at_a_junction_or_after_a_lap(void **unused)
{
    (void)unused;
    mz_game *game = game_on(sketch(forked), 60, 6);
    mz_game_dash(game, MZ_EAST, 0);
    assert_at(game, 2, 2);
    assert_int_equal(mz_game_dash(game, MZ_SOUTH, 0), MZ_BUMPED);
    end(game);

    game = game_on(sketch("S..#E/.#.##/...##"), 60, -1);
    mz_game_dash(game, MZ_EAST, 0);
    assert_int_equal(game->moves, 8);
    end(game);
}

static void walking_to_a_point_never_chooses_at_a_junction(void **unused)
{
    (void)unused;
    mz_game *game = game_on(sketch(forked), 60, 6);
    assert_int_equal(mz_game_walk_to(game, (mz_point){4.5, 2.5}, MZ_DRAG, 0), 0);
    mz_game_walk_to(game, (mz_point){2.5, 1.5}, MZ_DRAG, 0);
    assert_at(game, 2, 1);
    mz_game_walk_to(game, (mz_point){1.5, 2.5}, MZ_DRAG, 0);
    assert_at(game, 1, 2);
    assert_true(mz_game_walk_to(game, (mz_point){4.5, 2.5}, MZ_DRAG, 0) & MZ_WON);
    end(game);
}

static const char hall[] = "S.............................E";

static mz_keystroke key(mz_direction direction, uint64_t stamp)
{
    return (mz_keystroke){.key = (int)direction + 1, .direction = direction, .stamp_ms = stamp};
}

static void pass(mz_key_repeat *pilot, mz_game *game, int ms)
{
    for (; ms > 0; ms -= 5)
        mz_key_repeat_pass_time(pilot, game, 5);
}

static void every_tap_is_one_move(void **unused)
{
    (void)unused;
    mz_game *game = game_on(sketch(hall), MZ_UNTIMED, 30);
    mz_key_repeat pilot = {.pace_ms = MZ_USUAL_PACE_MS};
    mz_random random = mz_random_from(1);
    uint64_t now = 1000;
    for (size_t tap = 0; tap < 500; tap++) {
        int held = 5 * (int)mz_random_below(&random, 30);
        mz_direction direction = tap / 10 % 2 ? MZ_LEFT : MZ_RIGHT;
        mz_key_repeat_press(&pilot, game, key(direction, now));
        pass(&pilot, game, held);
        now += (uint64_t)held;
        mz_key_repeat_release(&pilot, key(direction, now));
        now += held < 50 ? 0 : 5; /* a machine's taps can share a timestamp, as repeats do */
        assert_int_equal(game->moves, tap + 1);
    }
    mz_key_repeat_press(&pilot, game, key(MZ_RIGHT, now + 100));
    mz_key_repeat_pass_time(&pilot, game, 2000); /* a stall */
    assert_int_equal(game->moves, 501);
    end(game);
}

static void a_held_key_ignores_the_systems_repeat(void **unused)
{
    (void)unused;
    for (int repeat_every = 10; repeat_every <= 1000; repeat_every *= 10)
        for (int style = 0; style < 3; style++) {
            mz_game *game = game_on(sketch(hall), MZ_UNTIMED, 30);
            mz_key_repeat pilot = {.pace_ms = 100};
            mz_key_repeat_press(&pilot, game, key(MZ_RIGHT, 1));
            for (int now = 10; now <= 2000; now += 10) {
                pass(&pilot, game, 10);
                if (now < 100 || now % repeat_every != 0)
                    continue;
                mz_keystroke repeat = key(MZ_RIGHT, (uint64_t)now);
                if (style > 0)
                    mz_key_repeat_release(&pilot, repeat);
                repeat.flagged_repeat = style < 2;
                mz_key_repeat_press(&pilot, game, repeat);
            }
            assert_int_equal(game->moves, 2 + (2000 - MZ_HOLD_DELAY_MS) / 100);
            end(game);
        }
}

static void two_held_keys_take_the_open_turn(void **unused)
{
    (void)unused;
    mz_game *game = game_on(sketch("S......./####.###/####...E"), MZ_UNTIMED, 9);
    mz_key_repeat pilot = {.pace_ms = 100};
    mz_key_repeat_press(&pilot, game, key(MZ_RIGHT, 1));
    pass(&pilot, game, 200);
    assert_int_equal(mz_key_repeat_press(&pilot, game, key(MZ_DOWN, 201)), 0);
    pass(&pilot, game, 2000);
    assert_int_equal(game->phase, MZ_SOLVED);
    assert_int_equal(game->moves, 9);
    end(game);
}

static void a_key_left_down_does_not_start_the_next_game(void **unused)
{
    (void)unused;
    mz_game *game = game_on(sketch(hall), 60, 30);
    mz_key_repeat pilot = {.pace_ms = 100};
    mz_key_repeat_release(&pilot, key(MZ_RIGHT, 700));
    mz_key_repeat_press(&pilot, game, key(MZ_RIGHT, 700));
    pass(&pilot, game, 500);
    assert_int_equal(game->phase, MZ_READY);
    end(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clock_waits_for_a_key_and_runs_out),
        cmocka_unit_test(time_is_raised_to_a_fair_one),
        cmocka_unit_test(stars_follow_moves_and_help),
        cmocka_unit_test(a_dash_stops_at_a_junction_or_after_a_lap),
        cmocka_unit_test(walking_to_a_point_never_chooses_at_a_junction),
        cmocka_unit_test(every_tap_is_one_move),
        cmocka_unit_test(a_held_key_ignores_the_systems_repeat),
        cmocka_unit_test(two_held_keys_take_the_open_turn),
        cmocka_unit_test(a_key_left_down_does_not_start_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
