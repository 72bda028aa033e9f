#include "base/sets.h"
#include "generate/generator.h"
#include "generate/shuffle.h"
#include "recipe/recipe.h"
#include "support/oracle.h"

#include <maze/generate.h>

static mz_generator *begin(const mz_generator_kind *kind, int width, int height, uint64_t seed,
                           maze_map **maze)
{
    mz_generator *generator = NULL;
    assert_ok(mz_maze_create(&mz_square_grid, width, height, false, maze, NULL));
    assert_ok(mz_place_ends(*maze, NULL));
    assert_ok(mz_generator_create(kind, *maze, seed, &generator, NULL));
    return generator;
}

static void assert_spanning(const maze_map *maze, const char *algorithm)
{
    mz_census census = oracle_census(maze);
    assert_true(oracle_moves(maze) > 0);
    assert_int_equal(census.loops, 0);
    assert_true(census.regions == 1 || strcmp(algorithm, "union-find") == 0);
}

static void every_maze_is_a_solvable_forest(void **state)
{
    (void)state;
    for (size_t k = 0; maze_generator_name(k); k++)
        for (int seed = 1; seed < 170; seed++) {
            int width = 1 + seed % 13, height = 1 + seed / 13;
            maze_map *maze = generated(maze_generator_name(k), "square", width, height, (uint64_t)seed);
            assert_int_equal(maze->start, 0);
            assert_int_equal(mz_first_exit(maze), width * height - 1);
            assert_true(oracle_moves(maze) >= width + height - 2);
            assert_spanning(maze, maze_generator_name(k));
            maze_free(maze);
        }
}

static void every_grid_and_shape_gets_a_spanning_tree(void **state)
{
    (void)state;
    for (size_t k = 0; maze_generator_name(k); k++)
        for (size_t g = 0; mz_grid_kind_at(g); g++)
            for (size_t trial = 0; trial < 21; trial++) {
                maze_recipe recipe = maze_default_recipe();
                recipe.algorithm = maze_generator_name(k);
                recipe.grid = mz_grid_kind_at(g)->name;
                recipe.shape = maze_shape_name(trial % 7);
                recipe.width = 5 + (int)trial;
                recipe.height = 4 + (int)trial % 6;
                recipe.seed = trial;
                maze_map *maze = NULL;
                bool suits = !mz_generator_kind_at(k)->squares_only || mz_grid_kind_at(g) == &mz_square_grid;
                assert_int_equal(maze_generate(&recipe, NULL, &maze, NULL),
                                 suits ? MAZE_OK : MAZE_SQUARES_ONLY);
                if (suits)
                    assert_spanning(maze, recipe.algorithm);
                maze_free(maze);
            }
}

/* Returns the maze's hash, having checked what a watcher sees on the way. */
static uint64_t watch(const maze_recipe *recipe, uint32_t steps)
{
    uint8_t marks[ORACLE_CELLS];
    uint32_t sets[ORACLE_CELLS];
    mz_algorithm_marks shown = {.marks = marks, .sets = sets};
    maze_map *maze = NULL;
    mz_generator *generator = NULL;
    assert_ok(mz_lay_out(recipe, NULL, &maze, NULL));
    assert_ok(mz_generator_create(mz_generator_kind_named(recipe->algorithm), maze, recipe->seed, &generator,
                                  NULL));
    while (!generator->done) {
        double before = mz_generator_progress(generator);
        assert_ok(mz_generator_advance(generator, steps));
        assert_true(mz_generator_progress(generator) >= before && mz_generator_progress(generator) <= 1);
        mz_generator_show(generator, &shown);
        assert_int_equal(shown.counts[MZ_CURRENT] == 0, generator->done);
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
            assert_true(mz_is_inside(maze, cell) || marks[cell] == MZ_UNTOUCHED);
    }
    assert_int_equal(shown.counts[MZ_FRONTIER] + shown.counts[MZ_ON_PATH], 0);
    uint64_t hash = mz_maze_hash(maze);
    mz_generator_free(generator);
    maze_free(maze);
    return hash;
}

static void every_step_count_gives_the_same_maze(void **state)
{
    (void)state;
    for (size_t k = 0; maze_generator_name(k); k++)
        for (size_t trial = 0; trial < (mz_generator_kind_at(k)->squares_only ? 2 : 8); trial++) {
            maze_recipe recipe = maze_default_recipe();
            recipe.algorithm = maze_generator_name(k);
            recipe.grid = mz_grid_kind_at(trial / 2)->name;
            recipe.shape = trial % 2 ? "cat" : NULL;
            recipe.height = 9;
            maze_map *whole = NULL;
            assert_ok(maze_generate(&recipe, NULL, &whole, NULL));
            for (uint32_t steps = 1; steps < 3000; steps = 6 * steps + 1)
                assert_true(watch(&recipe, steps) == mz_maze_hash(whole));
            recipe.seed++;
            assert_true(watch(&recipe, UINT32_MAX) != mz_maze_hash(whole));
            maze_free(whole);
        }
}

/* Does plainly what kruskal.c promises of a maze of several bands. */
static void kruskal_in_bands_is_plain_kruskal(void **state)
{
    (void)state;
    enum { BAND = 1 << 18, BANDS = 3, BATCH = 1024 };
    for (size_t g = 0; mz_grid_kind_at(g); g++) {
        maze_map *maze = generated("kruskal", mz_grid_kind_at(g)->name, 1100, 520, g);
        const mz_grid *grid = &maze->grid;
        assert_int_equal((grid->cells + BAND - 1) / BAND, BANDS);
        uint32_t per_cell = (uint32_t)grid->kind->edges_per_cell, band_edges = BAND * per_cell;
        int32_t *sets = mz_allocate(grid->cells, sizeof *sets);
        mz_random random = mz_random_from(g);
        mz_shuffle orders[BANDS];
        for (int band = 0; band < BANDS; band++)
            orders[band] = mz_shuffle_make(band_edges, &random);
        for (uint32_t i = 0; i < (orders[0].mask + 1) * BANDS; i++) {
            uint32_t band = i / BATCH % BANDS;
            uint32_t drawn = mz_shuffled(&orders[band], i / BATCH / BANDS * BATCH + i % BATCH);
            uint32_t edge = band * band_edges + drawn, cell = edge / per_cell;
            mz_link links[MZ_MAX_WAYS];
            int ways = drawn < band_edges && cell < grid->cells ? mz_links(grid, cell, links) : 0;
            for (int way = 0; way < ways; way++)
                if (links[way].edge == edge && links[way].to != MZ_NO_CELL)
                    assert_int_equal(mz_link_open(maze, links[way]), mz_sets_join(sets, cell, links[way].to));
        }
        mz_release(sets);
        maze_free(maze);
    }
}

static void union_find_stops_at_the_step_that_joins_the_ends(void **state)
{
    (void)state;
    int with_pockets = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        maze_map *maze = NULL;
        mz_generator *generator = begin(mz_generator_kind_named("union-find"), 7, 6, seed, &maze);
        assert_int_equal(oracle_census(maze).regions, 42);
        while (!generator->done) {
            assert_int_equal(oracle_moves(maze), -1);
            assert_ok(mz_generator_advance(generator, 1));
        }
        assert_true(oracle_moves(maze) > 0);
        with_pockets += oracle_census(maze).regions > 1;
        mz_generator_free(generator);
        maze_free(maze);
    }
    assert_true(with_pockets > 20);
}

static bool cancel(void *context, double done)
{
    (void)context;
    return done < 0;
}

static void failures_give_no_maze(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    maze_map *maze = NULL;
    assert_int_equal(maze_generate(&recipe, &(maze_monitor){cancel, NULL}, &maze, NULL), MAZE_CANCELLED);
    recipe.width = MZ_MAX_SIDE + 1;
    assert_int_equal(maze_generate(&recipe, NULL, &maze, NULL), MAZE_TOO_LARGE);
    recipe.width = -1;
    assert_int_equal(maze_generate(&recipe, NULL, &maze, NULL), MAZE_TOO_SMALL);
    recipe.width = 20;
    recipe.algorithm = "guesswork";
    assert_int_equal(maze_generate(&recipe, NULL, &maze, NULL), MAZE_UNKNOWN_NAME);
    assert_null(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_is_a_solvable_forest),
        cmocka_unit_test(every_grid_and_shape_gets_a_spanning_tree),
        cmocka_unit_test(every_step_count_gives_the_same_maze),
        cmocka_unit_test(kruskal_in_bands_is_plain_kruskal),
        cmocka_unit_test(union_find_stops_at_the_step_that_joins_the_ends),
        cmocka_unit_test(failures_give_no_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
