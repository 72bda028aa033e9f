/* What makes each solver the one it is named for, as seen by whoever watches it. */
#include "solve/estimate.h"
#include "support/oracle.h"

typedef struct watch {
    maze_map *maze;
    mz_solver *solver;
    mz_algorithm_marks shown;
    uint8_t marks[ORACLE_CELLS];
    uint32_t sets[ORACLE_CELLS];
} watch;

static void watch_begin(watch *seen, const char *name, maze_map *maze)
{
    seen->maze = maze;
    seen->shown = (mz_algorithm_marks){.marks = seen->marks, .sets = seen->sets};
    assert_ok(mz_solver_create(name, maze, NULL, &seen->solver, NULL));
}

static void watch_steps(watch *seen, uint32_t steps)
{
    assert_ok(mz_solver_advance(seen->solver, steps));
    mz_solver_show(seen->solver, &seen->shown);
}

static void watch_end(watch *seen)
{
    mz_solver_free(seen->solver);
    maze_free(seen->maze);
}

/* The picture has ' ' for untouched, v for visited, x for ruled out, f for frontier, o for path, @ for
 * current. */
static void assert_shows(const char *name, const char *rows, uint32_t steps, const char *expected)
{
    watch seen;
    watch_begin(&seen, name, sketch(rows));
    watch_steps(&seen, steps);
    char picture[ORACLE_CELLS] = "";
    for (size_t i = 0, cell = 0; rows[i]; i++) {
        picture[i] = rows[i];
        if (rows[i] != '/' && rows[i] != '#')
            picture[i] = " vxfo@"[seen.marks[cell]];
        cell += rows[i] != '/';
    }
    assert_string_equal(picture, expected);
    watch_end(&seen);
}

static void bfs_spreads_evenly_and_dfs_goes_deep(void **state)
{
    (void)state;
    assert_shows("bfs", "E...S....", 3, "  fvvvf  ");
    assert_shows("dfs", "E...S....", 6, "    oo@xx");
}

static void astar_heads_for_the_exit(void **state)
{
    (void)state;
    assert_shows("astar", "E...S....", 3, " f@oof   ");
}

static maze_map *open_room(const mz_grid_kind *kind, mz_cell exit)
{
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(kind, 11, 9, false, &maze, NULL));
    assert_ok(mz_add_exit(maze, exit, NULL));
    return maze;
}

static void in_an_open_room_the_estimate_is_exact_or_on_a_circle_never_over(void **state)
{
    (void)state;
    for (size_t k = 0; mz_grid_kind_at(k); k++) {
        maze_map *maze = open_room(mz_grid_kind_at(k), 49);
        mz_rules rules;
        mz_estimator estimator;
        assert_ok(mz_rules_prepare(&rules, maze, NULL));
        mz_estimator_prepare(&estimator, &rules);
        for (maze->start = 0; maze->start < maze->grid.cells; maze->start++) {
            int moves = oracle_moves(maze), least = maze->grid.kind->in_rings ? moves / 4 : moves;
            assert_in_range(mz_estimate(&estimator, &rules, &(mz_world){.mouse = maze->start}), least, moves);
        }
        maze_free(maze);
    }
}

static void bidirectional_floods_from_both_ends_in_two_colours(void **state)
{
    (void)state;
    assert_shows("bidirectional", "S.......E", 4, "vvf   fvv");
    watch seen;
    watch_begin(&seen, "bidirectional", sketch("S.......E"));
    watch_steps(&seen, 4);
    const uint32_t sets[] = {1, 1, 0, 0, 0, 0, 0, 2, 2};
    assert_memory_equal(seen.sets, sets, sizeof sets);
    watch_end(&seen);
}

static void dead_end_filling_leaves_only_the_route_before_it_walks(void **state)
{
    (void)state;
    const char *rows = "..#../.S#.#/#...E";
    assert_shows("dead-end", rows, 1, "  #@x/  # #/#    ");
    assert_shows("dead-end", rows, 3, "  #xx/ @#x#/#    ");
    for (uint64_t seed = 0; seed < 40; seed++) {
        watch seen;
        watch_begin(&seen, "dead-end", generated("kruskal", nth_grid(seed)->name, 8, 8, seed));
        uint32_t off_route = seen.maze->grid.cells - (uint32_t)oracle_moves(seen.maze) - 1;
        watch_steps(&seen, off_route);
        assert_int_equal(seen.shown.counts[MZ_RULED_OUT], off_route);
        watch_end(&seen);
    }
}

static void with_no_way_out_tremaux_walks_every_passage_exactly_twice(void **state)
{
    (void)state;
    const uint32_t passages = 12;
    watch seen;
    watch_begin(&seen, "tremaux", sketch("S..#E/...#./...#."));
    watch_steps(&seen, 2 * passages);
    assert_int_equal(seen.marks[0], MZ_CURRENT);
    assert_int_equal(seen.shown.counts[MZ_RULED_OUT], 8);
    watch_steps(&seen, 1);
    assert_true(seen.solver->done);
    assert_int_equal(seen.solver->verdict, MAZE_NO_WAY);
    watch_end(&seen);
}

static void each_hand_keeps_to_its_own_side_and_rubs_out_dead_ends(void **state)
{
    (void)state;
    const char *rows = "##E##/...../#.#.#/#...#/##S##";
    assert_shows("left-hand", rows, 100, "##o##/voo  /#o# #/#oo #/##o##");
    assert_shows("right-hand", rows, 100, "##o##/  oov/# #o#/# oo#/##o##");
}

static void a_follower_gives_up_on_an_island(void **state)
{
    (void)state;
    watch seen;
    watch_begin(&seen, "left-hand", sketch("...../.S.../..E../...../....."));
    watch_steps(&seen, 100);
    assert_int_equal(seen.solver->verdict, MAZE_GAVE_UP);
    assert_int_equal(seen.shown.counts[MZ_VISITED], 17);
    watch_end(&seen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bfs_spreads_evenly_and_dfs_goes_deep),
        cmocka_unit_test(astar_heads_for_the_exit),
        cmocka_unit_test(in_an_open_room_the_estimate_is_exact_or_on_a_circle_never_over),
        cmocka_unit_test(bidirectional_floods_from_both_ends_in_two_colours),
        cmocka_unit_test(dead_end_filling_leaves_only_the_route_before_it_walks),
        cmocka_unit_test(with_no_way_out_tremaux_walks_every_passage_exactly_twice),
        cmocka_unit_test(each_hand_keeps_to_its_own_side_and_rubs_out_dead_ends),
        cmocka_unit_test(a_follower_gives_up_on_an_island),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
