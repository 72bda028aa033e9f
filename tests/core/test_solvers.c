#include "support/oracle.h"

static maze_route *solved(const maze_map *maze, const char *solver)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, solver, NULL, &route, NULL));
    return route;
}

static void assert_walkable(const maze_map *maze, const maze_route *route)
{
    size_t moves = maze_route_moves(route);
    assert_int_equal(route->cells.items[0], maze->start);
    for (size_t i = 0; i < moves; i++) {
        assert_true(maze_is_open(maze, maze_route_place(route, i), maze_route_place(route, i + 1)));
        assert_int_equal(route->ways[i],
                         mz_way_to(&maze->grid, route->cells.items[i], route->cells.items[i + 1]));
        assert_null(mz_item_at(maze, route->cells.items[i]));
    }
    assert_non_null(mz_item_at(maze, route->cells.items[moves]));
}

static void solvers_agree_with_the_oracle(void **state)
{
    (void)state;
    int unsolvable = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        maze_map *maze = scattered(seed);
        int moves = oracle_moves(maze);
        unsolvable += moves < 0;
        for (size_t k = 0; maze_solver_name(k); k++) {
            maze_route *route = solved(maze, maze_solver_name(k));
            assert_int_equal(maze_route_verdict(route), moves < 0 ? MAZE_NO_WAY : MAZE_FOUND);
            if (moves >= 0)
                assert_walkable(maze, route);
            if (strcmp(maze_solver_name(k), "bfs") == 0)
                assert_int_equal(mz_route_length(route), moves);
            maze_route_free(route);
        }
        maze_free(maze);
    }
    assert_in_range(unsolvable, 100, 900);
}

static void assert_same_in_steps(const maze_map *maze, const char *name, uint32_t steps)
{
    uint8_t marks[ORACLE_CELLS];
    uint32_t sets[ORACLE_CELLS];
    mz_insight insight = {.marks = marks, .sets = sets};
    mz_solver *solver = NULL;
    assert_ok(mz_solver_create(name, maze, MZ_NO_STATE, &solver, NULL));
    while (!solver->done) {
        assert_ok(mz_solver_advance(solver, steps));
        mz_solver_show(solver, &insight);
    }
    maze_route *stepped = mz_solver_route(solver), *whole = solved(maze, name);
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
    for (uint64_t seed = 0; seed < 150; seed++) {
        maze_map *maze = scattered(seed);
        for (size_t k = 0; maze_solver_name(k); k++)
            for (uint32_t steps = 1; steps < 100; steps = 3 * steps + 1)
                assert_same_in_steps(maze, maze_solver_name(k), steps);
        maze_free(maze);
    }
}

static void census_and_rating_agree_with_the_oracle(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 500; seed++) {
        maze_map *maze = seed % 7 ? scattered(seed) : generated("kruskal", "square", 15, 12, seed);
        mz_census census, expected = oracle_census(maze);
        assert_ok(mz_take_census(maze, NULL, &census));
        assert_memory_equal(&census, &expected, sizeof census);
        maze_route *route = solved(maze, NULL);
        uint32_t rating = 0;
        assert_ok(mz_rate(maze, route, NULL, &rating));
        assert_int_equal(rating, oracle_rating(maze, route));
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
        assert_ok(mz_solve_from(maze, maze_solver_name(k), 2, NULL, &route, NULL));
        assert_int_equal(mz_route_length(route), 2);
        maze_route_free(route);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solvers_agree_with_the_oracle),
        cmocka_unit_test(every_step_count_gives_the_same_route),
        cmocka_unit_test(census_and_rating_agree_with_the_oracle),
        cmocka_unit_test(a_search_begins_where_the_mouse_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
