/* Finish my maze, round rooms that are entered by a portal, a door or an arrow. */
#include "support/check.h"

#include "edit/check.h"
#include "edit/slow_edits.h"

enum { SEEDS = 400, SIDE = 25 };

static const double room_radius = 1.6;

/* Every grid in turn, and then blocks. */
static maze_map *walled_canvas(uint64_t seed)
{
    size_t style = seed % (grid_count() + 1);
    const mz_grid_kind *grid = nth_grid(style);
    maze_map *maze = NULL;
    assert_ok(mz_blank_maze(grid->name, SIDE, grid->in_rings ? SIDE / 2 : SIDE, style == grid_count(), &maze,
                            NULL));
    maze->item_count = 0;
    mz_wall_up(maze);
    return maze;
}

static mz_cell cell_at(const maze_map *maze, double across, double down)
{
    return mz_cell_at(&maze->grid, (mz_point){maze->grid.extent.x * across, maze->grid.extent.y * down});
}

static bool in_room(const maze_map *maze, mz_cell middle, mz_cell cell)
{
    return cell != MZ_NO_CELL &&
           mz_distance(mz_centre(&maze->grid, middle), mz_centre(&maze->grid, cell)) < room_radius;
}

static void open_link(maze_map *maze, mz_link link)
{
    mz_bit_clear(maze->blocks ? maze->solid : maze->walls, maze->blocks ? link.to : link.edge);
}

/* Counts the passages that leave a room. It can carve the room first, and find a wall to put a gate in. */
static int ways_out(maze_map *maze, mz_cell middle, bool carve, mz_cell *inner, mz_link *wall)
{
    int count = 0;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS] = {0};
        int ways = in_room(maze, middle, cell) ? mz_links(&maze->grid, cell, links) : 0;
        for (int way = 0; way < ways; way++)
            if (!in_room(maze, middle, links[way].to)) {
                count += mz_link_open(maze, links[way]);
                *inner = cell;
                *wall = links[way];
            } else if (carve) {
                open_link(maze, links[way]);
            }
    }
    return count;
}

static void put(maze_map *maze, mz_cell cell, mz_item_kind kind, int value)
{
    mz_bit_clear(maze->solid, cell);
    assert_ok(mz_item_put(maze, (mz_item){cell, (uint16_t)kind, (uint16_t)value}, NULL));
}

static mz_cell neighbour(const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS] = {0};
    mz_links(&maze->grid, cell, links);
    return links[0].to;
}

static void finish_and_check(maze_map *maze, uint64_t seed)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = seed % 3 ? "kruskal" : "union-find";
    recipe.seed = seed;
    recipe.braid = seed % 7 < 3 ? 100 : 0;
    assert_ok(mz_finish_maze(maze, &recipe, NULL, NULL));
    mz_check *check = NULL;
    assert_ok(mz_check_maze(maze, NULL, &check, NULL));
    assert_non_null(check->route);
    assert_int_equal(check->sealed_areas, 0);
    assert_true(check->census.cells > maze->grid.cells / 3);
    mz_check_free(check);
}

static void a_chain_of_portal_rooms_stays_sealed(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze_map *maze = walled_canvas(seed);
        mz_cell first = cell_at(maze, 0.3, 0.3 + (double)(seed % 11) / 50),
                second = cell_at(maze, 0.72, 0.65), inner;
        mz_link wall = {0};
        ways_out(maze, first, true, &inner, &wall);
        put(maze, cell_at(maze, 0.6, 0.25), MZ_PORTAL, 0);
        put(maze, first, MZ_PORTAL, 0);
        put(maze, inner, MZ_PORTAL, 1);
        ways_out(maze, second, true, &inner, &wall);
        put(maze, second, MZ_PORTAL, 1);
        put(maze, inner, MZ_EXIT, 0);
        finish_and_check(maze, seed);
        assert_int_equal(ways_out(maze, first, false, &inner, &wall), 0);
        assert_int_equal(ways_out(maze, second, false, &inner, &wall), 0);
        maze_free(maze);
    }
}

static void a_room_behind_a_gate_gets_no_other_way_in(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze_map *maze = walled_canvas(seed);
        mz_cell room = cell_at(maze, 0.3 + (double)(seed % 11) / 30, 0.7), inner = 0;
        mz_link wall = {0};
        ways_out(maze, room, true, &inner, &wall);
        open_link(maze, wall);
        int drawn = ways_out(maze, room, false, &inner, &wall);
        if (seed % 2)
            put(maze, wall.to, MZ_DOOR, 0);
        else
            put(maze, wall.to, MZ_ONE_WAY, mz_way_to(&maze->grid, wall.to, inner));
        put(maze, cell_at(maze, 0.6, 0.25), MZ_KEY, 0);
        put(maze, neighbour(maze, room), MZ_EXIT, 0);
        finish_and_check(maze, seed);
        assert_int_equal(ways_out(maze, room, false, &inner, &wall), drawn);
        maze_free(maze);
    }
}

static void arrows_and_portals_anywhere_leave_no_floor_out_of_reach(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze_map *maze = walled_canvas(seed);
        double shift = (double)(seed % 13) / 100;
        for (int i = 0; i < 4; i++) {
            put(maze, cell_at(maze, 0.2 + 0.15 * i, 0.2 + shift), MZ_ONE_WAY, i % 3);
            put(maze, cell_at(maze, 0.2 + 0.15 * i, 0.6 + shift), MZ_PORTAL, i / 2);
        }
        finish_and_check(maze, seed);
        maze_free(maze);
    }
}

static void a_sealed_room_is_opened_only_to_floor_that_it_cuts_off(void **state)
{
    (void)state;
    maze_map *maze = sketch("#########/#S.#.#.##/####.#.##/####E####/####.####");
    put(maze, 11, MZ_PORTAL, 0);
    put(maze, 13, MZ_PORTAL, 0);
    const maze_recipe recipe = maze_default_recipe();
    assert_ok(mz_finish_maze(maze, &recipe, NULL, NULL));
    for (int y = 0; y < maze->grid.height; y++)
        assert_false(mz_is_floor(maze, mz_cell_of(&maze->grid, 3, y)));
    mz_check *check = NULL;
    assert_ok(mz_check_maze(maze, NULL, &check, NULL));
    assert_int_equal(check->sealed_areas, 0);
    mz_check_free(check);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_of_portal_rooms_stays_sealed),
        cmocka_unit_test(a_room_behind_a_gate_gets_no_other_way_in),
        cmocka_unit_test(arrows_and_portals_anywhere_leave_no_floor_out_of_reach),
        cmocka_unit_test(a_sealed_room_is_opened_only_to_floor_that_it_cuts_off)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
