/* The readers guess from what is usual, so the writers must spell out a maze that is not. */
#include "base/random.h"
#include "support/check.h"
#include "support/round_trip.h"

static void assert_survives(maze_map *maze)
{
    assert_true(survives_round_trips(maze));
    maze_free(maze);
}

static void every_tiny_maze_survives(void **state)
{
    (void)state;
    enum { MOST_TILES = 4 };
    for (int width = 1; width <= MOST_TILES; width++)
        for (int height = 1 + (width == 1); width * height <= MOST_TILES; height++)
            for (int pattern = 0; pattern < 1 << 2 * width * height; pattern++) {
                char rows[2 * MOST_TILES] = "", *at = rows;
                for (int tile = 0; tile < width * height; tile++) {
                    if (tile > 0 && tile % width == 0)
                        *at++ = '/';
                    *at++ = "#.SE"[pattern >> 2 * tile & 3];
                }
                assert_survives(sketch(rows));
            }
}

static int side(mz_random *random)
{
    const uint32_t most[] = {2, 4, 4, 9, 9, 30};
    return 1 + (int)mz_random_below(random, most[mz_random_below(random, MZ_COUNT(most))]);
}

static uint32_t percentage(mz_random *random)
{
    const uint32_t shares[] = {0, 0, 3, 20, 50, 90, 98, 100};
    return shares[mz_random_below(random, MZ_COUNT(shares))];
}

/* Very long, or all wall, or all floor, or all exits; with repeated rows and columns, and ends or none. */
static maze_map *odd_maze(uint64_t seed)
{
    mz_random random = mz_random_from(seed);
    const int width = seed % 101 == 1 ? 500 : side(&random);
    const int height = seed % 101 == 2 ? 500 : side(&random) + (width == 1);
    const uint32_t walls = percentage(&random), exits = percentage(&random) / (seed % 3 ? 20 : 1);
    const int across = seed % 7 ? 1 : 2, down = seed % 5 ? 1 : 2;
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(&mz_square_grid, width, height, seed % 4 != 0, &maze, NULL));
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        const maze_xy at = mz_xy_of(&maze->grid, cell);
        const mz_cell like = mz_cell_of(&maze->grid, at.x / across * across, at.y / down * down);
        if (maze->blocks && (like < cell ? mz_bit(maze->solid, like) : mz_random_below(&random, 100) < walls))
            mz_bit_set(maze->solid, cell);
        for (mz_cell edge = 2 * cell; !maze->blocks && edge < 2 * cell + 2; edge++)
            mz_bit_put(maze->walls, edge, mz_random_below(&random, 100) < walls);
        if (seed % 11 == 0 && mz_random_below(&random, 100) < walls)
            mz_set_outside(maze, cell, true);
        if (mz_is_floor(maze, cell) && mz_random_below(&random, 100) < exits)
            assert_ok(mz_add_exit(maze, cell, NULL));
    }
    for (int end = 0; end < 2; end++) {
        const mz_cell cell = mz_random_below(&random, maze->grid.cells);
        if (mz_random_below(&random, 3) == 0)
            continue;
        mz_set_outside(maze, cell, false);
        if (end == 0)
            maze->start = cell;
        else
            assert_ok(mz_add_exit(maze, cell, NULL));
    }
    return maze;
}

static void odd_mazes_survive(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed++)
        assert_survives(odd_maze(seed));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_tiny_maze_survives),
                                       cmocka_unit_test(odd_mazes_survive)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
