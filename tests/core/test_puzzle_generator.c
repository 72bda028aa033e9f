/* Random puzzles, checked from outside by the solver. PUZZLE_SEEDS=N in the environment tries N
 * more seeds of every kind and difficulty, at sizes that vary. */
#include "support/check.h"

#include "puzzle/puzzle.h"

#include <inttypes.h>
#include <maze/solve.h>
#include <stdlib.h>

enum { NO_WAY = -1, MOST_CELLS = MZ_MOST_PUZZLE_SIDE * MZ_MOST_PUZZLE_SIDE };

static int par_of(const maze_map *maze)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    int par = maze_route_verdict(route) == MAZE_FOUND ? (int)maze_route_moves(route) : NO_WAY;
    maze_route_free(route);
    return par;
}

static int par_of_and_free(maze_map *maze)
{
    int par = par_of(maze);
    maze_free(maze);
    return par;
}

static int par_without_kind(const maze_map *maze, mz_item_kind kind)
{
    maze_map *copy = mz_maze_copy(maze);
    mz_items_remove_kind(copy, kind);
    return par_of_and_free(copy);
}

static void check_band(const mz_puzzle_request *request, int par)
{
    static const int on_foot[] = {6, 15, 30, 1000}, on_ice[] = {4, 8, 15, 1000};
    const int *least = strcmp(request->kind, "ice") == 0 ? on_ice : on_foot;
    assert_in_range(par, least[request->difficulty - MAZE_EASY],
                    least[request->difficulty - MAZE_EASY + 1] - 1);
}

static void check_mechanics(const char *kind, const maze_map *maze, int par)
{
    static const struct {
        const char *puzzle;
        mz_item_kind item;
    } mechanics[] = {{"cat", MZ_CAT},
                     {"ice", MZ_ICE},
                     {"crates", MZ_CRATE},
                     {"crumbling", MZ_CRUMBLING},
                     {"switches", MZ_SWITCH}};
    int needed = 0;
    for (size_t i = 0; i < MZ_COUNT(mechanics); i++) {
        bool is_needed = par_without_kind(maze, mechanics[i].item) != par;
        needed += is_needed;
        if (strcmp(kind, "mixed") != 0)
            assert_int_equal(is_needed, strcmp(kind, mechanics[i].puzzle) == 0);
    }
    if (strcmp(kind, "mixed") == 0)
        assert_true(needed >= 2);
    if (strcmp(kind, "keys") == 0) {
        assert_false(mz_is_puzzle(maze));
        assert_int_not_equal(par_without_kind(maze, MZ_KEY), par);
        assert_int_not_equal(par_without_kind(maze, MZ_DOOR), par);
    }
}

/* Playing a route's moves cannot win if there are fewer of them than the par. */
static void check_bare_walls(const maze_map *maze, int par)
{
    maze_map *bare = mz_maze_copy(maze);
    for (int kind = MZ_EXIT + 1; kind < MZ_ITEM_KINDS; kind++)
        mz_items_remove_kind(bare, (mz_item_kind)kind);
    assert_in_range(par_of_and_free(bare), 1, par - 1);
}

static void check_no_floor_is_sealed_off(const maze_map *maze)
{
    mz_cell found[MOST_CELLS] = {maze->start};
    bool seen[MOST_CELLS] = {false};
    size_t count = 1;
    seen[maze->start] = true;
    for (size_t i = 0; i < count; i++)
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
            if (!seen[cell] &&
                maze_is_open(maze, mz_xy_of(&maze->grid, found[i]), mz_xy_of(&maze->grid, cell))) {
                seen[cell] = true;
                found[count++] = cell;
            }
    assert_int_equal(count, maze->grid.cells);
}

/* Returns how many it tried. */
static int check_no_thing_is_idle(const maze_map *maze, int par)
{
    int things = 0;
    for (size_t i = 0; i < maze->item_count; i++) {
        mz_item item = maze->items[i];
        if (item.kind == MZ_ICE || (item.kind == MZ_EXIT && mz_items_of_kind(maze, MZ_EXIT) == 1))
            continue;
        maze_map *copy = mz_maze_copy(maze);
        for (size_t j = 0; j < maze->item_count; j++) {
            mz_item other = maze->items[j];
            if (j == i || (item.kind == MZ_PORTAL && other.kind == MZ_PORTAL && other.value == item.value))
                mz_item_remove(copy, other.cell, mz_mechanic_of(&other)->layer);
        }
        assert_int_not_equal(par_of_and_free(copy), par);
        things++;
    }
    return things;
}

static void check_few_walls_leave_the_par_alone(const maze_map *maze, int par, int things)
{
    int walls = 0, guards = 0;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            if (links[way].to == MZ_NO_CELL || links[way].to < cell || mz_link_open(maze, links[way]))
                continue;
            maze_map *copy = mz_maze_copy(maze);
            mz_bit_clear(copy->walls, links[way].edge);
            walls++;
            guards += par_of_and_free(copy) == par;
        }
    }
    bool only_cats_or_ice = (size_t)things == mz_items_of_kind(maze, MZ_CAT);
    assert_in_range(guards, 0, only_cats_or_ice ? 0 : (walls + things) / 4);
}

/* Returns the puzzle's hash. */
static uint64_t check_puzzle(mz_puzzle_request request)
{
    maze_map *maze = NULL;
    assert_ok(mz_make_puzzle(&request, NULL, &maze, NULL));
    assert_int_equal(maze_size(maze).x, request.width);
    assert_int_equal(maze_size(maze).y, request.height);
    int par = par_of(maze);
    check_band(&request, par);
    check_mechanics(request.kind, maze, par);
    check_bare_walls(maze, par);
    check_no_floor_is_sealed_off(maze);
    check_few_walls_leave_the_par_alone(maze, par, check_no_thing_is_idle(maze, par));
    uint64_t hash = mz_maze_hash(maze);
    maze_free(maze);
    return hash;
}

/* A puzzle's ID rests on these. */
static void puzzles_are_sound_and_never_change(void **state)
{
    (void)state;
    static const struct {
        mz_puzzle_request request;
        uint64_t hash;
    } pinned[] = {
        {{"cat", 8, 8, MAZE_MEDIUM, 1}, 0xdf85e390aa563409U},
        {{"cat", 8, 8, MAZE_MEDIUM, 2}, 0xcd5acce78daca90cU},
        {{"cat", 5, 5, MAZE_HARD, 3}, 0x4688e094d131e950U},
        {{"ice", 8, 8, MAZE_EASY, 4}, 0x4e3de2e67215d973U},
        {{"ice", 20, 11, MAZE_HARD, 5}, 0x4a037c2e55bedb3bU},
        {{"crates", 8, 8, MAZE_HARD, 6}, 0xae93ffd6c8324a15U},
        {{"crates", 5, 7, MAZE_EASY, 7}, 0xfaab60e9d9c4d405U},
        {{"crumbling", 8, 8, MAZE_MEDIUM, 8}, 0x3747d2d6fbac4c9cU},
        {{"switches", 6, 9, MAZE_HARD, 9}, 0x066aad79f89f004fU},
        {{"keys", 8, 8, MAZE_EASY, 10}, 0xf186faaf42bbdcebU},
        {{"keys", 7, 6, MAZE_HARD, 11}, 0x090a29bd72fbc918U},
        {{"mixed", 8, 8, MAZE_MEDIUM, 12}, 0x673321ab099170fcU},
        {{"mixed", 6, 6, MAZE_EASY, UINT64_MAX}, 0xbb85b5f59d66b0f0U},
    };
    int changed = 0;
    for (size_t i = 0; i < MZ_COUNT(pinned); i++) {
        uint64_t hash = check_puzzle(pinned[i].request);
        if (hash != pinned[i].hash) {
            print_message("row %d is now 0x%016" PRIx64 "U\n", (int)i, hash);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

static void more_seeds(void **state)
{
    (void)state;
    const char *wanted = getenv("PUZZLE_SEEDS");
    if (!wanted)
        skip();
    const uint64_t sides = MZ_MOST_PUZZLE_SIDE - MZ_LEAST_PUZZLE_SIDE + 1;
    mz_puzzle_request request = {0};
    for (request.seed = 0; wanted && request.seed < strtoull(wanted, NULL, 10); request.seed++)
        for (size_t kind = 0; (request.kind = mz_puzzle_kind_name(kind)) != NULL; kind++)
            for (int level = MAZE_EASY; level <= MAZE_HARD; level++) {
                request.difficulty = (maze_difficulty)level;
                request.width = MZ_LEAST_PUZZLE_SIDE + (int)((request.seed * 7 + kind) % sides);
                request.height = MZ_LEAST_PUZZLE_SIDE + (int)((request.seed * 5 + kind * 3) % sides);
                check_puzzle(request);
            }
}

static void any_difficulty_is_medium_and_a_monitor_changes_nothing(void **state)
{
    (void)state;
    progress_seen seen = {.cancel_at = INT32_MAX};
    const maze_monitor monitor = {watch_progress, &seen};
    maze_map *maze = NULL;
    assert_ok(mz_make_puzzle(&(mz_puzzle_request){"switches", 5, 5, MAZE_ANY_DIFFICULTY, 1}, &monitor, &maze,
                             NULL));
    assert_true(mz_maze_hash(maze) == check_puzzle((mz_puzzle_request){"switches", 5, 5, MAZE_MEDIUM, 1}));
    assert_true(seen.calls > 5 && seen.done > 0.5);
    maze_free(maze);
}

static void it_can_be_cancelled(void **state)
{
    (void)state;
    for (int calls = 1; calls <= 4; calls++) {
        progress_seen seen = {.cancel_at = calls};
        const maze_monitor monitor = {watch_progress, &seen};
        maze_map *maze = NULL;
        maze_error error;
        assert_int_equal(
            mz_make_puzzle(&(mz_puzzle_request){"keys", 8, 8, MAZE_HARD, 1}, &monitor, &maze, &error),
            MAZE_CANCELLED);
        assert_int_equal(error.status, MAZE_CANCELLED);
        assert_int_equal(seen.calls, calls);
        assert_null(maze);
    }
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    static const struct {
        mz_puzzle_request request;
        maze_status status;
    } bad[] = {
        {{"dog", 8, 8, MAZE_EASY, 0}, MAZE_UNKNOWN_NAME},
        {{NULL, 8, 8, MAZE_EASY, 0}, MAZE_UNKNOWN_NAME},
        {{"cat", MZ_LEAST_PUZZLE_SIDE - 1, 8, MAZE_EASY, 0}, MAZE_PUZZLE_SIZE},
        {{"cat", 8, MZ_MOST_PUZZLE_SIDE + 1, MAZE_EASY, 0}, MAZE_PUZZLE_SIZE},
        {{"cat", -8, -8, MAZE_EASY, 0}, MAZE_PUZZLE_SIZE},
    };
    for (size_t i = 0; i < MZ_COUNT(bad); i++) {
        maze_map *maze = NULL;
        maze_error error;
        assert_int_equal(mz_check_puzzle_request(&bad[i].request, NULL), bad[i].status);
        assert_int_equal(mz_make_puzzle(&bad[i].request, NULL, &maze, &error), bad[i].status);
        assert_int_equal(error.status, bad[i].status);
        assert_null(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_are_sound_and_never_change),
        cmocka_unit_test(more_seeds),
        cmocka_unit_test(any_difficulty_is_medium_and_a_monitor_changes_nothing),
        cmocka_unit_test(it_can_be_cancelled),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
