#include "support/oracle.h"

#include "scene/tints.h"

static mz_check *checked(const maze_map *maze)
{
    mz_check *check = NULL;
    assert_ok(mz_check_maze(maze, NULL, &check, NULL));
    return check;
}

static void facts_agree_with_the_oracle(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        maze_map *maze = scattered(seed);
        mz_check *check = checked(maze);
        assert_int_equal(check->route ? mz_route_length(check->route) : -1, oracle_moves(maze));
        assert_int_equal(check->sealed_areas, oracle_census(maze).regions - 1);
        for (mz_cell cell = (mz_cell)seed % 7; cell < maze->grid.cells; cell += 7 + maze->grid.cells / 16) {
            uint32_t expected = MZ_NOT_FLOOR;
            if (mz_is_floor(maze, cell)) {
                mz_items_remove_kind(maze, MZ_EXIT);
                assert_ok(mz_add_exit(maze, cell, NULL));
                int moves = oracle_moves(maze);
                expected = moves < 0 ? MZ_SEALED : (uint32_t)moves;
            }
            assert_int_equal(check->distances[cell], expected);
        }
        mz_check_free(check);
        maze_free(maze);
    }
}

static void a_door_without_a_key_seals_what_lies_behind(void **state)
{
    (void)state;
    maze_map *maze = sketch("S...E");
    assert_ok(mz_item_put(maze, (mz_item){2, MZ_DOOR, 0}, NULL));
    mz_check *check = checked(maze);
    assert_null(check->route);
    assert_int_equal(check->sealed_areas, 1);
    assert_int_equal(check->farthest, 1);
    mz_check_free(check);
    maze_free(maze);
}

static bool refuse(void *context, double done)
{
    (void)context;
    (void)done;
    return false;
}

static void a_check_can_be_cancelled(void **state)
{
    (void)state;
    maze_map *maze = sketch("S.E");
    mz_check *check = NULL;
    assert_int_equal(mz_check_maze(maze, &(maze_monitor){refuse, NULL}, &check, NULL), MAZE_CANCELLED);
    assert_null(check);
    maze_free(maze);
}

static void tints_ramp_with_distance_and_hatch_what_is_sealed(void **state)
{
    (void)state;
    enum { SCALE = 8, NEAR = 1, FAR, SEALED, HATCH };
    maze_map *maze = sketch("SE#.");
    mz_check *check = checked(maze);
    mz_tints tints = {.ramp = {[0] = NEAR, [MZ_RAMP_STEPS / 2] = FAR}, .sealed = SEALED, .hatch = HATCH};
    uint32_t pixels[6 * SCALE];
    assert_true(mz_raster_tints(&(mz_raster){pixels, 6 * SCALE, 1, -SCALE, 0, SCALE}, check, &tints));
    const uint32_t expected[] = {0, NEAR, FAR, 0, SEALED, 0};
    for (int x = 0; x < 6 * SCALE; x++)
        assert_int_equal(pixels[x], x / SCALE == 4 && x % SCALE < 2 ? HATCH : expected[x / SCALE]);
    mz_check_free(check);
    maze_free(maze);
}

static void tints_hatch_traps(void **state)
{
    (void)state;
    enum { SCALE = 8, TRAP = 1, HATCH };
    maze_map *maze = sketch("ES..");
    assert_ok(mz_item_put(maze, (mz_item){2, MZ_ONE_WAY, MZ_EAST}, NULL));
    mz_check *check = checked(maze);
    uint32_t pixels[4 * SCALE];
    assert_true(mz_raster_tints(&(mz_raster){pixels, 4 * SCALE, 1, 0, 0, SCALE}, check,
                                &(mz_tints){.trap = TRAP, .trap_hatch = HATCH}));
    for (int x = 0; x < 4 * SCALE; x++)
        assert_int_equal(pixels[x], x < 2 * SCALE ? 0 : x % SCALE < 2 ? HATCH : TRAP);
    mz_check_free(check);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(facts_agree_with_the_oracle),
        cmocka_unit_test(a_door_without_a_key_seals_what_lies_behind),
        cmocka_unit_test(a_check_can_be_cancelled),
        cmocka_unit_test(tints_hatch_traps),
        cmocka_unit_test(tints_ramp_with_distance_and_hatch_what_is_sealed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
