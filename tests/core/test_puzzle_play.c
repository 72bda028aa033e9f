/* A puzzle's own rules of play, the commands that stop short of trouble, and being stuck. */
#include "support/stored_match.h"

#include "play/match_state.h"
#include "support/puzzle_model.h"

#include <stdio.h>

/* A mouse that goes right four times is caught. Down twice wins. */
#define LANE "cat: 8,0 kitten\nmap:\nS........\n.########\nE########\n"
#define YARD "crate: 3,0\nmap:\nS......\n###.###\n###E###\n"
#define RINK "ice: 1,0 2,0 3,0\nmap:\nS....E\n"
/* Down is a dead end that falls in behind the mouse. */
#define PIT "crumbling: 1,1\nmap:\nS...E\n#.###\n#...#\n"

static maze_map *maze_of(const char *fields)
{
    char text[400];
    maze_map *maze = NULL;
    assert_ok(
        maze_read(text, (size_t)snprintf(text, sizeof text, "mousemaze 2\n%s", fields), NULL, &maze, NULL));
    return maze;
}

static mz_match *match_on(const char *fields)
{
    return attached((mz_match_source){.maze = maze_of(fields)});
}

static mz_match_status after(mz_match *match, const char *moves)
{
    assert_ok(mz_match_play_moves(match, moves, NULL));
    return mz_match_status_of(match);
}

static mz_match_status now(const mz_match *match)
{
    return mz_match_status_of(match);
}

static mz_point at(int x, int y)
{
    return (mz_point){x + 0.5, y + 0.5};
}

static void ask(mz_match *match, mz_help help)
{
    maze_route *route = NULL;
    assert_ok(mz_match_find_help(match, help, NULL, &route, NULL));
    mz_match_give_help(match, help, route);
}

static size_t go_back(mz_match *match)
{
    size_t moves = 0;
    assert_ok(mz_match_find_way_back(match, NULL, &moves, NULL));
    mz_match_go_back(match, moves);
    return moves;
}

static void a_puzzle_has_a_par_and_no_countdown_unless_its_file_sets_one(void **state)
{
    (void)state;
    mz_match *match = match_on(LANE), *timed = match_on("time: 45\n" LANE), *plain = match_on("map:\nS.E\n");
    assert_true(now(match).puzzle && now(match).may_wait && !now(match).may_have_no_way_out);
    assert_int_equal(now(match).shortest, 2);
    assert_int_equal(now(match).seconds, MZ_UNTIMED);
    assert_int_equal(now(timed).seconds, 45);
    assert_true(!now(plain).puzzle && now(plain).seconds == 9);
    assert_int_equal(mz_match_wait(plain), 0);
    mz_match_free(match);
    mz_match_free(timed);
    mz_match_free(plain);
}

static void only_a_quick_maze_that_asks_for_a_puzzle_is_one(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = 8;
    recipe.weave = 100;
    mz_match *woven = attached((mz_match_source){MZ_FROM_QUICK, .recipe = &recipe, .seconds = 60});
    assert_true(mz_is_puzzle(mz_match_maze(woven)) && !now(woven).puzzle && now(woven).seconds == 60);
    mz_match_free(woven);

    recipe.weave = 0;
    recipe.puzzle = "keys";
    recipe.difficulty = MAZE_EASY;
    mz_match *keys = attached((mz_match_source){MZ_FROM_QUICK, .recipe = &recipe, .seconds = 60});
    assert_true(!mz_is_puzzle(mz_match_maze(keys)) && now(keys).puzzle && now(keys).seconds == MZ_UNTIMED);
    mz_match_handle_events(keys, mz_game_move(keys->game, keys->shortest->ways[0]));
    char file[96];
    snprintf(file, sizeof file, "continue/%s.run", keys->runs.own.text);
    mz_match_free(keys);
    assert_ok(mz_match_continue(&disk.store, file, NULL, NULL, &keys, NULL));
    assert_true(now(keys).puzzle && now(keys).seconds == MZ_UNTIMED && now(keys).moves == 1);
    mz_match_free(keys);
}

static void a_step_back_is_refunded_and_can_be_redone(void **state)
{
    (void)state;
    mz_match *match = match_on(LANE);
    assert_int_equal(after(match, "east,wait,R").moves, 3);
    mz_world reached = match->game->world;
    for (int i = 0; i < 5; i++)
        mz_match_step_back(match);
    assert_true(now(match).moves == 0 && now(match).can_redo);
    assert_true(after(match, "UR").can_redo); /* neither a bump nor the same move again forgets it */
    mz_match_redo(match);
    mz_match_redo(match);
    assert_true(mz_same_world(&match->game->rules, &match->game->world, &reached));
    assert_true(now(match).moves == 3 && !now(match).can_redo && mz_match_redo(match) == 0);
    mz_match_step_back(match);
    assert_false(after(match, "L").can_redo);
    assert_int_equal(after(match, "DD").stars, 1);

    mz_match_retry(match);
    after(match, "RR");
    mz_match_go_back(match, 2);
    assert_int_equal(after(match, "DD").stars, 3);
    mz_match_free(match);
}

static void three_stars_are_for_par_alone(void **state)
{
    (void)state;
    /* One move over twenty is within a tenth, which earns three elsewhere. */
    mz_match *match = match_on("cat: 22,0 kitten\nmap:\nS...................E#.\n");
    mz_match_status status = after(match, "W RRRRRRRRRR RRRRRRRRRR");
    assert_true(status.won && status.stars == 2 && status.moves_for_next_star == 20);
    mz_match_free(match);
}

static void a_caught_mouse_can_only_step_back(void **state)
{
    (void)state;
    mz_match *match = match_on(LANE);
    mz_match_status status = after(match, "RRRR LW");
    assert_true(status.caught && !status.over && !status.stuck && status.moves == 4);
    assert_int_equal(mz_match_press_at(match, at(0, 0)) |
                         mz_match_press(match, (mz_keystroke){1, MZ_LEFT, .dash = true}),
                     0);
    mz_match_step_back(match);
    assert_true(after(match, "LLLDD").won);
    mz_match_free(match);
}

static void hold(mz_match *match, mz_direction direction)
{
    mz_keystroke key = {1, .direction = direction};
    mz_match_press(match, key);
    for (int tick = 0; tick < 100; tick++)
        mz_match_pass_time(match, 20);
    mz_match_release(match, key);
}

static void holding_dashing_and_dragging_stop_short(void **state)
{
    (void)state;
    for (int i = 0; i < 8; i++) {
        bool chased = i % 2;
        mz_match *match = match_on(chased ? LANE : YARD);
        mz_events events = MZ_HELD_BACK | mz_caused_by(chased ? MZ_CAT : MZ_CRATE), wanted = events;
        if (i / 2 == 0)
            hold(match, MZ_RIGHT);
        else
            events = i / 2 == 1   ? mz_match_press(match, (mz_keystroke){1, MZ_RIGHT, .dash = true})
                     : i / 2 == 2 ? mz_match_drag_to(match, at(6, 0))
                                  : mz_match_press_at(match, at(6, 0));
        int x = chased ? 3 : 2;
        assert_int_equal(events & wanted, wanted);
        assert_true(now(match).at.x == x && now(match).moves == (size_t)x && !now(match).caught);

        assert_int_equal(mz_match_drag_to(match, at(x + 1, 0)), wanted);
        assert_int_equal(mz_match_press(match, (mz_keystroke){2, MZ_RIGHT, .dash = true}), wanted);
        assert_true(mz_match_press_at(match, at(x + 1, 0)) & (chased ? MZ_CAUGHT : mz_caused_by(MZ_CRATE)));
        mz_match_free(match);
    }
    mz_match *match = match_on(YARD);
    after(match, "RR");
    hold(match, MZ_RIGHT);
    assert_int_equal(now(match).moves, 3); /* the press pushes once */
    mz_match_free(match);
}

static void a_click_on_the_mouse_waits_and_a_drag_from_it_does_not(void **state)
{
    (void)state;
    mz_match *match = match_on(LANE);
    assert_int_equal(mz_match_press_at(match, at(0, 0)) | mz_match_drag_to(match, (mz_point){0.6, 0.6}), 0);
    assert_true(mz_match_release_at(match, at(0, 0)) & mz_caused_by(MZ_CAT));
    mz_match_press_at(match, at(0, 0));
    mz_match_drag_to(match, at(1, 0));
    assert_int_equal(mz_match_release_at(match, at(1, 0)), 0);
    mz_match_press_at(match, at(0, 0));
    assert_int_equal(mz_match_release_at(match, at(0, 0)), 0);
    assert_int_equal(now(match).moves, 3);
    mz_match_free(match);
}

static void a_click_sends_the_mouse_across_ice_and_a_drag_never_shuttles_it(void **state)
{
    (void)state;
    mz_match *match = match_on(RINK);
    assert_int_equal(mz_match_drag_to(match, at(2, 0)), 0);
    mz_match_press_at(match, at(2, 0));
    assert_int_equal(mz_match_drag_to(match, at(2, 0)), 0);
    assert_true(now(match).at.x == 4 && now(match).moves == 1);
    mz_match_drag_to(match, at(0, 0));
    assert_int_equal(now(match).at.x, 0);
    mz_match_free(match);
}

static void no_automatic_move_ever_pushes_or_is_caught(void **state)
{
    (void)state;
    size_t moves = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        mz_match *match = NULL;
        assert_ok(mz_match_open(
            &(mz_match_source){.maze = strewn_puzzle(nth_grid(seed % 2), (unsigned)mz_mix(seed), seed),
                               .unchecked = true},
            NULL, &match, NULL));
        mz_random random = mz_random_from(seed);
        for (int i = 1; i < 30; i++) {
            mz_events events =
                i % 2 ? mz_match_drag_to(match, mz_centre(&match->maze->grid,
                                                          mz_random_below(&random, match->maze->grid.cells)))
                      : mz_match_press(
                            match, (mz_keystroke){i, (mz_direction)mz_random_below(&random, MZ_DIRECTIONS),
                                                  .dash = true});
            assert_false(events & MZ_CAUGHT);
            mz_match_forget_keys(match);
        }
        for (size_t step = 0; step < match->game->step_count; step++, moves++) {
            mz_turn turn;
            mz_game_turn_of(match->game, step, &turn);
            assert_false(turn.events & mz_caused_by(MZ_CRATE));
        }
        mz_match_free(match);
    }
    assert_true(moves > 1000);
}

static void a_puzzle_says_stuck_only_when_asked_or_with_no_move_left(void **state)
{
    (void)state;
    mz_match *match = match_on(PIT);
    assert_false(after(match, "RDDRRL").stuck);
    ask(match, MZ_HINT);
    assert_true(now(match).stuck && after(match, "L").stuck);
    assert_int_equal(go_back(match), 5);
    assert_true(!now(match).stuck && now(match).moves == 2 && now(match).at.y == 1);
    mz_match_free(match);

    match = match_on("crumbling: 1,1\nmap:\nS...E\n#.###\n#.###\n");
    assert_true(after(match, "RDD").stuck && !now(match).helped);
    assert_int_equal(go_back(match), 1);
    mz_match_free(match);
}

/* Elsewhere it is said at once, exactly when a search from there finds no way. */
static void any_other_maze_says_stuck_at_once(void **state)
{
    (void)state;
    int stuck = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        unsigned kinds = 1U << MZ_KEY | 1U << MZ_DOOR | 1U << MZ_PORTAL | 1U << MZ_ONE_WAY;
        mz_match *match =
            attached((mz_match_source){MZ_FROM_EDITOR, .maze = strewn_puzzle(nth_grid(seed), kinds, seed)});
        mz_random random = mz_random_from(seed);
        size_t good_moves = 0;
        for (int i = 0; i < 40 && now(match).shortest > 0 && !now(match).over; i++) {
            mz_game_move(match->game, (int)mz_random_below(&random, MZ_MAX_WAYS));
            maze_route *route = NULL;
            assert_ok(mz_match_find_help(match, MZ_HINT, NULL, &route, NULL));
            assert_int_equal(now(match).stuck, route->verdict == MAZE_NO_WAY);
            good_moves = route->verdict == MAZE_FOUND ? now(match).moves : good_moves;
            maze_route_free(route);
        }
        stuck += now(match).stuck;
        size_t moves = now(match).moves;
        if (now(match).stuck)
            assert_int_equal(go_back(match), moves - good_moves);
        assert_true(!now(match).stuck && now(match).moves == moves); /* and nothing is refunded */
        mz_match_free(match);
    }
    assert_true(stuck > 5);
}

static void help_is_followed_through_waits_and_steps_back(void **state)
{
    (void)state;
    int waits = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        mz_match *match = attached((mz_match_source){
            MZ_FROM_EDITOR, .maze = strewn_puzzle(&mz_square_grid, 1U << MZ_CAT | 1U << MZ_HOLE, seed)});
        ask(match, MZ_WHOLE_WAY);
        for (size_t move = 0; match->help.route; move++) {
            int way = match->help.route->ways[move];
            assert_int_equal(match->help.followed, move);
            assert_int_equal(now(match).help_says_wait, way == MZ_WAIT);
            waits += way == MZ_WAIT;
            mz_match_handle_events(match, mz_game_move(match->game, way));
            mz_match_step_back(match);
            assert_true(now(match).won || match->help.followed == move);
            mz_match_redo(match);
        }
        assert_int_equal(now(match).won, now(match).shortest >= 0);
        mz_match_free(match);
    }
    assert_true(waits > 0);
}

static void an_unchecked_maze_can_be_played_but_not_claimed(void **state)
{
    (void)state;
    mz_match *match = attached((mz_match_source){.maze = maze_of(YARD), .unchecked = true});
    assert_true(now(match).shortest == MZ_UNCHECKED && !now(match).may_have_no_way_out);
    assert_int_equal(mz_match_claim_no_way(match), 0);
    assert_int_equal(after(match, "RLRRRDD").stars, 3);
    mz_match_free(match);
}

static void a_demonstration_wins_at_par_unless_the_player_takes_over(void **state)
{
    (void)state;
    for (int interrupted = 0; interrupted < 2; interrupted++) {
        mz_match *match =
            attached((mz_match_source){MZ_FROM_EDITOR, .maze = maze_of(YARD), .demonstrate = true});
        for (int tick = 0; tick < 100; tick++) {
            mz_match_pass_time(match, 50);
            if (interrupted && tick == 15)
                after(match, "L");
        }
        assert_true(now(match).won == !interrupted && !now(match).demonstrating);
        assert_int_equal(now(match).moves, interrupted ? 2 : 5);
        mz_match_free(match);
    }
}

static void the_ghost_is_the_run_of_fewest_moves(void **state)
{
    (void)state;
    mz_match *match = match_on(LANE);
    after(match, "WDD");
    mz_match_retry(match);
    after(match, "D");
    mz_match_pass_time(match, 1500);
    after(match, "D");
    mz_match_free(match);
    match = match_on(LANE);
    assert_true(match->ghost->moves == 2 && match->ghost->elapsed_ms == 1500);
    mz_match_free(match);
}

static void the_sample_of_a_puzzle_run_is_read_and_written_unchanged(void **state)
{
    (void)state;
    char text[400] = "";
    size_t length = read_sample("run-2.run", text, sizeof text);
    mz_match *match = match_on(LANE);
    mz_buffer written = {0};
    maze_status status = mz_run_read(match->game, match->hash, text, length, NULL);
    mz_run_write(match->game, match->hash, NULL, &written);
    assert_string_equal(mz_buffer_text(&written), text);
    assert_ok(status);
    assert_true(now(match).moves == 2 && now(match).can_redo && now(match).at.x == 1);
    assert_int_equal(mz_run_moves(&written), 2);
    mz_buffer_free(&written);
    mz_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_STORE(a_puzzle_has_a_par_and_no_countdown_unless_its_file_sets_one),
        WITH_STORE(only_a_quick_maze_that_asks_for_a_puzzle_is_one),
        WITH_STORE(a_step_back_is_refunded_and_can_be_redone),
        WITH_STORE(three_stars_are_for_par_alone),
        WITH_STORE(a_caught_mouse_can_only_step_back),
        WITH_STORE(holding_dashing_and_dragging_stop_short),
        WITH_STORE(a_click_on_the_mouse_waits_and_a_drag_from_it_does_not),
        WITH_STORE(a_click_sends_the_mouse_across_ice_and_a_drag_never_shuttles_it),
        WITH_STORE(no_automatic_move_ever_pushes_or_is_caught),
        WITH_STORE(a_puzzle_says_stuck_only_when_asked_or_with_no_move_left),
        WITH_STORE(any_other_maze_says_stuck_at_once),
        WITH_STORE(help_is_followed_through_waits_and_steps_back),
        WITH_STORE(an_unchecked_maze_can_be_played_but_not_claimed),
        WITH_STORE(a_demonstration_wins_at_par_unless_the_player_takes_over),
        WITH_STORE(the_ghost_is_the_run_of_fewest_moves),
        WITH_STORE(the_sample_of_a_puzzle_run_is_read_and_written_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
