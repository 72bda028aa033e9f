/* Keys, doors, portals, arrows and gathering, against a brute-force search that has its own copy of the
 * rules. */
#include "support/oracle.h"

#include "edit/check.h"
#include "model/pairs.h"
#include "play/game.h"
#include "scene/draw.h"

#include <maze/generate.h>

enum { SEEDS = 250, MOST_CELLS = 128, MOST_CHEESES = 3, INVENTORIES = 1 << (MZ_KEY_COLOURS + MOST_CHEESES) };
enum { FAR = 1 << 20, BUMP = -1 };

/* A situation is cell * INVENTORIES + inventory. An inventory has a bit for each colour, and then for each
 * cheese.
 */
typedef struct atlas {
    const maze_map *maze;
    int count, order[MOST_CELLS * INVENTORIES]; /* what the mouse can reach before it wins, from the start */
    int next[MOST_CELLS * INVENTORIES][MZ_MAX_WAYS];
    int moves_left[MOST_CELLS * INVENTORIES];
} atlas;

static atlas world;

static int inventory_after(mz_cell cell, int inventory)
{
    const maze_map *maze = world.maze;
    for (size_t i = 0, cheese = 0; i < maze->item_count; cheese += maze->items[i++].kind == MZ_EXIT) {
        if (maze->items[i].cell == cell && maze->items[i].kind == MZ_KEY)
            inventory |= 1 << maze->items[i].value;
        if (maze->items[i].cell == cell && maze->items[i].kind == MZ_EXIT)
            inventory |= 1 << (MZ_KEY_COLOURS + cheese);
    }
    return inventory;
}

static bool is_won(int situation)
{
    int cheeses = mz_count_bits((mz_word)(situation % INVENTORIES >> MZ_KEY_COLOURS));
    return cheeses >= (world.maze->details.gather ? (int)mz_items_of_kind(world.maze, MZ_EXIT) : 1);
}

static mz_cell beyond(mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    return way < mz_links(&world.maze->grid, cell, links) ? links[way].to : MZ_NO_CELL;
}

static int after(int situation, int way)
{
    const maze_map *maze = world.maze;
    mz_cell from = (mz_cell)situation / INVENTORIES, to = beyond(from, way), landing = to;
    if (to == MZ_NO_CELL || !maze_is_open(maze, mz_xy_of(&maze->grid, from), mz_xy_of(&maze->grid, to)))
        return BUMP;
    for (const mz_item *item = maze->items; item != maze->items + maze->item_count; item++) {
        bool leaving = item->cell == from, entering = item->cell == to;
        if (item->kind == MZ_ONE_WAY &&
            ((leaving && item->value != way) || (entering && beyond(to, item->value) == from)))
            return BUMP;
        if (entering && item->kind == MZ_DOOR && !(situation % INVENTORIES >> item->value & 1))
            return BUMP;
        for (size_t i = 0; entering && item->kind == MZ_PORTAL && i < maze->item_count; i++)
            if (maze->items[i].kind == MZ_PORTAL && maze->items[i].value == item->value &&
                maze->items[i].cell != to)
                landing = maze->items[i].cell;
    }
    return (int)landing * INVENTORIES + inventory_after(landing, situation % INVENTORIES);
}

/* Lists every situation, then lowers the moves left in each until none changes. */
static void chart(const maze_map *maze)
{
    assert_true(maze->grid.cells <= MOST_CELLS);
    world.maze = maze;
    world.count = 1;
    world.order[0] = (int)maze->start * INVENTORIES + inventory_after(maze->start, 0);
    bool listed[MOST_CELLS * INVENTORIES] = {false};
    listed[world.order[0]] = true;
    for (int i = 0; i < world.count; i++) {
        int here = world.order[i];
        world.moves_left[here] = is_won(here) ? 0 : FAR;
        for (int way = 0; way < MZ_MAX_WAYS; way++) {
            int next = world.next[here][way] = is_won(here) ? BUMP : after(here, way);
            if (next != BUMP && !listed[next])
                listed[world.order[world.count++] = next] = true;
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = world.count * MZ_MAX_WAYS - 1; i >= 0; i--) {
            int here = world.order[i / MZ_MAX_WAYS], next = world.next[here][i % MZ_MAX_WAYS];
            if (next != BUMP && world.moves_left[next] + 1 < world.moves_left[here]) {
                world.moves_left[here] = world.moves_left[next] + 1;
                changed = true;
            }
        }
    }
}

static int moves_from(int situation)
{
    return world.moves_left[situation] < FAR ? world.moves_left[situation] : -1;
}

static void strew(maze_map *maze, mz_random *random, mz_item_kind kind, uint32_t value)
{
    mz_cell cell = mz_random_below(random, maze->grid.cells);
    mz_link links[MZ_MAX_WAYS];
    if (kind == MZ_ONE_WAY)
        value = mz_random_below(random, (uint32_t)mz_links(&maze->grid, cell, links));
    if (mz_is_floor(maze, cell) && !mz_fixture_at(maze, cell))
        assert_ok(mz_item_put(maze, (mz_item){cell, (uint16_t)kind, (uint16_t)value}, NULL));
}

static maze_map *adventure(const char *grid, uint64_t seed)
{
    mz_random random = mz_random_from(seed);
    maze_recipe recipe = maze_default_recipe();
    recipe.grid = grid;
    recipe.blocks = seed % 3 == 0 && strcmp(grid, "square") == 0;
    recipe.width = 3 + (int32_t)mz_random_below(&random, recipe.blocks ? 3 : 5);
    recipe.height = 3 + (int32_t)mz_random_below(&random, 3);
    recipe.braid = (int32_t)mz_random_below(&random, 101);
    recipe.seed = seed;
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    for (uint32_t i = mz_random_below(&random, MOST_CHEESES); i > 0; i--)
        strew(maze, &random, MZ_EXIT, 0);
    for (uint32_t i = mz_random_below(&random, 5); i > 0; i--) {
        strew(maze, &random, MZ_KEY, mz_random_below(&random, MZ_KEY_COLOURS));
        strew(maze, &random, MZ_KEY, i - 1);
        strew(maze, &random, MZ_DOOR, i - 1);
    }
    for (uint32_t i = 2 * mz_random_below(&random, 4); i > 0; i--)
        strew(maze, &random, MZ_PORTAL, (i - 1) / 2);
    for (uint32_t i = mz_random_below(&random, 5); i > 0; i--)
        strew(maze, &random, MZ_ONE_WAY, 0);
    mz_drop_unpaired_items(maze);
    maze->details.gather = seed % 2;
    return maze;
}

/* Enough of the mazes, on every grid, must be of the kind that the property is about. */
static void for_each_adventure(bool (*holds)(const maze_map *maze, mz_random *random))
{
    for (size_t kind = 0; mz_grid_name_at(kind); kind++) {
        int telling = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            maze_map *maze = adventure(mz_grid_name_at(kind), seed);
            mz_random random = mz_random_from(~seed);
            chart(maze);
            telling += holds(maze, &random);
            maze_free(maze);
        }
        assert_in_range(telling, SEEDS / 25, SEEDS - SEEDS / 25);
    }
}

static maze_route *route_from(const maze_map *maze, const char *solver, const mz_world *from)
{
    maze_route *route = NULL;
    assert_ok(mz_solve_from(maze, solver, from, NULL, &route, NULL));
    return route;
}

static void assert_route_wins(const maze_route *route, int situation)
{
    for (size_t move = 0; move < maze_route_moves(route); move++) {
        situation = world.next[situation][route->ways[move]];
        assert_int_not_equal(situation, BUMP);
        assert_int_equal(situation / INVENTORIES, route->cells.items[move + 1]);
    }
    assert_true(is_won(situation));
}

static bool routes_hold(const maze_map *maze, mz_random *random)
{
    (void)random;
    int shortest = moves_from(world.order[0]);
    static const char *const solvers[] = {"bfs", "astar", "dfs"};
    for (size_t i = 0; i < MZ_COUNT(solvers); i++) {
        maze_route *route = route_from(maze, solvers[i], NULL);
        assert_int_equal(route->verdict, shortest < 0 ? MAZE_NO_WAY : MAZE_FOUND);
        if (strcmp(solvers[i], "dfs") != 0)
            assert_int_equal(mz_route_length(route), shortest);
        if (shortest >= 0)
            assert_route_wins(route, world.order[0]);
        maze_route_free(route);
    }
    return shortest >= 0;
}

static mz_game *game_in(const maze_map *maze)
{
    maze_route *route = route_from(maze, NULL, NULL);
    mz_game *game = NULL;
    assert_ok(mz_game_create(maze, MZ_UNTIMED, mz_route_length(route), &game, NULL));
    maze_route_free(route);
    mz_game_start(game);
    return game;
}

static bool claims_hold(const maze_map *maze, mz_random *random)
{
    (void)random;
    bool no_way = moves_from(world.order[0]) < 0;
    mz_game *game = game_in(maze);
    mz_game_claim_no_way(game);
    if (is_won(world.order[0]))
        assert_int_equal(game->phase, MZ_SOLVED);
    else
        assert_int_equal(game->phase, no_way ? MZ_TRUE_CLAIM : MZ_FALSE_CLAIM);
    assert_int_equal(mz_game_stars(game), no_way || is_won(world.order[0]) ? 3 : 0);
    mz_game_free(game);
    return no_way;
}

/* The mouse wanders, and then follows a hint from wherever it is. */
static bool hints_and_stars_hold(const maze_map *maze, mz_random *random)
{
    mz_game *game = game_in(maze);
    int here = world.order[0], shortest = moves_from(here), moves = 0;
    for (uint32_t i = mz_random_below(random, 30); i > 0 && !is_won(here); i--) {
        int way = (int)mz_random_below(random, MZ_MAX_WAYS), next = world.next[here][way];
        assert_int_equal((mz_game_move(game, way) & MZ_MOVED) != 0, next != BUMP);
        moves += next != BUMP;
        here = next == BUMP ? here : next;
        assert_int_equal(mz_game_cell(game), here / INVENTORIES);
        assert_int_equal(mz_game_is_won(game), is_won(here));
    }
    maze_route *hint = route_from(maze, "bfs", &game->world);
    assert_int_equal(mz_route_length(hint), moves_from(here));
    for (size_t move = 0; move < maze_route_moves(hint); move++, moves++)
        mz_game_move(game, hint->ways[move]);
    int stars = moves_from(here) < 0          ? 0
                : 10 * moves <= 11 * shortest ? 3
                : 2 * moves <= 3 * shortest   ? 2
                                              : 1;
    assert_int_equal(mz_game_stars(game), stars);
    maze_route_free(hint);
    mz_game_free(game);
    return stars == 2;
}

static bool live_check_holds(const maze_map *maze, mz_random *random)
{
    (void)random;
    int shortest = moves_from(world.order[0]);
    bool traps[MOST_CELLS] = {false};
    for (int i = 0; shortest >= 0 && i < world.count; i++)
        traps[world.order[i] / INVENTORIES] |= moves_from(world.order[i]) < 0;
    mz_check *check = NULL;
    assert_ok(mz_check_maze(maze, NULL, &check, NULL));
    assert_int_equal(check->route ? mz_route_length(check->route) : -1, shortest);
    uint32_t count = 0;
    for (mz_cell cell = 0; cell < maze->grid.cells; count += traps[cell++])
        assert_int_equal(check->traps && mz_bit(check->traps, cell), traps[cell]);
    assert_int_equal(check->trap_count, count);
    for (int i = 0; i < world.count * MZ_MAX_WAYS; i++) {
        int here = world.order[i / MZ_MAX_WAYS], way = i % MZ_MAX_WAYS;
        if (world.next[here][way] != BUMP)
            assert_true(check->distances[beyond((mz_cell)here / INVENTORIES, way)] <= check->farthest);
    }
    mz_check_free(check);
    return count > 0;
}

static void shortest_routes_are_exact(void **state)
{
    (void)state;
    for_each_adventure(routes_hold);
}

static void no_way_out_is_exact(void **state)
{
    (void)state;
    for_each_adventure(claims_hold);
}

static void hints_and_stars_are_exact(void **state)
{
    (void)state;
    for_each_adventure(hints_and_stars_hold);
}

static void traps_are_exact(void **state)
{
    (void)state;
    for_each_adventure(live_check_holds);
}

static void note_line(void *context, mz_point from, mz_point to)
{
    for (int x = (int)from.x; x < (int)to.x; x++)
        ((char *)context)[x] = '-';
}

static void a_drawn_route_runs_into_a_portal_and_on_from_its_twin(void **state)
{
    (void)state;
    maze_map *maze = sketch("S..#..E");
    assert_ok(mz_item_put(maze, (mz_item){2, MZ_PORTAL, 0}, NULL));
    assert_ok(mz_item_put(maze, (mz_item){4, MZ_PORTAL, 0}, NULL));
    maze_route *route = route_from(maze, NULL, NULL);
    char steps[] = "      ";
    mz_draw_route(route, SIZE_MAX, 1, (mz_box){0, 0, 7, 1},
                  &(mz_shape_sink){.context = steps, .line = note_line});
    assert_string_equal(steps, "--  --");
    maze_route_free(route);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortest_routes_are_exact),
        cmocka_unit_test(no_way_out_is_exact),
        cmocka_unit_test(hints_and_stars_are_exact),
        cmocka_unit_test(traps_are_exact),
        cmocka_unit_test(a_drawn_route_runs_into_a_portal_and_on_from_its_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
