#include "play/game.h"
#include "support/oracle.h"

#include <maze/generate.h>

static maze_route *solved(const maze_map *maze, const char *solver)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, solver, NULL, &route, NULL));
    return route;
}

static bool follows_walls(const char *solver)
{
    return strstr(solver, "-hand") != NULL;
}

static bool finds_shortest(const char *solver)
{
    return strstr("bfs astar bidirectional", solver) != NULL;
}

static mz_cell any_floor(const maze_map *maze, mz_random *random)
{
    for (;;) {
        mz_cell cell = mz_random_below(random, maze->grid.cells);
        if (mz_is_floor(maze, cell))
            return cell;
    }
}

static void strew(maze_map *maze, mz_random *random, mz_item_kind kind, uint32_t value)
{
    mz_cell cell = any_floor(maze, random);
    if (cell != maze->start && !mz_fixture_at(maze, cell))
        assert_ok(mz_item_put(maze, (mz_item){cell, (uint16_t)kind, (uint16_t)value}, NULL));
}

/* On each grid in turn, perhaps shaped, with the start anywhere. */
static maze_map *carved(uint64_t seed, int braid)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.grid = nth_grid(seed)->name;
    recipe.width = 16;
    recipe.height = strcmp(recipe.grid, "circle") == 0 ? 9 : 13;
    recipe.seed = seed;
    recipe.braid = braid;
    recipe.shape = seed % 3 ? NULL : maze_shape_name(0);
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    mz_random random = mz_random_from(seed);
    maze->start = any_floor(maze, &random);
    return maze;
}

/* Scattered, braided or an open room, now and then with a crowd of exits. */
static maze_map *varied(uint64_t seed)
{
    if (seed % 2)
        return scattered_on(nth_grid(seed / 2 % (grid_count() + 1)), seed / 2);
    mz_random random = mz_random_from(~seed);
    maze_map *maze = carved(seed / 2, (int)mz_random_below(&random, 101));
    if (seed % 5 == 0)
        memset(maze->walls, 0, mz_words(mz_edge_count(&maze->grid)) * sizeof(mz_word));
    for (int i = 0; seed % 7 == 0 && i < 20; i++)
        strew(maze, &random, MZ_EXIT, 0);
    return maze;
}

static void assert_replays_to_a_win(const maze_map *maze, const maze_route *route)
{
    mz_game *game = NULL;
    assert_ok(mz_game_create(maze, MZ_UNTIMED, mz_route_length(route), &game, NULL));
    assert_int_equal(route->cells.items[0], maze->start);
    for (size_t i = 0; i < maze_route_moves(route); i++) {
        assert_true(mz_game_move(game, route->ways[i]) & MZ_MOVED);
        assert_int_equal(mz_game_cell(game), route->cells.items[i + 1]);
    }
    assert_true(mz_game_is_won(game));
    mz_game_free(game);
}

static void assert_never_returns(const maze_route *route)
{
    bool seen[ORACLE_CELLS] = {false};
    for (size_t i = 0; i < route->cells.count; i++) {
        assert_false(seen[route->cells.items[i]]);
        seen[route->cells.items[i]] = true;
    }
}

static void solvers_agree_with_the_oracle(void **state)
{
    (void)state;
    int unsolvable = 0, given_up = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        maze_map *maze = varied(seed);
        int moves = oracle_moves(maze);
        unsolvable += moves < 0;
        for (size_t k = 0; maze_solver_name(k); k++) {
            const char *name = maze_solver_name(k);
            maze_route *route = solved(maze, name);
            if (follows_walls(name) && route->verdict != MAZE_FOUND) {
                assert_int_equal(maze_route_verdict(route), MAZE_GAVE_UP);
                given_up += moves >= 0;
            } else {
                assert_int_equal(maze_route_verdict(route), moves < 0 ? MAZE_NO_WAY : MAZE_FOUND);
            }
            if (route->verdict == MAZE_FOUND)
                assert_replays_to_a_win(maze, route);
            if (finds_shortest(name))
                assert_int_equal(mz_route_length(route), moves);
            assert_never_returns(route);
            maze_route_free(route);
        }
        maze_free(maze);
    }
    assert_in_range(unsolvable, 50, 500);
    assert_in_range(given_up, 50, 1000);
}

static void every_solver_finds_the_one_route_of_a_perfect_maze(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 120; seed++) {
        maze_map *maze = carved(seed, 0);
        int moves = oracle_moves(maze);
        for (size_t k = 0; maze_solver_name(k); k++) {
            maze_route *route = solved(maze, maze_solver_name(k));
            assert_int_equal(mz_route_length(route), moves);
            maze_route_free(route);
        }
        maze_free(maze);
    }
}

static void astar_is_as_short_as_bfs_with_mechanics_and_the_plain_refuse(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 600; seed++) {
        mz_random random = mz_random_from(seed + 1000);
        maze_map *maze = carved(seed, 100);
        for (uint32_t i = 0, portals = mz_random_below(&random, 14); i < portals; i++)
            strew(maze, &random, MZ_PORTAL, i / 2);
        for (uint32_t i = 0; i < 2; i++) {
            strew(maze, &random, MZ_KEY, i);
            strew(maze, &random, MZ_DOOR, i);
            strew(maze, &random, MZ_ONE_WAY, i);
            strew(maze, &random, MZ_EXIT, 0);
        }
        maze->details.gather = seed % 5 < 2;
        maze_route *expected = solved(maze, "bfs"), *route = solved(maze, "astar");
        assert_int_equal(mz_route_length(route), mz_route_length(expected));
        if (route->verdict == MAZE_FOUND)
            assert_replays_to_a_win(maze, route);
        maze_route_free(expected);
        maze_route_free(route);
        for (size_t k = 0; maze_solver_name(k); k++)
            if (mz_solver_kind_at(k)->plain_only)
                assert_int_equal(maze_solve(maze, maze_solver_name(k), NULL, &route, NULL), MAZE_PLAIN_ONLY);
        maze_free(maze);
    }
}

static void bad_ends_are_errors_that_say_so(void **state)
{
    (void)state;
    maze_map *maze = sketch("S#.");
    maze_error error;
    maze_route *route = NULL;
    assert_int_equal(maze_set_ends(maze, NULL, &(maze_xy){1, 0}, &error), MAZE_IN_WALL);
    assert_string_equal(error.text, "1,0");
    assert_int_equal(maze_set_ends(maze, &(maze_xy){0, -1}, NULL, &error), MAZE_OFF_GRID);
    assert_string_equal(error.text, "0,-1");
    for (size_t k = 0; maze_solver_name(k); k++)
        assert_int_equal(maze_solve(maze, maze_solver_name(k), NULL, &route, NULL), MAZE_NO_EXIT);
    maze_free(maze);
}

static void assert_same_in_steps(const maze_map *maze, const char *name, uint32_t steps)
{
    uint8_t marks[ORACLE_CELLS];
    uint32_t sets[ORACLE_CELLS];
    mz_algorithm_marks shown = {.marks = marks, .sets = sets};
    mz_solver *solver = NULL;
    assert_ok(mz_solver_create(name, maze, NULL, &solver, NULL));
    while (!solver->done) {
        assert_ok(mz_solver_advance(solver, steps));
        mz_solver_show(solver, &shown);
    }
    maze_route *stepped = mz_solver_route(solver, NULL), *whole = solved(maze, name);
    assert_int_equal(mz_route_length(stepped), mz_route_length(whole));
    for (size_t i = 0; i < whole->cells.count; i++)
        assert_int_equal(stepped->cells.items[i], whole->cells.items[i]);
    maze_route_free(stepped);
    maze_route_free(whole);
    mz_solver_free(solver);
}

static void every_step_count_gives_the_same_route(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        maze_map *maze = varied(seed);
        for (size_t k = 0; maze_solver_name(k); k++)
            for (uint32_t steps = 1; steps < 100; steps = 3 * steps + 1)
                assert_same_in_steps(maze, maze_solver_name(k), steps);
        maze_free(maze);
    }
}

static void census_and_side_passages_agree_with_the_oracle(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 500; seed++) {
        maze_map *maze = seed % 7 ? scattered(seed) : generated("kruskal", "square", 15, 12, seed);
        mz_census census, expected = oracle_census(maze);
        assert_ok(mz_take_census(maze, NULL, &census));
        assert_memory_equal(&census, &expected, sizeof census);
        maze_route *route = solved(maze, NULL);
        uint32_t rating = 0;
        assert_ok(mz_score_side_passages(maze, route, NULL, &rating));
        assert_int_equal(rating, oracle_side_passages(maze, route));
        maze_route_free(route);
        maze_free(maze);
    }
}

static void a_search_begins_where_the_mouse_stands(void **state)
{
    (void)state;
    maze_map *maze = sketch("S#..E");
    for (size_t k = 0; maze_solver_name(k); k++) {
        maze_route *route = NULL;
        assert_ok(mz_solve_from(maze, maze_solver_name(k), &(mz_world){.mouse = 2}, NULL, &route, NULL));
        assert_int_equal(mz_route_length(route), 2);
        maze_route_free(route);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solvers_agree_with_the_oracle),
        cmocka_unit_test(every_solver_finds_the_one_route_of_a_perfect_maze),
        cmocka_unit_test(astar_is_as_short_as_bfs_with_mechanics_and_the_plain_refuse),
        cmocka_unit_test(bad_ends_are_errors_that_say_so),
        cmocka_unit_test(every_step_count_gives_the_same_route),
        cmocka_unit_test(census_and_side_passages_agree_with_the_oracle),
        cmocka_unit_test(a_search_begins_where_the_mouse_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
