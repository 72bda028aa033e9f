/* What the live check and Watch make of puzzles. */
#include "support/puzzle_model.h"

#include "edit/check.h"
#include "watch/watch.h"

enum { ALL_KINDS = (1 << MZ_ITEM_KINDS) - 1 };

static mz_check *checked(const maze_map *maze)
{
    mz_check *check = NULL;
    assert_ok(mz_check_maze(maze, NULL, &check, NULL));
    return check;
}

/* Frees the maze. */
static mz_findings findings_of(maze_map *maze)
{
    mz_check *check = checked(maze);
    mz_findings findings = mz_findings_of(check);
    mz_check_free(check);
    maze_free(maze);
    return findings;
}

static maze_map *with(maze_map *maze, mz_cell cell, mz_item_kind kind)
{
    assert_ok(mz_item_put(maze, (mz_item){cell, (uint16_t)kind, 0}, NULL));
    return maze;
}

static bool is_called_idle(const mz_check *check, mz_item item)
{
    for (uint32_t i = 0; i < check->idle.count; i++)
        if (check->idle.all[i].cell == item.cell && check->idle.all[i].kind == item.kind)
            return true;
    return false;
}

static void par_and_idle_items_agree_with_the_model(void **state)
{
    (void)state;
    int tried[2] = {0};
    for (uint64_t seed = 0; seed < 250; seed++) {
        maze_map *maze = strewn_puzzle(nth_grid(seed % 2 ? 0 : seed / 2), ALL_KINDS, seed);
        model_answers answers = brute_force(maze);
        mz_check *check = checked(maze);
        if (answers.boards > 0)
            assert_int_equal(check->route ? mz_route_length(check->route) : -1, answers.moves);
        for (size_t i = 0; answers.boards > 0 && answers.moves >= 0 && i < maze->item_count; i++) {
            mz_item item = maze->items[i];
            if (!mz_may_be_idle(&item))
                continue;
            mz_item_remove(maze, item.cell, mz_mechanic_of(&item)->layer);
            model_answers without = brute_force(maze);
            assert_ok(mz_item_put(maze, item, NULL));
            if (without.boards > 0)
                assert_int_equal(is_called_idle(check, item), without.moves == answers.moves);
            tried[is_called_idle(check, item)]++;
        }
        mz_check_free(check);
        maze_free(maze);
    }
    assert_true(tried[0] > 10 && tried[1] > 10);
}

/* The mouse can lose on any cell, but only beyond the crumbling one has it always lost. */
static void only_sure_traps_are_marked_where_the_board_changes(void **state)
{
    (void)state;
    maze_map *maze = with(with(sketch("E.S.."), 3, MZ_CRUMBLING), 2, MZ_ICE);
    mz_check *check = checked(maze);
    assert_true(check->traps_are_sure);
    assert_int_equal(check->traps[0], 1 << 4);
    mz_check_free(check);
    maze_free(maze);

    /* Pushing the crate down blocks the way for good, but each cell can be reached without doing so. */
    maze = with(sketch("S..##/...##/....E"), 7, MZ_CRATE);
    assert_true(brute_force(maze).traps[0]);
    assert_int_equal(findings_of(maze).trap_count, 0);
}

static void a_hole_is_no_sealed_area_but_may_seal_one(void **state)
{
    (void)state;
    assert_int_equal(findings_of(with(sketch("ES."), 2, MZ_HOLE)).sealed_areas, 0);
    assert_int_equal(findings_of(with(sketch("ES..."), 3, MZ_HOLE)).sealed_areas, 1);
    assert_int_equal(findings_of(with(with(sketch("ES..."), 3, MZ_HOLE), 2, MZ_CRATE)).sealed_areas, 0);
}

static void a_gate_without_a_switch_is_found(void **state)
{
    (void)state;
    assert_true(findings_of(with(sketch("S..E"), 2, MZ_GATE)).has_switchless_gate);
    assert_false(findings_of(with(with(sketch("S..E"), 2, MZ_GATE), 1, MZ_SWITCH)).has_switchless_gate);
}

/* An open field that crumbles everywhere, so its worlds are many and large. The last corner is sealed. */
static maze_map *crumbling_field(mz_cell exit)
{
    enum { SIDE = 32 };
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(&mz_square_grid, SIDE, SIDE, true, &maze, NULL));
    maze->start = 0;
    mz_bit_set(maze->solid, SIDE * SIDE - 2);
    mz_bit_set(maze->solid, SIDE * SIDE - 1 - SIDE);
    for (mz_cell cell = 0; cell < SIDE * SIDE; cell++)
        if (mz_is_floor(maze, cell))
            with(maze, cell, MZ_CRUMBLING);
    return with(maze, exit, MZ_EXIT);
}

static void past_the_budget_it_tells_only_what_it_knows(void **state)
{
    (void)state;
    mz_findings near = findings_of(crumbling_field(3)), far = findings_of(crumbling_field(1023));
    assert_true(near.solvable && near.moves == 3 && !near.too_big);
    assert_true(near.traps_too_big && near.trap_count == 0 && !near.knows_sealed_areas);
    assert_true(far.too_big && !far.solvable && !far.knows_sealed_areas && far.census.regions == 2);
}

static const char *const solvers[] = {"bfs", "dfs", "astar"};

static void a_watched_solver_shows_its_world_and_agrees_with_the_model(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 90; seed++) {
        maze_map *maze = strewn_puzzle(nth_grid(seed % 2 ? 0 : seed / 2), ALL_KINDS, seed);
        model_answers answers = brute_force(maze);
        mz_watch *watch = NULL;
        assert_ok(mz_check_watchable(maze, NULL));
        assert_ok(mz_watch_solver(solvers[seed % 3], maze, &watch, NULL));
        mz_world world;
        for (uint64_t step = 1; step < 30; step++) {
            assert_ok(mz_watch_seek(watch, step, NULL));
            if (mz_watched_world(watch, &world))
                assert_int_not_equal(watch->shown.marks[world.mouse], MZ_UNTOUCHED);
            else
                assert_true(watch->done || !mz_is_puzzle(maze));
        }
        assert_ok(mz_watch_seek(watch, MZ_LAST_STEP, NULL));
        int moves = mz_route_length(mz_watch_status_of(watch).route);
        assert_true(answers.boards == 0 || moves == answers.moves ||
                    (seed % 3 == 1 && answers.moves >= 0 && moves > answers.moves));
        mz_watch_free(watch);
        maze_free(maze);
    }
}

static void a_watched_solver_stops_at_the_budget_and_can_be_wound_back(void **state)
{
    (void)state;
    maze_map *maze = crumbling_field(1023);
    mz_watch *watch = NULL;
    assert_ok(mz_watch_solver("bfs", maze, &watch, NULL));
    assert_ok(mz_watch_seek(watch, MZ_LAST_STEP, NULL));
    mz_watch_status status = mz_watch_status_of(watch);
    assert_true(status.done && status.too_big && !status.route && status.counts[MZ_UNTOUCHED] < 1024);
    assert_ok(mz_watch_seek(watch, 5, NULL));
    status = mz_watch_status_of(watch);
    assert_true(!status.done && !status.too_big && status.steps == 5);
    mz_watch_free(watch);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(par_and_idle_items_agree_with_the_model),
        cmocka_unit_test(only_sure_traps_are_marked_where_the_board_changes),
        cmocka_unit_test(a_hole_is_no_sealed_area_but_may_seal_one),
        cmocka_unit_test(a_gate_without_a_switch_is_found),
        cmocka_unit_test(past_the_budget_it_tells_only_what_it_knows),
        cmocka_unit_test(a_watched_solver_shows_its_world_and_agrees_with_the_model),
        cmocka_unit_test(a_watched_solver_stops_at_the_budget_and_can_be_wound_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
