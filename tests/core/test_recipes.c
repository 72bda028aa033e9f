#include "support/check.h"
#include "support/oracle.h"

#include "generate/generator.h"
#include "generate/shape.h"
#include "recipe/recipe.h"
#include "solve/survey.h"

#include <stdio.h>

static maze_map *made_from(const maze_recipe *recipe)
{
    maze_map *maze = NULL;
    assert_ok(maze_generate(recipe, NULL, &maze, NULL));
    return maze;
}

static mz_census census_of(const maze_recipe *recipe)
{
    maze_map *maze = made_from(recipe);
    mz_census census = oracle_census(maze);
    maze_free(maze);
    return census;
}

static void braiding_removes_its_share_of_dead_ends(void **unused)
{
    (void)unused;
    maze_recipe recipe = maze_default_recipe();
    for (recipe.seed = 0; recipe.seed < 24; recipe.seed++) {
        recipe.grid = nth_grid(recipe.seed)->name;
        recipe.braid = 0;
        int before = (int)census_of(&recipe).dead_ends;
        recipe.braid = (int32_t)(recipe.seed / 4 * 20);
        int wanted = before - (before * recipe.braid + 50) / 100;
        /* Two corners of a triangle grid have only one neighbour. */
        assert_in_range(census_of(&recipe).dead_ends + 1, wanted, wanted + (recipe.seed % 4 == 2 ? 3 : 1));
    }
}

static void difficulty_orders_the_candidates(void **unused)
{
    (void)unused;
    maze_recipe recipe = maze_default_recipe();
    for (recipe.seed = 0; recipe.seed < 8; recipe.seed++) {
        recipe.grid = nth_grid(recipe.seed)->name;
        uint32_t ratings[MAZE_HARD + 1];
        for (int difficulty = MAZE_EASY; difficulty <= MAZE_HARD; difficulty++) {
            recipe.difficulty = (maze_difficulty)difficulty;
            maze_map *maze = made_from(&recipe);
            maze_route *route = NULL;
            assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
            assert_ok(mz_score_side_passages(maze, route, NULL, &ratings[difficulty]));
            maze_route_free(route);
            maze_free(maze);
        }
        assert_true(ratings[MAZE_EASY] < ratings[MAZE_MEDIUM] && ratings[MAZE_MEDIUM] < ratings[MAZE_HARD]);
    }
}

static void scattered_parts_are_kept_and_bridged(void **unused)
{
    (void)unused;
    enum { SIDE = 24 };
    uint8_t pixels[SIDE * SIDE];
    const maze_picture picture = {pixels, SIDE, SIDE, SIDE};
    maze_recipe recipe = maze_default_recipe();
    recipe.mask = &picture;
    recipe.width = recipe.height = SIDE;
    for (recipe.seed = 0; recipe.seed < 40; recipe.seed++) {
        mz_random random = mz_random_from(recipe.seed);
        for (size_t i = 0; i < sizeof pixels; i++)
            pixels[i] = i == 0 || i == sizeof pixels - 1 || mz_random_below(&random, 9) == 0 ? 0 : 255;
        recipe.grid = nth_grid(recipe.seed)->name;
        recipe.height = recipe.seed % 4 == 3 ? SIDE * 3 / 4 : SIDE;
        maze_map *maze = made_from(&recipe);
        mz_census census = oracle_census(maze);
        assert_int_equal(census.regions, 1);
        assert_true(census.cells < maze->grid.cells / 2);
        assert_string_equal(maze_id(maze), "");
        for (mz_cell cell = 0; mz_is_square(&maze->grid) && cell < maze->grid.cells; cell++)
            assert_true(pixels[cell] != 0 || mz_is_floor(maze, cell));
        maze_free(maze);
    }
    memset(pixels, 255, sizeof pixels);
    maze_map *maze = NULL;
    assert_int_equal(maze_generate(&recipe, NULL, &maze, NULL), MAZE_EMPTY_SHAPE);
}

static maze_recipe any_recipe(mz_random *random)
{
    size_t generators = 0;
    while (maze_generator_name(generators))
        generators++;
    const mz_generator_kind *kind = mz_generator_kind_at(mz_random_below(random, (uint32_t)generators));
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = kind->name;
    recipe.grid = mz_grid_name_at(kind->squares_only ? 0 : mz_random_below(random, 4));
    recipe.width = 6 + (int32_t)mz_random_below(random, 6);
    recipe.height = 6 + (int32_t)mz_random_below(random, 6);
    recipe.seed = mz_random_next(random);
    recipe.seed >>= mz_random_below(random, 64);
    recipe.blocks = recipe.grid[0] == 's' && mz_random_below(random, 2);
    recipe.braid = mz_max(0, (int)mz_random_below(random, 201) - 100);
    recipe.difficulty = (maze_difficulty)mz_random_below(random, 4);
    recipe.shape = maze_shape_name(mz_random_below(random, 12));
    recipe.dark = mz_random_below(random, 3) == 0;
    recipe.cheeses = mz_random_below(random, 3) == 0 ? 2 + (int32_t)mz_random_below(random, 7) : 0;
    return recipe;
}

static void an_id_gives_its_maze_back(void **unused)
{
    (void)unused;
    mz_random random = mz_random_from(7);
    int typos_missed = 0;
    for (int round = 0; round < 300; round++) {
        maze_recipe recipe = any_recipe(&random), read;
        maze_map *maze = made_from(&recipe);
        static const char *const labels[] = {" ", "ID ", " ID: "};
        char typed[MZ_ID_SIZE + 8];
        snprintf(typed, sizeof typed, "%s%s\n", labels[round % 3], maze_id(maze));
        for (char *c = typed; round % 2 && *c; c++)
            *c = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        assert_ok(maze_recipe_from_id(typed, &read, NULL));
        maze_map *again = made_from(&read);
        assert_int_equal(mz_maze_hash(again), mz_maze_hash(maze));
        char *digit = strchr(typed, '-') + 1;
        *digit = *digit == '7' ? '8' : '7';
        typos_missed += maze_recipe_from_id(typed, &read, NULL) == MAZE_OK;
        maze_free(maze);
        maze_free(again);
    }
    assert_in_range(typos_missed, 0, 300 / 16);
    static const char *const nonsense[] = {
        "", "I", "ID", "S", "SK", "SK20", "SK20-", "?K20-12", "SK99999999999-12", "SK20-12--"};
    maze_recipe read;
    for (size_t i = 0; i < MZ_COUNT(nonsense); i++)
        assert_int_equal(maze_recipe_from_id(nonsense[i], &read, NULL), MAZE_BAD_ID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(braiding_removes_its_share_of_dead_ends),
        cmocka_unit_test(difficulty_orders_the_candidates),
        cmocka_unit_test(scattered_parts_are_kept_and_bridged),
        cmocka_unit_test(an_id_gives_its_maze_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
