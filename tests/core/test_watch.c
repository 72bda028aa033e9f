#include "support/check.h"

#include "base/random.h"
#include "watch/watch.h"

static void seek(mz_watch *watch, uint64_t step)
{
    assert_ok(mz_watch_seek(watch, step, NULL));
}

static uint64_t picture_of(const mz_watch *watch)
{
    uint64_t hash = mz_hash_add(mz_maze_hash(watch->maze), watch->steps * 2 + (watch->route != NULL));
    for (mz_cell cell = 0; cell < watch->maze->grid.cells; cell++)
        hash = mz_hash_add(hash, (uint64_t)watch->shown.sets[cell] << 8 | watch->shown.marks[cell]);
    return hash;
}

/* Steps to the end, then jumps about among the steps, and ends at the end. */
static void assert_winding_repeats_the_pictures(mz_watch *watch)
{
    enum { MOST = 300 };
    uint64_t pictures[MOST];
    uint32_t count = 0;
    for (; count < MOST && (count == 0 || !watch->done); count++) {
        seek(watch, count);
        assert_int_equal(watch->steps, count);
        pictures[count] = picture_of(watch);
    }
    seek(watch, MZ_LAST_STEP);
    mz_random random = mz_random_from(count);
    for (int jump = 0; jump < 30; jump++) {
        uint32_t step = mz_random_below(&random, count);
        seek(watch, step);
        assert_int_equal(picture_of(watch), pictures[step]);
    }
    seek(watch, MZ_LAST_STEP);
    assert_true(watch->done);
}

static void a_watched_generator_makes_the_same_maze(void **state)
{
    (void)state;
    for (size_t k = 0; maze_generator_name(k); k++)
        for (size_t i = 0; mz_grid_kind_at(i / 2); i++) {
            maze_recipe recipe = {.algorithm = maze_generator_name(k),
                                  .grid = mz_grid_kind_at(i / 2)->name,
                                  .width = 9,
                                  .height = 7,
                                  .seed = k + i,
                                  .braid = i % 2 ? 50 : 0,
                                  .shape = i % 2 ? maze_shape_name(0) : NULL};
            maze_map *maze = NULL;
            mz_watch *watch = NULL;
            assert_int_equal(mz_watch_generator(&recipe, &watch, NULL),
                             maze_generate(&recipe, NULL, &maze, NULL));
            if (!watch)
                continue;
            assert_winding_repeats_the_pictures(watch);
            assert_int_equal(mz_maze_hash(watch->maze), mz_maze_hash(maze));
            mz_watch_free(watch);
            maze_free(maze);
        }
}

static void a_watched_solver_finds_the_same_route(void **state)
{
    (void)state;
    for (size_t k = 0; maze_solver_name(k); k++)
        for (size_t g = 0; mz_grid_kind_at(g); g++) {
            maze_map *maze = generated("kruskal", mz_grid_kind_at(g)->name, 7, 6, k);
            maze_route *route = NULL;
            mz_watch *watch = NULL;
            assert_ok(maze_solve(maze, maze_solver_name(k), NULL, &route, NULL));
            assert_ok(mz_watch_solver(maze_solver_name(k), maze, &watch, NULL));
            maze_free(maze);
            assert_winding_repeats_the_pictures(watch);
            assert_int_equal(mz_route_length(watch->route), mz_route_length(route));
            assert_memory_equal(watch->route->ways, route->ways, maze_route_moves(route));
            mz_watch_free(watch);
            maze_route_free(route);
        }
}

static void the_larger_set_keeps_its_number(void **state)
{
    (void)state;
    enum { SIDE = 8, CELLS = SIDE * SIDE };
    for (size_t k = 0; k < 2; k++) {
        maze_recipe recipe = {
            .algorithm = k ? "kruskal" : "union-find", .grid = "square", .width = SIDE, .height = SIDE};
        mz_watch *watch = NULL;
        assert_ok(mz_watch_generator(&recipe, &watch, NULL));
        while (!watch->done) {
            uint32_t before[CELLS], sizes[CELLS + 1] = {0};
            for (mz_cell cell = 0; cell < CELLS; cell++)
                sizes[before[cell] = watch->shown.sets[cell]]++;
            seek(watch, watch->steps + 1);
            for (mz_cell cell = 0; cell < CELLS; cell++)
                assert_true(before[cell] == 0 || sizes[watch->shown.sets[cell]] >= sizes[before[cell]]);
        }
        mz_watch_free(watch);
    }
}

static void assert_race(const char *rows, const char *first, const char *second, mz_solver_race result)
{
    maze_map *maze = sketch(rows);
    mz_watch *a = NULL, *b = NULL;
    assert_ok(mz_watch_solver(first, maze, &a, NULL));
    assert_ok(mz_watch_solver(second, maze, &b, NULL));
    assert_int_equal(mz_solver_race_between(a, b), MZ_RACE_OPEN);
    seek(a, MZ_LAST_STEP);
    seek(b, MZ_LAST_STEP);
    assert_int_equal(mz_solver_race_between(a, b), result);
    mz_watch_free(a);
    mz_watch_free(b);
    maze_free(maze);
}

static void only_a_route_wins_a_race(void **state)
{
    (void)state;
    assert_race("S....E/....../......", "dfs", "bfs", MZ_FIRST_WINS);
    assert_race("S...E", "dfs", "dfs", MZ_DEAD_HEAT);
    assert_race("S..#E", "bfs", "dfs", MZ_NOBODY_WINS);
    assert_race("S..../...../..E../...../.....", "left-hand", "bfs", MZ_SECOND_WINS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_watched_generator_makes_the_same_maze),
        cmocka_unit_test(a_watched_solver_finds_the_same_route),
        cmocka_unit_test(the_larger_set_keeps_its_number),
        cmocka_unit_test(only_a_route_wins_a_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
