#include "model/blocks.h"
#include "support/oracle.h"

static void sizes_stop_at_the_limits(void **state)
{
    (void)state;
    assert_ok(mz_check_size(&mz_square_grid, 8192, 8192, false, NULL));
    assert_ok(mz_check_size(&mz_square_grid, 16385, 16385, true, NULL));
    assert_int_equal(mz_check_size(&mz_square_grid, 2, 8193, false, NULL), MAZE_TOO_LARGE);
    assert_int_equal(mz_check_size(&mz_square_grid, 16386, 2, true, NULL), MAZE_TOO_LARGE);
    assert_int_equal(mz_check_size(&mz_square_grid, 1, 1, false, NULL), MAZE_TOO_SMALL);
}

static void ends_move_together_or_not_at_all(void **state)
{
    (void)state;
    maze_map *maze = sketch("S.E/E#.");
    uint64_t before = mz_maze_hash(maze);
    assert_int_equal(maze_set_ends(maze, &(maze_xy){1, 0}, &(maze_xy){1, 1}, NULL), MAZE_IN_WALL);
    assert_int_equal(maze_set_ends(maze, &(maze_xy){3, 0}, NULL, NULL), MAZE_OFF_GRID);
    assert_true(mz_maze_hash(maze) == before);
    assert_ok(maze_set_ends(maze, &(maze_xy){1, 0}, &(maze_xy){2, 1}, NULL));
    assert_int_equal(maze->start, 1);
    assert_int_equal(maze->item_count, 1);
    assert_int_equal(mz_first_exit(maze), 5);
    maze_free(maze);
}

static void a_copy_stands_alone_and_the_hash_follows_play(void **state)
{
    (void)state;
    maze_map *maze = generated("kruskal", "square", 5, 4, 1), *copy = mz_maze_copy(maze);
    copy->details.title[0] = 'A';
    mz_bit_clear(copy->walls, 8); /* on the rim */
    assert_true(mz_maze_hash(copy) == mz_maze_hash(maze));
    mz_bit_put(copy->walls, 0, !mz_bit(copy->walls, 0));
    assert_true(mz_maze_hash(copy) != mz_maze_hash(maze));
    maze_free(copy);
    maze_free(maze);
}

static void the_block_twin_doubles_the_route_and_converts_back(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 400; seed += 2) {
        maze_map *thin = scattered(seed), *blocks = NULL, *back = NULL;
        assert_ok(mz_to_blocks(thin, &blocks, NULL));
        if (blocks->grid.cells <= ORACLE_CELLS)
            assert_int_equal(oracle_moves(blocks), mz_max(-1, 2 * oracle_moves(thin)));
        assert_ok(mz_to_thin(blocks, &back, NULL));
        assert_true(mz_maze_hash(back) == mz_maze_hash(thin));
        maze_free(thin);
        maze_free(blocks);
        maze_free(back);
    }
}

static void blocks_without_a_twin_are_refused(void **state)
{
    (void)state;
    const char *sketches[] = {"####/#SE#/####", "#####/#SE.#/#####", "#####/#S.E./#####",
                              "#####/#S..#/#...#/#..E#/#####"};
    for (size_t i = 0; i < MZ_COUNT(sketches); i++) {
        maze_map *blocks = sketch(sketches[i]), *thin = NULL;
        assert_int_equal(mz_to_thin(blocks, &thin, NULL), MAZE_WOULD_LOSE);
        maze_free(blocks);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_stop_at_the_limits),
        cmocka_unit_test(ends_move_together_or_not_at_all),
        cmocka_unit_test(a_copy_stands_alone_and_the_hash_follows_play),
        cmocka_unit_test(the_block_twin_doubles_the_route_and_converts_back),
        cmocka_unit_test(blocks_without_a_twin_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
