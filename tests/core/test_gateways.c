#include "support/check.h"

#include "page/gateways.h"

#include <math.h>

static void add_line(void *total, mz_point from, mz_point to)
{
    *(double *)total += mz_distance(from, to);
}

static void add_arc(void *total, mz_side side)
{
    *(double *)total += 2 * side.radius * asin(mz_distance(side.from, side.to) / (2 * side.radius));
}

static void paper_walls_lack_just_the_gateways(void **unused)
{
    (void)unused;
    for (size_t round = 0; round < 80; round++) {
        maze_map *maze = generated("kruskal", nth_grid(round)->name, 9, 2 + (int)round / 8, round);
        assert_ok(mz_add_exit(maze, maze->grid.cells - 3, NULL));
        mz_gateways gateways;
        mz_find_gateways(maze, &gateways);
        assert_true(gateways.count >= 2);
        double whole = 0, parts = 0;
        mz_box all = {0, 0, maze->grid.extent.x, maze->grid.extent.y};
        mz_draw_walls(maze, all, &(mz_shape_sink){.context = &whole, .line = add_line, .arc = add_arc});
        mz_draw_paper_walls(maze, all, &gateways,
                            &(mz_shape_sink){.context = &parts, .line = add_line, .arc = add_arc});
        for (int i = 0; i < gateways.count; i++) {
            mz_side side = gateways.at[i].side;
            if (side.radius != 0)
                add_arc(&parts, side);
            else
                add_line(&parts, side.from, side.to);
        }
        assert_true(fabs(whole - parts) < 1e-6);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(paper_walls_lack_just_the_gateways)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
