/* Recipes with bridges, chosen ends or a puzzle, checked by a search that asks only maze_is_open(). */
#include "frontend/routes.h"
#include "recipe/recipe.h"
#include "support/check.h"

enum { MOST_CELLS = 1024, UNREACHED = -1 };

typedef struct graph {
    int count[MOST_CELLS];
    mz_cell next[MOST_CELLS][MZ_MAX_WAYS];
    int places, passages, dead_ends; /* a bridge is no place */
} graph;

static bool is_bridge(const maze_map *maze, maze_xy at)
{
    const mz_item *ground = mz_item_at(maze, mz_cell_of(&maze->grid, at.x, at.y), MZ_GROUND);
    return ground && ground->kind == MZ_BRIDGE;
}

static const graph *graph_of(const maze_map *maze)
{
    static graph made;
    made = (graph){0};
    assert_in_range(maze->grid.cells, 2, MOST_CELLS);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        maze_xy from = mz_xy_of(&maze->grid, cell);
        if (!mz_is_floor(maze, cell) || is_bridge(maze, from))
            continue;
        mz_link links[MZ_MAX_WAYS];
        for (int way = mz_links(&maze->grid, cell, links) - 1; way >= 0; way--) {
            maze_xy to = links[way].to == MZ_NO_CELL ? from : mz_xy_of(&maze->grid, links[way].to);
            if (!maze_is_open(maze, from, to))
                continue;
            if (is_bridge(maze, to))
                to = (maze_xy){2 * to.x - from.x, 2 * to.y - from.y};
            assert_false(is_bridge(maze, to));
            made.next[cell][made.count[cell]++] = mz_cell_of(&maze->grid, to.x, to.y);
        }
        made.places++;
        made.passages += made.count[cell];
        made.dead_ends += made.count[cell] == 1;
    }
    made.passages /= 2;
    return &made;
}

/* Returns the moves to the farthest place. */
static int reach_from(const graph *maze, mz_cell from, int *reached)
{
    int moves[MOST_CELLS];
    mz_cell queue[MOST_CELLS] = {from};
    for (int i = 0; i < MOST_CELLS; i++)
        moves[i] = UNREACHED;
    moves[from] = 0;
    *reached = 1;
    for (int i = 0; i < *reached; i++)
        for (int k = 0; k < maze->count[queue[i]]; k++) {
            mz_cell to = maze->next[queue[i]][k];
            if (moves[to] == UNREACHED) {
                moves[to] = moves[queue[i]] + 1;
                queue[(*reached)++] = to;
            }
        }
    return moves[queue[*reached - 1]];
}

static int par_of(const maze_map *maze)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    int moves = mz_route_length(route);
    maze_route_free(route);
    return moves;
}

/* Also checks that its ID gives it again. */
static maze_map *made_from(const maze_recipe *recipe)
{
    maze_map *maze = NULL, *again = NULL;
    maze_recipe read;
    assert_ok(maze_generate(recipe, NULL, &maze, NULL));
    assert_ok(maze_recipe_from_id(maze_id(maze), &read, NULL));
    assert_ok(maze_generate(&read, NULL, &again, NULL));
    assert_true(mz_maze_hash(again) == mz_maze_hash(maze));
    assert_string_equal(maze_id(again), maze_id(maze));
    maze_free(again);
    return maze;
}

static maze_recipe varied(uint64_t seed)
{
    size_t generators = 1;
    while (maze_generator_name(generators))
        generators++;
    mz_random random = mz_random_from(seed);
    maze_recipe recipe = maze_default_recipe();
    recipe.seed = seed;
    recipe.algorithm = maze_generator_name(seed % generators);
    recipe.shape = maze_shape_name(mz_random_below(&random, 12));
    recipe.width = (recipe.shape ? 7 : 2) + (int32_t)mz_random_below(&random, 8);
    recipe.height = (recipe.shape ? 7 : 2) + (int32_t)mz_random_below(&random, 8);
    recipe.blocks = mz_random_below(&random, 4) == 0;
    recipe.difficulty = mz_random_below(&random, 8) == 0 ? MAZE_HARD : MAZE_ANY_DIFFICULTY;
    return recipe;
}

static void a_weave_is_perfect_until_it_is_braided(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 280; seed++) {
        maze_recipe recipe = varied(seed);
        recipe.weave = seed % 3 ? 100 : 30;
        recipe.braid = seed % 5 ? 0 : 50;
        recipe.cheeses = seed % 9 || recipe.width * recipe.height < 20 ? 0 : 3;
        maze_map *maze = made_from(&recipe);
        const graph *crossed = graph_of(maze);
        int reached = 0;
        reach_from(crossed, maze->start, &reached);
        assert_int_equal(reached, crossed->places);
        assert_true(recipe.braid > 0 || crossed->passages == crossed->places - 1);
        assert_true(par_of(maze) > 0);
        assert_int_equal(mz_items_of_kind(maze, MZ_EXIT), mz_max(1, recipe.cheeses));
        assert_true(recipe.shape || mz_is_puzzle(maze) == (recipe.width > 2 && recipe.height > 2));
        mz_census census;
        assert_ok(mz_take_census(maze, NULL, &census));
        assert_int_equal(census.regions, 1);
        assert_int_equal(census.loops, crossed->passages + 1 - crossed->places);
        assert_int_equal(census.dead_ends, crossed->dead_ends);
        maze_free(maze);
    }
}

static void a_higher_weave_has_more_bridges(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    size_t before = 0;
    for (recipe.weave = 5; recipe.weave <= 100; recipe.weave += 5) {
        maze_map *maze = made_from(&recipe);
        assert_true(mz_items_of_kind(maze, MZ_BRIDGE) > before);
        before = mz_items_of_kind(maze, MZ_BRIDGE);
        maze_free(maze);
    }
}

static void a_large_weave_leaves_room_for_its_cheeses(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = 500;
    recipe.weave = 100;
    recipe.cheeses = 6;
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    assert_int_equal(mz_items_of_kind(maze, MZ_BRIDGE), MZ_MAX_ITEMS - MZ_MAX_CHEESES);
    assert_int_equal(mz_items_of_kind(maze, MZ_EXIT), 6);
    maze_free(maze);
}

static void no_two_cells_are_farther_apart_than_the_farthest(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 280; seed++) {
        maze_recipe recipe = varied(seed);
        if (!recipe.blocks && mz_generator_suits(recipe.algorithm, nth_grid(seed / 3)->name))
            recipe.grid = nth_grid(seed / 3)->name;
        recipe.weave = seed % 5 < 2 && mz_grid_facts_of(recipe.grid).takes_bridges ? 60 : 0;
        recipe.braid = (int32_t)(seed % 3 * 50);
        recipe.farthest = true;
        maze_map *maze = made_from(&recipe);
        const graph *crossed = graph_of(maze);
        int longest = 0, reached = 0;
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
            longest = mz_max(longest, reach_from(crossed, cell, &reached));
        assert_int_equal(par_of(maze), longest);
        maze_free(maze);
    }
}

static void given_ends_stay_where_they_are_put(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 280; seed++) {
        maze_recipe recipe = varied(seed);
        mz_random random = mz_random_from(~seed);
        recipe.shape = NULL;
        recipe.weave = seed % 5 < 2 ? 100 : 0;
        recipe.start_given = seed % 3 != 0;
        recipe.exit_given = seed % 3 != 1;
        recipe.farthest = seed % 3 != 2 && mz_random_below(&random, 2);
        uint32_t cells = (uint32_t)(recipe.width * recipe.height), first = mz_random_below(&random, cells);
        const uint32_t chosen[] = {first, (first + 1 + mz_random_below(&random, cells - 1)) % cells};
        for (int i = 0; i < 2; i++) {
            maze_xy cell = {(int32_t)chosen[i] % recipe.width, (int32_t)chosen[i] / recipe.width};
            *(i ? &recipe.exit : &recipe.start) =
                recipe.blocks ? (maze_xy){2 * cell.x + 1, 2 * cell.y + 1} : cell;
        }
        maze_map *maze = made_from(&recipe);
        maze_xy start = {0}, exit = {0};
        assert_true(maze_start(maze, &start) && maze_exit(maze, 0, &exit));
        assert_true(!recipe.start_given || (start.x == recipe.start.x && start.y == recipe.start.y));
        assert_true(!recipe.exit_given || (exit.x == recipe.exit.x && exit.y == recipe.exit.y));
        assert_true(par_of(maze) > 0);
        int reached = 0;
        if (recipe.farthest)
            assert_int_equal(
                par_of(maze),
                reach_from(graph_of(maze), recipe.start_given ? maze->start : mz_first_exit(maze), &reached));
        maze_free(maze);
    }
}

static void a_puzzle_has_an_id_and_ignores_the_generator(void **state)
{
    (void)state;
    for (size_t i = 0; mz_puzzle_kind_name(i); i++) {
        const maze_recipe recipe = {.grid = "square",
                                    .puzzle = mz_puzzle_kind_name(i),
                                    .width = 7,
                                    .height = 6,
                                    .seed = i,
                                    .difficulty = i == 0 ? MAZE_ANY_DIFFICULTY : MAZE_EASY};
        char id[MZ_ID_SIZE];
        maze_recipe read;
        mz_write_id(&recipe, id);
        assert_ok(maze_recipe_from_id(id, &read, NULL));
        assert_string_equal(read.puzzle, recipe.puzzle);
        assert_null(read.shape);
        if (i > 0) /* the rest take time, and have tests of their own */
            continue;
        maze_map *maze = made_from(&recipe);
        assert_true(mz_is_puzzle(maze));
        assert_memory_equal(maze_id(maze), "SZ7X6-", 6);
        maze_free(maze);
    }
}

static void the_longest_id_fits(void **state)
{
    (void)state;
    const maze_recipe recipe = {.algorithm = "wilson",
                                .grid = "square",
                                .width = 8192,
                                .height = 8191,
                                .seed = UINT64_MAX,
                                .blocks = true,
                                .braid = 100,
                                .difficulty = MAZE_HARD,
                                .shape = "diamond",
                                .cheeses = 8,
                                .dark = true,
                                .weave = 100,
                                .farthest = true,
                                .start_given = true,
                                .exit_given = true,
                                .start = {16383, 16381},
                                .exit = {16381, 16379}};
    char id[MZ_ID_SIZE];
    maze_recipe read;
    mz_write_id(&recipe, id);
    assert_ok(maze_recipe_from_id(id, &read, NULL));
    assert_string_equal(read.shape, "diamond");
    assert_int_equal(read.exit.y, 16379);
}

static void what_cannot_work_is_refused_by_name(void **state)
{
    (void)state;
    const struct {
        maze_recipe recipe;
        maze_status status;
        const char *text;
    } cases[] = {{{.grid = "hex", .weave = 1}, MAZE_SQUARES_ONLY, "weave"},
                 {{.weave = 101}, MAZE_BAD_VALUE, "weave"},
                 {{.weave = 1, .width = 4097}, MAZE_TOO_COMPLEX, ""},
                 {{.start_given = true, .start = {9, 0}}, MAZE_OFF_GRID, "9,0"},
                 {{.exit_given = true, .exit = {0, -1}, .blocks = true}, MAZE_OFF_GRID, "0,-1"},
                 {{.exit_given = true, .exit = {2, 2}, .blocks = true}, MAZE_IN_WALL, "2,2"},
                 {{.start_given = true, .shape = "diamond"}, MAZE_OFF_GRID, "0,0"},
                 {{.start_given = true, .exit_given = true}, MAZE_CELL_TAKEN, "0,0"},
                 {{.puzzle = "dog"}, MAZE_UNKNOWN_NAME, "dog"},
                 {{.puzzle = "cat", .grid = "hex"}, MAZE_NOT_FOR_PUZZLES, "grid"},
                 {{.puzzle = "cat", .weave = 10}, MAZE_NOT_FOR_PUZZLES, "weave"},
                 {{.puzzle = "cat", .farthest = true}, MAZE_NOT_FOR_PUZZLES, "ends"}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_recipe recipe = cases[i].recipe;
        recipe.algorithm = "kruskal";
        recipe.grid = recipe.grid ? recipe.grid : "square";
        recipe.width = recipe.height = recipe.width ? recipe.width : 9;
        maze_map *maze = NULL;
        maze_error error;
        assert_int_equal(maze_generate(&recipe, NULL, &maze, &error), cases[i].status);
        assert_string_equal(error.text, cases[i].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_weave_is_perfect_until_it_is_braided),
                                       cmocka_unit_test(a_higher_weave_has_more_bridges),
                                       cmocka_unit_test(a_large_weave_leaves_room_for_its_cheeses),
                                       cmocka_unit_test(no_two_cells_are_farther_apart_than_the_farthest),
                                       cmocka_unit_test(given_ends_stay_where_they_are_put),
                                       cmocka_unit_test(a_puzzle_has_an_id_and_ignores_the_generator),
                                       cmocka_unit_test(the_longest_id_fits),
                                       cmocka_unit_test(what_cannot_work_is_refused_by_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
