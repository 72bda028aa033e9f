/* Little Mouse: which maze comes next, and when help comes. */
#include "support/check.h"

#include "frontend/little_mouse.h"
#include "play/match_state.h"

static const maze_xy steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static mz_little_mouse *started(int size, uint64_t seed)
{
    mz_little_mouse *little = NULL;
    assert_ok(mz_little_create(size, seed, &little, NULL));
    return little;
}

static mz_match_status match_status(const mz_little_mouse *little)
{
    return mz_match_status_of(mz_little_status_of(little).match);
}

static const maze_map *maze_of(const mz_little_mouse *little)
{
    return mz_match_maze(mz_little_status_of(little).match);
}

static int cells_of(const mz_little_mouse *little)
{
    return (int)mz_facts_of(maze_of(little)).cells;
}

static void wait_for(mz_little_mouse *little, int ms)
{
    for (; ms > 0; ms -= 25)
        mz_little_pass_time(little, 25);
}

static mz_keystroke key_for(int direction)
{
    return (mz_keystroke){.key = direction + 1, .direction = (mz_direction)direction};
}

static void tap(mz_little_mouse *little, int direction)
{
    mz_little_press(little, key_for(direction));
    mz_little_release(little, key_for(direction));
}

static bool is_open(const maze_map *maze, maze_xy at, int direction)
{
    mz_cell cell = mz_cell_of(&maze->grid, at.x, at.y);
    return mz_cell_beyond(maze, cell, MZ_NORTH + direction) != MZ_NO_CELL;
}

/* The oracle: a walk through the tree. It gives the first direction towards the cheese, or -1. */
static int search(const maze_map *maze, maze_xy at, maze_xy cheese, int back)
{
    for (int direction = 0; direction < 4; direction++) {
        maze_xy next = {at.x + steps[direction].x, at.y + steps[direction].y};
        if (direction != back && is_open(maze, at, direction) &&
            ((next.x == cheese.x && next.y == cheese.y) || search(maze, next, cheese, direction ^ 2) >= 0))
            return direction;
    }
    return -1;
}

static int way_on_from(const mz_little_mouse *little, maze_xy at)
{
    maze_xy start, size = mz_facts_of(maze_of(little)).size;
    assert_true(maze_start(maze_of(little), &start));
    return search(maze_of(little), at, (maze_xy){size.x - 1 - start.x, size.y - 1 - start.y}, -1);
}

static int way_on(const mz_little_mouse *little)
{
    return way_on_from(little, match_status(little).at);
}

static void win(mz_little_mouse *little)
{
    while (!mz_little_status_of(little).celebrating)
        tap(little, way_on(little));
}

static void win_and_go_on(mz_little_mouse *little)
{
    win(little);
    wait_for(little, 3000);
    assert_false(mz_little_status_of(little).celebrating);
}

static void dither(mz_little_mouse *little, int times)
{
    for (int way = way_on(little); times > 0; times--) {
        tap(little, way);
        tap(little, way ^ 2);
    }
}

static bool has_hand(const mz_little_mouse *little)
{
    mz_hand hand;
    return mz_little_hand(little, false, &hand);
}

static void mazes_grow_from_three_by_three_with_every_second_easy_win(void **state)
{
    (void)state;
    mz_little_mouse *little = started(-5, 1);
    assert_int_equal(cells_of(little), 9);
    for (int won = 1; won <= 2 * MZ_LITTLE_SIZES + 2; won++) {
        int cells = cells_of(little);
        win_and_go_on(little);
        assert_int_equal(mz_little_status_of(little).cheeses, won);
        assert_int_equal(mz_facts_of(maze_of(little)).details->look, won / 5);
        if (won % 2 == 0 && won < 2 * MZ_LITTLE_SIZES)
            assert_in_range(cells_of(little), cells + 1, cells * 3 / 2);
        else
            assert_int_equal(cells_of(little), cells);
    }
    assert_int_equal(mz_little_status_of(little).next_size, MZ_LITTLE_SIZES - 1);
    mz_little_free(little);
}

static void every_maze_is_new_untimed_and_has_a_choice(void **state)
{
    (void)state;
    for (int seed = 0; seed < 8 * MZ_LITTLE_SIZES; seed++) {
        mz_little_mouse *little = started(seed / 8, (uint64_t)seed);
        uint64_t hash = mz_maze_hash(maze_of(little));
        assert_int_equal(match_status(little).seconds, MZ_UNTIMED);
        int forks = 0;
        while (!match_status(little).won) {
            int open = 0;
            for (int direction = 0; direction < 4; direction++)
                open += is_open(maze_of(little), match_status(little).at, direction);
            forks += open > 2;
            tap(little, way_on(little));
        }
        assert_true(forks > 0);
        wait_for(little, 3000);
        assert_true(mz_maze_hash(maze_of(little)) != hash);
        mz_little_free(little);
    }
}

static void wandering_or_many_nudges_shrink_the_maze_and_one_nudge_holds_it(void **state)
{
    (void)state;
    mz_little_mouse *little = started(2, 2);
    for (int maze = 0; maze < 3; maze++) {
        tap(little, way_on(little));
        wait_for(little, 60000);
        win_and_go_on(little);
        assert_int_equal(cells_of(little), 16);
    }
    dither(little, 20);
    /* Even a child who gives up here finds a smaller maze next time. */
    assert_int_equal(mz_little_status_of(little).next_size, 1);
    win_and_go_on(little);
    assert_int_equal(cells_of(little), 12);
    for (int maze = 0; maze < 2; maze++) {
        for (int nudge = 0; nudge < 3; nudge++) {
            wait_for(little, 8000);
            tap(little, way_on(little));
        }
        win_and_go_on(little);
        assert_int_equal(cells_of(little), 9);
    }
    mz_little_free(little);
}

static void the_hand_comes_first_and_then_only_after_a_pause(void **state)
{
    (void)state;
    mz_little_mouse *little = started(3, 3);
    wait_for(little, 600);
    assert_true(has_hand(little));
    wait_for(little, 60000);
    assert_int_equal(mz_little_status_of(little).nudges, 0);
    win_and_go_on(little);
    wait_for(little, 7900);
    assert_false(has_hand(little));
    wait_for(little, 100);
    assert_true(has_hand(little));
    assert_int_equal(mz_little_status_of(little).nudges, 1);
    dither(little, 30);
    assert_false(has_hand(little));
    wait_for(little, 3000);
    assert_true(has_hand(little));

    /* Neither a night's sleep nor a day's waiting ends or pauses anything. */
    for (int hour = 0; hour < 24; hour++)
        assert_int_equal(mz_little_pass_time(little, 3600000), 0);
    assert_true(match_status(little).live);
    mz_little_free(little);
}

static void the_hand_leads_to_the_cheese_from_anywhere(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 36; seed++) {
        mz_little_mouse *little = started((int)(seed % MZ_LITTLE_SIZES), seed);
        mz_random random = mz_random_from(seed);
        for (int i = 0; i < 3; i++)
            tap(little, (int)mz_random_below(&random, 4));
        /* A child who only ever follows the fingertip wins. */
        for (int ticks = 0; !match_status(little).won; ticks++) {
            assert_true(ticks < 5000);
            mz_little_pass_time(little, 100);
            mz_hand hand;
            if (!mz_little_hand(little, true, &hand))
                continue;
            maze_xy at = match_status(little).at;
            for (int i = 0; i < hand.points; i++) {
                assert_true(hand.way[i].x == at.x + 0.5 && hand.way[i].y == at.y + 0.5);
                int way = i + 1 < hand.points ? way_on_from(little, at) : 0;
                at = (maze_xy){at.x + steps[way].x, at.y + steps[way].y};
            }
            assert_true(mz_distance(hand.fingertip, hand.way[hand.points - 1]) < 1e-9);
            mz_little_press_at(little, hand.way[0]);
            for (int i = 1; i < hand.points; i++)
                assert_true(mz_little_drag_to(little, hand.way[i]) & MZ_MOVED);
        }
        mz_little_free(little);
    }
}

static void presses_that_move_nothing_bring_the_nudge_at_once(void **state)
{
    (void)state;
    mz_little_mouse *little = started(2, 4);
    win_and_go_on(little);
    tap(little, match_status(little).at.y == 0 ? MZ_UP : MZ_DOWN);
    for (int miss = 1; miss < 4; miss++) {
        assert_false(has_hand(little));
        mz_little_press_at(little, (mz_point){-3, -3});
    }
    assert_true(has_hand(little));
    mz_little_free(little);
}

static void a_long_tap_is_one_move_and_a_held_key_strolls(void **state)
{
    (void)state;
    int strolls = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        mz_little_mouse *little = started(4, seed);
        int way = way_on(little);
        mz_little_press(little, key_for(way));
        wait_for(little, 850);
        assert_int_equal(match_status(little).moves, 1);
        bool open = is_open(maze_of(little), match_status(little).at, way);
        wait_for(little, 100);
        assert_int_equal(match_status(little).moves, 1 + open);
        strolls += open;
        mz_little_free(little);
    }
    assert_true(strolls > 0);
}

static void a_shaky_tap_is_one_move_and_an_old_drag_is_none(void **state)
{
    (void)state;
    mz_little_mouse *little = started(2, 5);
    mz_point start = mz_centre_of(maze_of(little), match_status(little).at);
    maze_xy step = steps[way_on(little)];
    mz_little_press_at(little, (mz_point){start.x + 0.6 * step.x, start.y + 0.6 * step.y});
    mz_little_drag_to(little, (mz_point){start.x + 0.3 * step.x, start.y + 0.3 * step.y});
    assert_int_equal(match_status(little).moves, 1);
    mz_little_drag_to(little, start);
    assert_int_equal(match_status(little).moves, 2);

    win_and_go_on(little);
    start = mz_centre_of(maze_of(little), match_status(little).at);
    step = steps[way_on(little)];
    mz_point next = {start.x + step.x, start.y + step.y};
    assert_int_equal(mz_little_drag_to(little, next), 0);
    mz_little_drag_to(little, start);
    assert_true(mz_little_drag_to(little, next) & MZ_MOVED);
    mz_little_free(little);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_grow_from_three_by_three_with_every_second_easy_win),
        cmocka_unit_test(every_maze_is_new_untimed_and_has_a_choice),
        cmocka_unit_test(wandering_or_many_nudges_shrink_the_maze_and_one_nudge_holds_it),
        cmocka_unit_test(the_hand_comes_first_and_then_only_after_a_pause),
        cmocka_unit_test(the_hand_leads_to_the_cheese_from_anywhere),
        cmocka_unit_test(presses_that_move_nothing_bring_the_nudge_at_once),
        cmocka_unit_test(a_long_tap_is_one_move_and_a_held_key_strolls),
        cmocka_unit_test(a_shaky_tap_is_one_move_and_an_old_drag_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
