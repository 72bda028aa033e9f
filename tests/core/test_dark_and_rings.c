/* Stars and the camera in the dark, and keys held on a ring. */
#include "support/check.h"

#include "frontend/camera.h"
#include "play/key_repeat.h"

#include <stdlib.h>

typedef struct explorer {
    mz_game *game;
    mz_random random;
    bool *visited; /* by flags and cell */
    bool steps_back;
} explorer;

static bool *mark_of(const explorer *who, const mz_world *world)
{
    return &who->visited[(size_t)world->flags * who->game->rules.maze->grid.cells + world->mouse];
}

/* Depth first, guessing at every junction. */
static void explore(explorer *who) /* NOLINT(misc-no-recursion) */
{
    mz_game *game = who->game;
    mz_cell here = mz_game_cell(game);
    *mark_of(who, &game->world) = true;
    int first = (int)mz_random_below(&who->random, MZ_MAX_WAYS);
    for (int i = 0; i < MZ_MAX_WAYS && !mz_game_is_over(game); i++) {
        int way = (first + i) % MZ_MAX_WAYS;
        mz_turn turn;
        mz_take_turn(&game->rules, &game->world, way, &turn);
        if (!(turn.events & MZ_MOVED) || *mark_of(who, &turn.world))
            continue;
        mz_game_move(game, way);
        explore(who);
        if (who->steps_back)
            mz_game_step_back(game);
        else
            mz_game_move(game, mz_way_to(&game->rules.maze->grid, mz_game_cell(game), here));
    }
}

static mz_game *game_in(maze_map *maze)
{
    maze_route *route = NULL;
    mz_game *game = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    assert_ok(mz_game_create(maze, MZ_UNTIMED, (int32_t)maze_route_moves(route), &game, NULL));
    maze_route_free(route);
    return game;
}

static void careful_explorers_earn_three_stars_however_they_guess(void **unused)
{
    (void)unused;
    int unlucky = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        maze_recipe recipe = maze_default_recipe();
        recipe.algorithm = "wilson";
        recipe.grid = nth_grid(seed)->name;
        recipe.width = recipe.height = 8;
        recipe.seed = seed / 20;
        recipe.braid = seed % 3 ? 0 : 50;
        recipe.cheeses = seed % 5 ? 0 : 3;
        recipe.dark = true;
        maze_map *maze = NULL;
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        mz_game *game = game_in(maze);
        explorer who = {game, mz_random_from(seed), calloc(maze->grid.cells, 8), seed % 5 == 0};
        explore(&who);
        assert_int_equal(mz_game_stars(game), 3);
        assert_int_equal(game->wasted, 0);
        maze->details.dark = false;
        unlucky += mz_game_stars(game) < 3;
        free(who.visited);
        mz_game_free(game);
        maze_free(maze);
    }
    assert_true(unlucky > 100);
}

static void going_in_circles_costs_stars(void **unused)
{
    (void)unused;
    static const struct {
        size_t laps, wasted;
        int stars;
    } runs[] = {{1, 0, 3}, {6, 10, 3}, {7, 12, 2}, {16, 30, 2}, {17, 32, 1}};
    for (size_t i = 0; i < MZ_COUNT(runs); i++) {
        maze_map *maze = sketch("S.E");
        maze->details.dark = true;
        mz_game *game = game_in(maze);
        for (size_t lap = 0; lap < runs[i].laps; lap++) {
            mz_game_move(game, MZ_EAST);
            mz_game_move(game, MZ_WEST);
        }
        mz_game_move(game, MZ_EAST);
        mz_game_move(game, MZ_EAST);
        assert_int_equal(game->wasted, runs[i].wasted);
        assert_int_equal(mz_game_stars(game), runs[i].stars);
        mz_game_free(game);
        maze_free(maze);
    }
}

static void a_dark_maze_with_no_time_allows_for_every_dead_end(void **unused)
{
    (void)unused;
    enum { SLOWEST_MOVES_A_SECOND = 3 };
    for (uint64_t seed = 0; seed < 40; seed++) {
        maze_recipe recipe = maze_default_recipe();
        recipe.algorithm = "wilson";
        recipe.grid = nth_grid(seed)->name;
        recipe.width = recipe.height = 12;
        recipe.seed = seed;
        recipe.dark = true;
        maze_map *maze = NULL;
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        mz_game *game = game_in(maze);
        explorer who = {game, mz_random_from(seed), calloc(maze->grid.cells, 8), false};
        explore(&who);
        assert_true(game->moves < (size_t)mz_usual_seconds(maze) * SLOWEST_MOVES_A_SECOND);
        free(who.visited);
        mz_game_free(game);
        maze_free(maze);
    }
}

static void a_held_key_keeps_up_with_the_clock_when_frames_are_slow(void **unused)
{
    (void)unused;
    for (uint32_t frame_ms = 25; frame_ms <= 200; frame_ms *= 2) {
        maze_map *maze = sketch("S..............................E");
        mz_game *game = game_in(maze);
        mz_key_repeat keys = {.pace_ms = 100};
        mz_key_repeat_press(&keys, game, (mz_keystroke){.key = 1, .direction = MZ_RIGHT});
        while (game->moves < 2)
            mz_key_repeat_pass_time(&keys, game, frame_ms);
        for (uint32_t ms = 0; ms < 2000; ms += frame_ms)
            mz_key_repeat_pass_time(&keys, game, frame_ms);
        assert_int_equal(game->moves, 2 + 20);
        mz_game_free(game);
        maze_free(maze);
    }
}

static void a_centred_camera_tells_nothing_of_the_maze(void **unused)
{
    (void)unused;
    for (int side = 3; side < 1000; side *= 7) {
        mz_camera camera = mz_default_camera();
        mz_camera_keep_centred(&camera, true);
        mz_camera_resize(&camera, 800, 600, 1, (mz_point){side, side});
        mz_camera_follow(&camera, (mz_point){1, 2});
        mz_camera_pan(&camera, (mz_point){90, 90});
        mz_camera_zoom(&camera, 0.5, (mz_point){0, 0});
        assert_true(camera.scale == 25 && camera.origin.x == 375 && camera.origin.y == 250);
        assert_false(mz_camera_overflows(&camera));

        mz_camera_keep_centred(&camera, false);
        for (int frame = 0; !mz_camera_glide_to_fit(&camera, (mz_point){1, 2}); frame++)
            assert_true(frame < 60);
        assert_true(camera.framed && !mz_camera_overflows(&camera));
    }
}

static void hold_for_moves(mz_key_repeat *keys, mz_game *game, size_t moves)
{
    for (int tick = 0; tick < 1000 && game->moves < moves; tick++)
        mz_key_repeat_pass_time(keys, game, 10);
}

static void a_held_key_runs_round_a_ring_until_another_turns_it(void **unused)
{
    (void)unused;
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(&mz_circle_grid, 5, 5, false, &maze, NULL));
    memset(maze->walls, 0, (mz_edge_count(&maze->grid) + 7) / 8);
    maze->start = mz_cell_of(&maze->grid, 0, 3);
    assert_ok(mz_add_exit(maze, 0, NULL));
    mz_game *game = game_in(maze);
    mz_key_repeat keys = {.pace_ms = 100};
    mz_key_repeat_press(&keys, game, (mz_keystroke){.key = 1, .direction = MZ_RIGHT});
    for (int moves = 1; moves <= 24; moves++) {
        hold_for_moves(&keys, game, (size_t)moves);
        assert_int_equal(mz_game_cell(game), mz_cell_of(&maze->grid, moves % 12, 3));
    }
    mz_key_repeat_press(&keys, game, (mz_keystroke){.key = 2, .direction = MZ_DOWN});
    assert_int_equal(mz_xy_of(&maze->grid, mz_game_cell(game)).y, 2);
    mz_game_free(game);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(careful_explorers_earn_three_stars_however_they_guess),
        cmocka_unit_test(going_in_circles_costs_stars),
        cmocka_unit_test(a_dark_maze_with_no_time_allows_for_every_dead_end),
        cmocka_unit_test(a_held_key_keeps_up_with_the_clock_when_frames_are_slow),
        cmocka_unit_test(a_centred_camera_tells_nothing_of_the_maze),
        cmocka_unit_test(a_held_key_runs_round_a_ring_until_another_turns_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
