#include "support/check.h"

#include "base/random.h"
#include "play/auto_walk.h"
#include "play/steering.h"
#include "solve/solver.h"

static void assert_near(mz_point a, mz_point b)
{
    assert_true(mz_distance(a, b) < 1e-9);
}

static void neighbours_agree_on_edges_and_outlines(void **unused)
{
    (void)unused;
    const mz_grid_kind *kind = NULL;
    for (size_t k = 0; (kind = mz_grid_kind_at(k)) != NULL; k++)
        for (int size = 2; size < 19; size += 3) {
            mz_grid grid = mz_grid_make(kind, size + 1, size);
            uint8_t *uses = mz_allocate(mz_edge_count(&grid), 1);
            for (mz_cell cell = 0; cell < grid.cells; cell++) {
                maze_xy at = mz_xy_of(&grid, cell);
                assert_int_equal(mz_cell_of(&grid, at.x, at.y), cell);
                mz_link links[MZ_MAX_WAYS], back[MZ_MAX_WAYS];
                mz_side sides[MZ_MAX_WAYS], back_sides[MZ_MAX_WAYS];
                int ways = mz_links(&grid, cell, links);
                assert_int_equal(kind->sides(&grid, cell, sides), ways);
                for (int way = 0; way < ways; way++) {
                    mz_point middle = mz_side_middle(&grid, sides[way]),
                             out = mz_way_direction(&grid, cell, way);
                    assert_int_equal(
                        mz_cell_at(&grid, (mz_point){middle.x - out.x / 50, middle.y - out.y / 50}), cell);
                    assert_int_equal(
                        mz_cell_at(&grid, (mz_point){middle.x + out.x / 50, middle.y + out.y / 50}),
                        links[way].to);
                    if (links[way].to == MZ_NO_CELL)
                        continue;
                    int reverse = mz_way_to(&grid, links[way].to, cell);
                    assert_true(reverse >= 0);
                    mz_links(&grid, links[way].to, back);
                    kind->sides(&grid, links[way].to, back_sides);
                    assert_int_equal(back[reverse].edge, links[way].edge);
                    assert_near(back_sides[reverse].from, sides[way].to);
                    assert_near(back_sides[reverse].to, sides[way].from);
                    assert_in_range(++uses[links[way].edge], 1, 2);
                }
            }
            mz_release(uses);
        }
}

static void a_scan_meets_every_cell_in_its_box_once(void **unused)
{
    (void)unused;
    mz_random random = mz_random_from(4);
    for (size_t round = 0; round < 400; round++) {
        mz_grid grid = mz_grid_make(nth_grid(round), 17, 11);
        double left = mz_random_below(&random, 240) / 10.0 - 3,
               top = mz_random_below(&random, 240) / 10.0 - 3;
        mz_box box = {left, top, left + mz_random_below(&random, 90) / 10.0,
                      top + mz_random_below(&random, 90) / 10.0};
        uint8_t *met = mz_allocate(grid.cells, 1);
        mz_scan scan = mz_scan_box(&grid, box);
        for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL; cell = mz_scan_next(&scan))
            assert_int_equal(met[cell]++, 0);
        for (int i = 0; i < 900; i++) {
            int across = i % 30, down = i / 30;
            mz_cell cell = mz_cell_at(&grid, (mz_point){left + (box.right - left) * (across + 0.5) / 30,
                                                        top + (box.bottom - top) * (down + 0.5) / 30});
            assert_true(cell == MZ_NO_CELL || met[cell]);
        }
        mz_release(met);
    }
}

/* Every cell of each grid, with every choice of open sides. */
static void every_passage_has_a_key_that_points_along_it(void **unused)
{
    (void)unused;
    const mz_grid_kind *kind = NULL;
    for (size_t k = 0; (kind = mz_grid_kind_at(k)) != NULL; k++) {
        maze_map *maze = NULL;
        assert_ok(mz_maze_create(kind, 4, kind->in_rings ? 9 : 4, false, &maze, NULL));
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
            mz_link links[MZ_MAX_WAYS];
            int ways = mz_links(&maze->grid, cell, links);
            for (int walls = 0; walls < 1 << ways; walls++) {
                for (int way = 0; way < ways; way++)
                    if (links[way].to != MZ_NO_CELL)
                        mz_bit_put(maze->walls, links[way].edge, walls >> way & 1);
                mz_direction keys[MZ_MAX_WAYS];
                mz_keys_for(maze, cell, keys);
                for (int way = 0; way < ways; way++) {
                    assert_int_equal(keys[way] != MZ_DIRECTIONS, mz_link_open(maze, links[way]));
                    if (keys[way] == MZ_DIRECTIONS)
                        continue;
                    mz_point along = mz_way_direction(&maze->grid, cell, way),
                             key = mz_direction_vector(keys[way]);
                    assert_int_equal(mz_way_for(maze, cell, keys[way]), way);
                    assert_true(along.x * key.x + along.y * key.y > 0.25);
                    assert_true(keys[way] <= MZ_LEFT || ways - mz_count_bits((mz_word)walls) > 2);
                }
            }
        }
        maze_free(maze);
    }
}

static void dragging_along_the_route_wins(void **unused)
{
    (void)unused;
    for (size_t round = 0; round < 40; round++) {
        maze_map *maze = generated("kruskal", nth_grid(round)->name, 12, 9, round);
        maze_route *route = NULL;
        mz_game *game = NULL;
        assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
        assert_ok(mz_game_create(maze, MZ_UNTIMED, mz_route_length(route), &game, NULL));
        for (size_t i = 1; i < route->cells.count; i++)
            mz_game_walk_to(game, mz_centre(&maze->grid, route->cells.items[i]), MZ_DRAG, 0);
        assert_int_equal(game->phase, MZ_SOLVED);
        assert_int_equal(game->moves, mz_route_length(route));
        mz_game_free(game);
        maze_route_free(route);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_agree_on_edges_and_outlines),
        cmocka_unit_test(a_scan_meets_every_cell_in_its_box_once),
        cmocka_unit_test(every_passage_has_a_key_that_points_along_it),
        cmocka_unit_test(dragging_along_the_route_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
