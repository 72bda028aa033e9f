#include "support/check.h"

#include "play/auto_walk.h"
#include "play/key_repeat.h"

static mz_game *game_in(const char *rows, bool is_traced)
{
    maze_map *maze = sketch(rows);
    mz_game *game = NULL;
    maze->details.traced = is_traced;
    assert_ok(mz_game_create(maze, MZ_UNTIMED, 40, &game, NULL));
    return game;
}

static void end_at(mz_game *game, int x, int y)
{
    assert_int_equal(mz_game_cell(game), mz_cell_of(&game->rules.maze->grid, x, y));
    maze_free((maze_map *)game->rules.maze);
    mz_game_free(game);
}

static mz_game *holding_right(mz_game *game)
{
    mz_key_repeat keys = {.pace_ms = 50};
    mz_key_repeat_press(&keys, game, (mz_keystroke){.key = 1, .direction = MZ_RIGHT});
    for (int tick = 0; tick < 40; tick++)
        mz_key_repeat_pass_time(&keys, game, 50);
    return game;
}

static const char slant[] = "S.#####E/...#####/#...####/##...###/###.....";

static void a_held_key_follows_a_slanting_wall_but_makes_no_choice(void **unused)
{
    (void)unused;
    end_at(holding_right(game_in(slant, true)), 7, 4);
    end_at(holding_right(game_in(slant, false)), 1, 0);
    end_at(holding_right(game_in("...E/S.#./....", true)), 1, 1);
    end_at(holding_right(game_in("S.#E/..#./..#./....", true)), 1, 0);
    end_at(holding_right(game_in("S../..E", true)), 2, 1);
    mz_game *game = game_in(slant, true);
    mz_game_dash(game, MZ_EAST, 50);
    end_at(game, 7, 4);
}

static mz_game *dragging_to(mz_game *game, double x, double y)
{
    mz_game_walk_to(game, (mz_point){x, y}, MZ_DRAG, 50);
    const size_t moves = game->moves;
    mz_game_walk_to(game, (mz_point){x, y}, MZ_DRAG, 50);
    assert_int_equal(game->moves, moves);
    return game;
}

static void a_drag_crosses_open_floor_but_solves_nothing(void **unused)
{
    (void)unused;
    end_at(dragging_to(game_in(slant, true), 5.5, 4.5), 5, 4);
    end_at(dragging_to(game_in(slant, false), 5.5, 4.5), 0, 0);
    end_at(dragging_to(game_in(slant, true), 5.1, 3.2), 4, 3); /* over a wall */
    end_at(dragging_to(game_in("S.#..E/..#.../......", true), 4.5, 0.5), 4, 0);
    end_at(dragging_to(game_in("S.#..E/..#.../..#.../......", true), 4.5, 0.5), 1, 0);
    mz_game *game = dragging_to(game_in(slant, true), 3.5, 3.5);
    assert_int_equal(game->moves, 6);
    assert_int_equal(game->elapsed_ms, 6 * 50);
    assert_int_equal(mz_moves_for_stars(game, 3), 40 + 4 + 10);
    end_at(game, 3, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_follows_a_slanting_wall_but_makes_no_choice),
        cmocka_unit_test(a_drag_crosses_open_floor_but_solves_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
