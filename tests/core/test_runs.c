#include "support/check.h"

#include "../front_end/memory_store.h"
#include "play/daily.h"
#include "play/saved_run.h"
#include "scene/darkness.h"
#include "solve/solver.h"

static mz_game *game_on(const maze_map *maze)
{
    mz_game *game = NULL;
    assert_ok(mz_game_create(maze, 600, 5, &game, NULL));
    return game;
}

/* An open room with a key, a door, portals and an arrow, and no way to its exit. */
static maze_map *playground(void)
{
    maze_map *maze = sketch("S....#E/.....##/.....##");
    static const mz_item items[] = {
        {2, MZ_KEY, 1}, {8, MZ_DOOR, 1}, {4, MZ_PORTAL, 0}, {14, MZ_PORTAL, 0}, {17, MZ_ONE_WAY, MZ_EAST}};
    for (size_t i = 0; i < MZ_COUNT(items); i++)
        assert_ok(mz_item_put(maze, items[i], NULL));
    return maze;
}

static void stepping_back_is_a_stack_and_a_run_reads_back(void **unused)
{
    (void)unused;
    maze_map *maze = playground();
    for (uint64_t seed = 0; seed < 50; seed++) {
        mz_random random = mz_random_from(seed);
        mz_game *game = game_on(maze), *again = game_on(maze);
        mz_world stack[201] = {game->world};
        size_t depth = 0, moves = 0;
        mz_game_start(game);
        for (int i = 0; i < 200; i++) {
            int choice = (int)mz_random_below(&random, 6);
            mz_game_pass_time(game, mz_random_below(&random, 400));
            if (choice == 4) {
                assert_int_equal(mz_game_step_back(game) != 0, depth > 0);
                depth -= depth > 0;
            } else if (choice == 5) {
                mz_game_toggle_marker(game, mz_game_cell(game));
            } else if (mz_game_move(game, choice) & MZ_MOVED) {
                stack[++depth] = game->world;
                moves++;
            }
            assert_true(mz_same_world(&game->rules, &game->world, &stack[depth]));
            assert_int_equal(game->moves, moves);
        }
        for (size_t step = 0; step < game->step_count; step++) {
            mz_turn turn;
            mz_game_turn_of(game, step, &turn);
            bool back = game->steps[step].way == MZ_STEP_BACK;
            assert_int_equal(turn.motions[0].from, mz_game_world_after(game, step + back).mouse);
            assert_int_equal(turn.world.mouse, mz_game_world_after(game, step + !back).mouse);
        }

        mz_buffer first = {0}, second = {0};
        mz_run_write(game, seed, NULL, &first);
        const char *text = first.bytes;
        size_t length = first.size;
        assert_int_equal(mz_run_moves(&first), moves);
        assert_int_equal(mz_run_read(again, seed + 1, text, length, NULL), MAZE_BAD_VALUE);
        assert_int_equal(mz_run_read(again, seed, text, length / 2, NULL), MAZE_BAD_VALUE);
        assert_int_equal(again->phase, MZ_READY);
        assert_ok(mz_run_read(again, seed, text, length, NULL));
        assert_true(mz_same_world(&game->rules, &again->world, &game->world));
        assert_int_equal(again->elapsed_ms, game->elapsed_ms);
        mz_run_write(again, seed, NULL, &second);
        assert_string_equal(text, second.bytes);
        mz_buffer_free(&first);
        mz_buffer_free(&second);
        mz_game_free(game);
        mz_game_free(again);
    }
    maze_free(maze);
}

static void a_ghost_keeps_its_own_time(void **unused)
{
    (void)unused;
    maze_map *maze = sketch("S...E");
    mz_game *game = game_on(maze);
    for (int move = 0; move < 3; move++) {
        mz_game_move(game, MZ_EAST);
        mz_game_pass_time(game, 1000);
    }
    assert_true(mz_game_steps_by(game, 0) == 0 && mz_game_steps_by(game, 900) == 1);
    assert_true(mz_game_steps_by(game, 1055) == 1.5 && mz_game_steps_by(game, 9000) == 3);
    assert_int_equal(mz_run_read(game, 0, "mousemaze-run 3\n", 16, NULL), MAZE_NEWER_VERSION);
    mz_game_free(game);
    maze_free(maze);
}

static void the_mouse_sees_down_corridors_but_not_through_walls(void **unused)
{
    (void)unused;
    static const char expected[] = "oooooooo../o#o#.#####/##.#.#..../##...#...E";
    maze_map *maze = sketch("S........./.#.#.#####/##.#.#..../##...#...E");
    mz_sight *sight = mz_sight_create(maze);
    mz_sight_look(sight, 0);
    mz_sight_look(sight, 1);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        assert_int_equal(mz_bit(sight->seen_plane, cell), expected[cell + cell / 10] == 'o');
    uint8_t shade[4][10];
    mz_sight_shade(sight, NULL, (mz_box){0, 0, 10, 4}, shade[0], 10, 4);
    assert_int_equal(shade[0][1], 0);
    assert_int_equal(shade[2][4], 255);
    mz_sight_free(sight);
    maze_free(maze);
}

static void every_day_has_a_maze_and_streaks_count_back(void **unused)
{
    (void)unused;
    enum { DAY = 2461400 };
    uint64_t all = 0;
    for (int64_t day = DAY; day < DAY + 42; day++) {
        maze_recipe recipe = mz_daily_recipe(day);
        maze_map *maze = NULL;
        maze_route *route = NULL;
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
        assert_true(mz_route_length(route) > 12);
        assert_int_equal(maze->item_count, recipe.cheeses ? recipe.cheeses : 1);
        all = mz_hash_add(all, mz_maze_hash(maze));
        maze_route_free(route);
        maze_free(maze);
    }
    assert_int_equal(all, 0x8e031c552b8a3a92U); /* the same for everyone, in every release */

    memory_store store;
    open_memory_store(&store);
    for (int64_t day = DAY; day < DAY + 5; day += day == DAY ? 2 : 1) {
        char key[MZ_RECORD_KEY_SIZE];
        mz_record win;
        mz_daily_key(day, key);
        assert_ok(mz_record_of_win(key, 1, 10, false, &win));
        assert_ok(mz_records_add(&store.records, &win));
    }
    assert_int_equal(mz_daily_streak(&store.store, DAY + 4), 3);
    assert_int_equal(mz_daily_streak(&store.store, DAY + 5), 3);
    assert_int_equal(mz_daily_streak(&store.store, DAY + 6), 0);
    close_memory_store(&store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_back_is_a_stack_and_a_run_reads_back),
        cmocka_unit_test(a_ghost_keeps_its_own_time),
        cmocka_unit_test(the_mouse_sees_down_corridors_but_not_through_walls),
        cmocka_unit_test(every_day_has_a_maze_and_streaks_count_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
