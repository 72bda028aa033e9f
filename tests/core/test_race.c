/* Races: fair starts, the count, shared keys, rounds and results. */
#include "support/oracle.h"

#include "frontend/race.h"
#include "play/match_state.h"

/* Takes the maze. */
static mz_race *race_on(maze_map *maze)
{
    mz_race *race = NULL;
    assert_ok(mz_race_create_on(maze, NULL, &race, NULL));
    maze_free(maze);
    return race;
}

static mz_race *dealt(mz_race_options options, uint64_t seed)
{
    mz_race *race = NULL;
    assert_ok(mz_race_create(options, seed, &race, NULL));
    return race;
}

static maze_map *with_item(maze_map *maze, int x, int y, mz_item_kind kind)
{
    assert_ok(mz_item_put(maze, (mz_item){mz_cell_of(&maze->grid, x, y), (uint16_t)kind, 0}, NULL));
    return maze;
}

static mz_events wait_for(mz_race *race, int ms)
{
    mz_events events = 0;
    for (; ms > 0; ms -= 10)
        events |= mz_race_pass_time(race, mz_min(ms, 10)).race;
    return events;
}

static mz_race *started(mz_race *race)
{
    assert_true(wait_for(race, 3000) & MZ_STARTED);
    return race;
}

static mz_keystroke key_of(int player, int direction)
{
    return (mz_keystroke){.key = 1 + player * MZ_DIRECTIONS + direction,
                          .direction = (mz_direction)direction};
}

static void tap(mz_race *race, int player, int direction)
{
    mz_race_press(race, player, key_of(player, direction));
    mz_race_release(race, player, key_of(player, direction));
}

static mz_match_status racer(const mz_race *race, int player)
{
    return mz_match_status_of(mz_race_match(race, player));
}

static void run_to_cheese(mz_race *race, int player)
{
    const maze_route *route = mz_race_match(race, player)->shortest;
    for (size_t move = 0; move < maze_route_moves(route); move++)
        tap(race, player, route->ways[move]);
}

static void starts_are_apart_and_fair_but_for_the_head_start(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 90; seed++) {
        int head_start = (int)(seed % 5) - 2, size = (int)(seed % MZ_RACE_SIZES);
        mz_race *race = dealt((mz_race_options){.size = size, .head_start = head_start}, seed);
        int helped = oracle_moves(mz_match_maze(mz_race_match(race, head_start > 0)));
        int other = oracle_moves(mz_match_maze(mz_race_match(race, head_start <= 0)));
        assert_true(other >= mz_race_maze_size(size).x);
        assert_int_equal(helped, other - other * (head_start < 0 ? -head_start : head_start) / 3);
        assert_true(head_start != 0 ||
                    racer(race, 1).at.x - racer(race, 0).at.x >= mz_race_maze_size(size).x / 3);
        assert_false(mz_race_needs_two_boards(race, 700, 330));
        mz_race_free(race);
    }
}

static void nobody_moves_during_a_count_of_three_seconds(void **state)
{
    (void)state;
    mz_race *race = race_on(sketch("S...E"));
    for (int count = 3; count > 0; count--) {
        assert_int_equal(mz_race_status_of(race).count, count);
        tap(race, 0, MZ_RIGHT);
        assert_false(wait_for(race, 999) & MZ_STARTED);
        assert_int_equal(wait_for(race, 1), count > 1 ? MZ_WARNED : MZ_STARTED);
    }
    assert_int_equal(mz_race_status_of(race).count, 0);
    wait_for(race, 1000);
    assert_int_equal(mz_race_status_of(race).count, -1);
    assert_int_equal(racer(race, 0).moves, 0);
    mz_race_free(race);
}

static void keys_held_through_the_count_run_a_dead_heat(void **state)
{
    (void)state;
    mz_race *race = race_on(sketch("S.......E"));
    mz_race_press(race, 0, key_of(0, MZ_RIGHT));
    wait_for(race, 500);
    /* Only the later key repeats, and a repeat is a release and a press with one stamp. */
    mz_keystroke repeating = key_of(1, MZ_RIGHT);
    for (repeating.stamp_ms = 500; repeating.stamp_ms < 4000; repeating.stamp_ms += 30) {
        mz_race_release(race, 1, repeating);
        mz_race_press(race, 1, repeating);
        wait_for(race, 30);
        assert_int_equal(racer(race, 0).at.x, racer(race, 1).at.x);
    }
    const mz_race_status status = mz_race_status_of(race);
    assert_int_equal(status.phase, MZ_RACE_OVER);
    assert_int_equal(status.winner, MZ_NOBODY);
    assert_int_equal(status.wins[0] + status.wins[1], 0);
    mz_race_free(race);
}

static void a_key_that_repeats_keeps_up_with_one_that_does_not(void **state)
{
    (void)state;
    mz_race *race = started(race_on(sketch("S.............................E")));
    mz_keystroke repeating = key_of(1, MZ_RIGHT);
    mz_race_press(race, 0, key_of(0, MZ_RIGHT));
    mz_race_press(race, 1, repeating);
    wait_for(race, 600);
    for (repeating.stamp_ms = 600; repeating.stamp_ms < 2600; repeating.stamp_ms += 40) {
        mz_race_release(race, 1, repeating);
        wait_for(race, 20); /* a busy computer delivers the two halves apart */
        mz_race_press(race, 1, repeating);
        wait_for(race, 20);
        assert_int_equal(racer(race, 0).at.x, racer(race, 1).at.x);
    }
    assert_true(racer(race, 1).at.x > 20);
    mz_race_free(race);
}

static void a_held_key_is_deaf_to_the_other_player(void **state)
{
    (void)state;
    for (int holder = 0; holder < MZ_RACERS; holder++) {
        mz_race *race = started(race_on(sketch("S..................E/....................")));
        mz_keystroke held = key_of(holder, MZ_RIGHT);
        held.dash = true; /* the other player may be leaning on Shift */
        mz_race_press(race, holder, held);
        for (int i = 0; i < 20; i++) {
            tap(race, 1 - holder, i % 2 ? MZ_UP : MZ_DOWN);
            wait_for(race, 50);
        }
        assert_int_equal(racer(race, holder).at.x, 2 + (1000 - MZ_HOLD_DELAY_MS) / MZ_USUAL_PACE_MS);
        assert_int_equal(racer(race, holder).at.y, 0);
        assert_int_equal(racer(race, 1 - holder).moves, 20);
        mz_race_free(race);
    }
}

static void most_rounds_win_the_race(void **state)
{
    (void)state;
    static const int winners[] = {1, 0, 0, 1, 1};
    for (int rounds = 3; rounds <= 5; rounds += 2) {
        mz_race *race = dealt((mz_race_options){.rounds = rounds}, 7);
        for (int round = 0; round < rounds; round++) {
            uint64_t hash = mz_race_match(race, 0)->hash;
            run_to_cheese(started(race), winners[round]);
            run_to_cheese(race, 1 - winners[round]); /* too late */
            const mz_race_status status = mz_race_status_of(race);
            assert_int_equal(status.winner, winners[round]);
            assert_int_equal(status.round, round + 1);
            assert_int_equal(status.phase, round + 1 < rounds ? MZ_ROUND_OVER : MZ_RACE_OVER);
            assert_ok(mz_race_go_on(race, NULL));
            assert_true(mz_race_match(race, 0)->hash != hash);
        }
        assert_int_equal(mz_race_status_of(race).round, 1);
        mz_race_free(race);
    }
}

static void a_pause_stops_the_computer_and_ends_with_a_count(void **state)
{
    (void)state;
    mz_race *race = started(dealt((mz_race_options){.opponent = MZ_CHAMPION_MOUSE}, 3));
    wait_for(race, 500);
    size_t moves = racer(race, 1).moves;
    assert_int_equal(moves, 3);
    assert_int_equal(mz_race_pass_time(race, 60000).race, MZ_PAUSED);
    run_to_cheese(race, 0);
    wait_for(race, 5000);
    mz_race_set_paused(race, false);
    started(race);
    assert_int_equal(racer(race, 0).moves, 0);
    assert_int_equal(racer(race, 1).moves, moves);
    assert_int_equal(mz_race_status_of(race).elapsed_ms, 500);

    tap(race, 1, mz_race_match(race, 0)->shortest->ways[0]); /* the arrows are the person's too */
    assert_int_equal(racer(race, 0).moves, 1);
    assert_true(wait_for(race, 60000) & MZ_WON);
    assert_int_equal(mz_race_status_of(race).wins[1], 1);
    mz_race_free(race);
}

static void each_mouse_needs_its_own_key(void **state)
{
    (void)state;
    mz_race *race = started(race_on(with_item(with_item(sketch(".S.E"), 0, 0, MZ_KEY), 2, 0, MZ_DOOR)));
    assert_true(mz_race_needs_two_boards(race, 2000, 2000));
    tap(race, 1, MZ_LEFT);
    tap(race, 0, MZ_RIGHT);
    assert_int_equal(racer(race, 0).at.x, 1);
    for (int i = 0; i < 3; i++)
        tap(race, 1, MZ_RIGHT);
    assert_int_equal(mz_race_status_of(race).winner, 1);

    assert_ok(mz_race_go_on(race, NULL));
    tap(started(race), 1, MZ_RIGHT);
    assert_int_equal(racer(race, 1).at.x, 1);
    mz_race_free(race);
}

static void a_bump_waits_for_the_cat_and_a_step_back_escapes_it(void **state)
{
    (void)state;
    mz_race *race = started(race_on(with_item(sketch("ES......"), 7, 0, MZ_CAT)));
    for (int i = 0; i < 6; i++)
        tap(race, 0, MZ_UP);
    assert_true(racer(race, 0).caught);
    assert_false(racer(race, 1).caught);
    mz_race_step_back(race, 0);
    tap(race, 0, MZ_LEFT);
    assert_int_equal(mz_race_status_of(race).winner, 0);
    mz_race_free(race);
}

static void there_is_no_step_back_in_a_plain_maze(void **state)
{
    (void)state;
    mz_race *race = started(race_on(sketch("S..E")));
    tap(race, 0, MZ_RIGHT);
    mz_race_step_back(race, 0);
    assert_int_equal(racer(race, 0).at.x, 1);
    mz_race_free(race);
}

static void dark_and_large_mazes_need_two_boards(void **state)
{
    (void)state;
    maze_map *dark = sketch("S..E");
    dark->details.dark = true;
    mz_race *race = race_on(dark);
    assert_true(mz_race_needs_two_boards(race, 2000, 2000));
    mz_race_free(race);
    race = race_on(generated("kruskal", "square", 60, 60, 1));
    assert_true(mz_race_needs_two_boards(race, 700, 400));
    assert_false(mz_race_needs_two_boards(race, 1400, 800));
    mz_race_free(race);
}

static void a_maze_with_no_way_out_is_no_race(void **state)
{
    (void)state;
    mz_race *race = race_on(sketch("S.#E"));
    assert_int_equal(wait_for(race, 4000), 0);
    assert_int_equal(mz_race_status_of(race).phase, MZ_NO_RACE);
    mz_race_free(race);

    maze_map *maze = sketch("S..");
    assert_int_equal(mz_race_create_on(maze, NULL, &race, NULL), MAZE_NO_EXIT);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_are_apart_and_fair_but_for_the_head_start),
        cmocka_unit_test(nobody_moves_during_a_count_of_three_seconds),
        cmocka_unit_test(keys_held_through_the_count_run_a_dead_heat),
        cmocka_unit_test(a_key_that_repeats_keeps_up_with_one_that_does_not),
        cmocka_unit_test(a_held_key_is_deaf_to_the_other_player),
        cmocka_unit_test(most_rounds_win_the_race),
        cmocka_unit_test(a_pause_stops_the_computer_and_ends_with_a_count),
        cmocka_unit_test(each_mouse_needs_its_own_key),
        cmocka_unit_test(a_bump_waits_for_the_cat_and_a_step_back_escapes_it),
        cmocka_unit_test(there_is_no_step_back_in_a_plain_maze),
        cmocka_unit_test(dark_and_large_mazes_need_two_boards),
        cmocka_unit_test(a_maze_with_no_way_out_is_no_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
