#include "support/oracle.h"

#include "base/random.h"
#include "edit/reshape.h"
#include "edit/slow_edits.h"

#include <stdlib.h>

static maze_recipe recipe_for(uint64_t seed)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = (const char *[]){"union-find", "kruskal", "backtracker"}[seed % 3];
    recipe.seed = seed;
    return recipe;
}

static maze_map *canvas(int width, int height, bool blocks)
{
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(&mz_square_grid, width, height, blocks, &maze, NULL));
    return maze;
}

static maze_map *random_canvas(mz_random *random, bool blocks)
{
    int width = 7 + (int)mz_random_below(random, 10);
    return canvas(width, 7 + (int)mz_random_below(random, 10), blocks);
}

static maze_xy inner_place(const maze_map *maze, mz_random *random)
{
    int x = 1 + (int)mz_random_below(random, (uint32_t)maze->grid.width - 2);
    return (maze_xy){x, 1 + (int)mz_random_below(random, (uint32_t)maze->grid.height - 2)};
}

static mz_cell inner_cell(const maze_map *maze, mz_random *random)
{
    maze_xy at = inner_place(maze, random);
    return mz_cell_of(&maze->grid, at.x, at.y);
}

static void random_fills_any_canvas_between_any_ends(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 600; seed++) {
        mz_random random = mz_random_from(seed);
        maze_map *maze = random_canvas(&random, seed % 4 != 0);
        mz_cell start = inner_cell(maze, &random), exit = inner_cell(maze, &random);
        if (seed % 5 && start != exit) {
            maze->start = start;
            assert_ok(mz_add_exit(maze, exit, NULL));
        }
        maze_recipe recipe = recipe_for(seed);
        assert_ok(mz_fill_randomly(maze, NULL, &recipe, NULL, NULL));
        mz_census census = oracle_census(maze);
        assert_true(oracle_moves(maze) > 0);
        assert_int_equal(census.regions, 1);
        assert_int_equal(census.loops, 0);
        assert_true(census.cells > maze->grid.cells / 5);
        for (int x = 0; maze->blocks && x < maze->grid.width; x++)
            assert_false(mz_is_floor(maze, mz_cell_of(&maze->grid, x, maze->grid.height - 1)));
        maze_free(maze);
    }
}

static void random_bridges_the_pieces_of_a_shape(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        mz_random random = mz_random_from(seed);
        maze_map *maze = canvas(17, 12, seed % 2);
        for (int i = 0; i < 4; i++)
            mz_set_outside(maze, inner_cell(maze, &random), true);
        for (int y = 0; y < 12; y++)
            mz_set_outside(maze, mz_cell_of(&maze->grid, 8, y), true);
        maze_map *before = mz_maze_copy(maze);
        maze_recipe recipe = recipe_for(seed);
        assert_ok(mz_fill_randomly(maze, NULL, &recipe, NULL, NULL));
        assert_true(oracle_moves(maze) > 0);
        assert_int_equal(oracle_census(maze).regions, 1);
        int bridged = 0;
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
            bridged += !mz_is_inside(before, cell) && mz_is_inside(maze, cell);
        assert_in_range(bridged, 1, 3);
        maze_free(before);
        maze_free(maze);
    }
}

static void random_leaves_floor_on_a_small_island_of_blocks(void **state)
{
    (void)state;
    for (int corner = 0; corner < 16; corner++) {
        maze_map *maze = canvas(21, 11, true);
        maze_xy island = {13 + corner % 4, 2 + corner / 4};
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
            maze_xy at = mz_xy_of(&maze->grid, cell);
            mz_set_outside(maze, cell, at.x > 8 && (abs(at.x - island.x) > 1 || abs(at.y - island.y) > 1));
        }
        maze_recipe recipe = recipe_for((uint64_t)corner);
        assert_ok(mz_fill_randomly(maze, NULL, &recipe, NULL, NULL));
        assert_true(mz_is_floor(maze, mz_cell_of(&maze->grid, island.x, island.y)));
        assert_int_equal(oracle_census(maze).regions, 1);
        maze_free(maze);
    }
}

static void any_grid_and_shape_is_grown_with_loops_only_if_asked(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 280; seed++) {
        size_t style = seed % (grid_count() + 1);
        const mz_grid_kind *grid = nth_grid(style);
        bool blocks = style == grid_count();
        maze_map *blank = NULL, *maze = NULL;
        assert_ok(mz_blank_maze(grid->name, 21, grid->in_rings ? 9 : 19, blocks, &blank, NULL));
        maze_recipe recipe = recipe_for(seed);
        recipe.shape = maze_shape_name(seed % 7);
        recipe.braid = seed % 4 < 2 ? 0 : 100;
        assert_ok(mz_reshaped(blank, &recipe, NULL, &maze, NULL));
        assert_int_equal(mz_is_shaped(maze), recipe.shape != NULL);
        mz_wall_up(maze);
        assert_ok(seed % 2 ? mz_finish_maze(maze, &recipe, NULL, NULL)
                           : mz_fill_randomly(maze, NULL, &recipe, NULL, NULL));
        mz_census census = oracle_census(maze);
        assert_true(oracle_moves(maze) > 0);
        assert_int_equal(census.regions, 1);
        if (!blocks || !recipe.shape) /* a tunnel to an end on the shore may close a loop */
            assert_int_equal(census.loops > 0, recipe.braid > 0);
        maze_free(blank);
        maze_free(maze);
    }
}

static void random_heeds_difficulty_between_the_ends_that_are_drawn(void **state)
{
    (void)state;
    for (size_t kind = 0; mz_grid_kind_at(kind); kind++) {
        uint32_t ratings[2];
        for (int hard = 0; hard < 2; hard++) {
            maze_map *maze = NULL;
            maze_route *route = NULL;
            assert_ok(mz_blank_maze(mz_grid_name_at(kind), 14, 9, false, &maze, NULL));
            maze->start = 40;
            maze_recipe recipe = recipe_for(1);
            recipe.difficulty = hard ? MAZE_HARD : MAZE_EASY;
            assert_ok(mz_fill_randomly(maze, NULL, &recipe, NULL, NULL));
            assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
            ratings[hard] = oracle_side_passages(maze, route);
            maze_route_free(route);
            maze_free(maze);
        }
        assert_true(ratings[0] < ratings[1]);
    }
}

static bool within(mz_box box, maze_xy at)
{
    return at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom;
}

static void random_in_a_selection_leaves_the_rest_alone_and_joined(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 600; seed++) {
        mz_random random = mz_random_from(seed);
        maze_map *maze = random_canvas(&random, seed % 2);
        maze_recipe recipe = recipe_for(seed), other = recipe_for(seed + 1);
        assert_ok(mz_fill_randomly(maze, NULL, &other, NULL, NULL));
        maze_map *before = mz_maze_copy(maze);
        maze_xy a = inner_place(maze, &random), b = inner_place(maze, &random);
        mz_box area = {mz_min(a.x, b.x), mz_min(a.y, b.y), mz_max(a.x, b.x) + 1, mz_max(a.y, b.y) + 1};
        assert_ok(mz_fill_randomly(maze, &area, &recipe, NULL, NULL));
        assert_int_equal(oracle_census(maze).regions, 1);
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
            maze_xy at = mz_xy_of(&maze->grid, cell), next[] = {{at.x + 1, at.y}, {at.x, at.y + 1}};
            for (int i = 0; i < 2; i++)
                if (!within(area, at) && !within(area, next[i]))
                    assert_int_equal(maze_is_open(maze, at, next[i]), maze_is_open(before, at, next[i]));
        }
        maze_free(before);
        maze_free(maze);
    }
}

/* Carves a wandering route that never touches itself, and returns its moves. */
static int draw_route(maze_map *maze, mz_random *random, mz_cell *first, mz_cell *last)
{
    int moves = 0;
    *first = *last = inner_cell(maze, random);
    mz_bit_clear(maze->solid, *first);
    for (int i = 0; i < 80; i++) {
        mz_link links[MZ_MAX_WAYS];
        mz_cell next[MZ_MAX_WAYS];
        mz_links(&maze->grid, *last, links);
        mz_link link = links[mz_random_below(random, 4)];
        maze_xy at = mz_xy_of(&maze->grid, link.to);
        if (!within((mz_box){1, 1, maze->grid.width - 1, maze->grid.height - 1}, at) ||
            mz_link_open(maze, link) || mz_open_neighbours(maze, link.to, next) != maze->blocks)
            continue;
        mz_bit_clear(maze->blocks ? maze->solid : maze->walls, maze->blocks ? link.to : link.edge);
        *last = link.to;
        moves++;
    }
    return moves;
}

static void finishing_keeps_the_drawn_route_as_the_solution(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        mz_random random = mz_random_from(seed);
        maze_map *maze = random_canvas(&random, seed % 4 != 0);
        mz_wall_up(maze);
        mz_cell first, last;
        int moves = draw_route(maze, &random, &first, &last);
        if (seed % 3) { /* otherwise the ends must find the route */
            maze->start = first;
            assert_ok(mz_add_exit(maze, last, NULL));
        }
        maze_map *drawn = mz_maze_copy(maze);
        maze_recipe recipe = recipe_for(seed / 3);
        assert_ok(mz_finish_maze(maze, &recipe, NULL, NULL));
        assert_int_equal(oracle_moves(maze), moves);
        mz_census census = oracle_census(maze);
        assert_int_equal(census.regions, 1);
        assert_int_equal(census.loops, 0);
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
            maze_xy at = mz_xy_of(&maze->grid, cell), next[] = {{at.x + 1, at.y}, {at.x, at.y + 1}};
            for (int i = 0; i < 2; i++)
                assert_true(maze_is_open(maze, at, next[i]) || !maze_is_open(drawn, at, next[i]));
        }
        maze_free(drawn);
        maze_free(maze);
    }
}

/* Tries every choice of so many walls, from `first` on. */
static bool some_choice_solves(maze_map *maze, size_t first, uint32_t walls)
{
    if (walls == 0)
        return oracle_moves(maze) >= 0;
    mz_word *plane = maze->blocks ? maze->solid : maze->walls;
    bool solved = false;
    for (size_t i = first; !solved && i < (maze->blocks ? maze->grid.cells : mz_edge_count(&maze->grid)); i++)
        if (mz_bit(plane, i) && !(maze->blocks && mz_bit(maze->outside, i))) {
            mz_bit_clear(plane, i);
            solved = some_choice_solves(maze, i + 1, walls - 1);
            mz_bit_set(plane, i);
        }
    return solved;
}

static void make_solvable_opens_the_fewest_walls(void **state)
{
    (void)state;
    uint32_t most = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        mz_random random = mz_random_from(seed);
        maze_map *maze = canvas(4, 3 + (int)(seed % 2), seed % 2);
        mz_word *plane = maze->blocks ? maze->solid : maze->walls;
        size_t bits = maze->blocks ? maze->grid.cells - 1 : mz_edge_count(&maze->grid);
        for (size_t i = 1; i < bits; i++)
            mz_bit_put(plane, i, mz_random_below(&random, 3) > 0);
        mz_set_outside(maze, inner_cell(maze, &random), true);
        maze->start = 0;
        assert_ok(mz_add_exit(maze, maze->grid.cells - 1, NULL));
        maze_map *before = mz_maze_copy(maze);
        uint32_t opened, changed = 0;
        assert_ok(mz_make_solvable(maze, NULL, &opened, NULL));
        assert_true(oracle_moves(maze) > 0);
        assert_true(opened == 0 || !some_choice_solves(before, 0, opened - 1));
        for (size_t i = 0; i < bits; i++)
            changed += mz_bit(plane, i) != mz_bit(maze->blocks ? before->solid : before->walls, i);
        assert_int_equal(changed, opened);
        most = opened > most ? opened : most;
        maze_free(before);
        maze_free(maze);
    }
    assert_true(most >= 4);
}

static void make_solvable_stays_within_the_shape(void **state)
{
    (void)state;
    maze_map *maze = sketch("S#E/.#.");
    uint32_t opened;
    mz_set_outside(maze, 1, true);
    mz_set_outside(maze, 4, true);
    assert_int_equal(mz_make_solvable(maze, NULL, &opened, NULL), MAZE_CUT_OFF);
    maze->start = MZ_NO_CELL;
    assert_int_equal(mz_make_solvable(maze, NULL, &opened, NULL), MAZE_NO_START);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_fills_any_canvas_between_any_ends),
        cmocka_unit_test(random_bridges_the_pieces_of_a_shape),
        cmocka_unit_test(random_leaves_floor_on_a_small_island_of_blocks),
        cmocka_unit_test(any_grid_and_shape_is_grown_with_loops_only_if_asked),
        cmocka_unit_test(random_heeds_difficulty_between_the_ends_that_are_drawn),
        cmocka_unit_test(random_in_a_selection_leaves_the_rest_alone_and_joined),
        cmocka_unit_test(finishing_keeps_the_drawn_route_as_the_solution),
        cmocka_unit_test(make_solvable_opens_the_fewest_walls),
        cmocka_unit_test(make_solvable_stays_within_the_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
