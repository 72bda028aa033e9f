/* The turn and the explorer against a brute-force model, on every mix of mechanics; and their limits. */
#include "support/puzzle_model.h"

#include "play/game.h"
#include "solve/solver.h"
#include "solve/traps.h"

enum { KINDS = MZ_ITEM_KINDS, MIXES = 1 << (KINDS - 1), WALK_MOVES = 40 };

/* Every set of the kinds other than cheese. */
static maze_map *mix(unsigned index, const mz_grid_kind *grid)
{
    return strewn_puzzle(grid, index % MIXES << 1, index);
}

static void assert_same_state(const mz_rules *rules, const mz_world *world, const board *model)
{
    assert_int_equal(world->mouse, model->mouse);
    assert_int_equal(mz_is_won(rules, world), model->won);
    assert_int_equal(mz_is_caught(rules, world), model->caught);
    int cat = 0, crates = 0;
    for (int i = 0; i < rules->actor_count; i++)
        if (rules->actors[i].kind == MZ_CAT) {
            assert_int_equal(world->actors[i], model->cats[cat++]);
        } else if (!(world->actors[i] & MZ_SUNK)) {
            assert_true(model->crate[world->actors[i]]);
            crates++;
        }
    for (int cell = 0; cell < MODEL_CELLS; cell++)
        crates -= model->crate[cell];
    assert_int_equal(crates, 0);

    uint32_t words[MZ_MAX_WORLD_WORDS];
    mz_world_pack(rules, world, words);
    mz_world unpacked = mz_world_unpack(rules, words);
    assert_true(mz_same_world(rules, world, &unpacked));
}

/* Followed hop by hop, the motions take everyone from the one world to the other. */
static void assert_motions_lead_there(const mz_rules *rules, const mz_world *before, const mz_turn *turn)
{
    for (int who = MZ_THE_MOUSE; who < rules->actor_count; who++) {
        mz_cell at = who == MZ_THE_MOUSE ? before->mouse : before->actors[who];
        for (mz_hops hops = mz_hops_of(&rules->maze->grid, turn, who); mz_next_hop(&hops); at = hops.to) {
            assert_int_equal(hops.from, at);
            assert_true(hops.jump || mz_cell_beyond(rules->maze, at, hops.way) == hops.to);
        }
        if (who == MZ_THE_MOUSE)
            assert_int_equal(at, turn->world.mouse);
        else
            assert_true(mz_actor_at(rules, &turn->world, at) >= 0 ||
                        mz_actor_at(rules, &turn->world, at | MZ_SUNK) >= 0);
    }
}

static mz_events walk_at_random(const maze_map *maze, uint64_t seed)
{
    mz_rules rules;
    assert_ok(mz_rules_prepare(&rules, maze, NULL));
    mz_random random = mz_random_from(seed);
    mz_world world = mz_first_world(&rules);
    board model = board_of(maze);
    mz_events seen = 0;
    for (int i = 0; i < WALK_MOVES; i++) {
        int move = (int)mz_random_below(&random, MODEL_MOVES);
        board after = model;
        mz_turn turn;
        mz_take_turn(&rules, &world, move == MODEL_WAIT ? MZ_WAIT : move, &turn);
        assert_int_equal((turn.events & MZ_MOVED) != 0, move_on_board(maze, &after, move));
        assert_int_equal((turn.events & MZ_CAUGHT) != 0, after.caught);
        assert_same_state(&rules, &turn.world, &after);
        assert_motions_lead_there(&rules, &world, &turn);
        seen |= turn.events & MZ_MOVED ? turn.events : 0;
        if (!after.won && !after.caught) {
            model = after;
            world = turn.world;
        }
    }
    return seen;
}

static void every_move_agrees_with_the_model_on_every_mix(void **state)
{
    (void)state;
    mz_events seen = 0;
    for (unsigned index = 0; index < 3 * MIXES; index++) {
        maze_map *maze = mix(index, index < 2 * MIXES ? &mz_square_grid : nth_grid(index / 7));
        seen |= walk_at_random(maze, index);
        maze_free(maze);
    }
    for (size_t kind = MZ_ICE; kind < KINDS; kind++)
        assert_true(kind == MZ_GATE || (seen & mz_caused_by(kind)));
}

static void assert_wins_on_the_model(const maze_map *maze, const maze_route *route)
{
    board model = board_of(maze);
    for (size_t i = 0; i < maze_route_moves(route); i++) {
        assert_false(model.won || model.caught);
        assert_true(move_on_board(maze, &model, route->ways[i] == MZ_WAIT ? MODEL_WAIT : route->ways[i]));
    }
    assert_true(model.won);
}

static void assert_searches_agree(const maze_map *maze, const model_answers *right)
{
    static const char *const solvers[] = {"bfs", "astar", "dfs"};
    for (size_t i = 0; i < MZ_COUNT(solvers); i++) {
        maze_route *route = NULL;
        assert_ok(maze_solve(maze, solvers[i], NULL, &route, NULL));
        assert_int_equal(route->verdict, right->moves < 0 ? MAZE_NO_WAY : MAZE_FOUND);
        assert_true(mz_route_length(route) == right->moves || strcmp(solvers[i], "dfs") == 0);
        if (right->moves >= 0)
            assert_wins_on_the_model(maze, route);
        maze_route_free(route);
    }
    mz_rules rules;
    mz_word traps[1] = {0};
    uint32_t count = 0;
    assert_ok(mz_rules_prepare(&rules, maze, NULL));
    assert_ok(mz_find_traps(&rules, NULL, traps, &count));
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        assert_int_equal(mz_bit(traps, cell), right->traps[cell]);
}

static void solvers_and_traps_are_exact_on_every_mix(void **state)
{
    (void)state;
    int listed = 0, solvable = 0, large = 0;
    for (unsigned index = 0; index < MIXES + MIXES / 8; index++) {
        maze_map *maze = index < MIXES ? mix(index, &mz_square_grid) : mix(index * 9, nth_grid(index));
        model_answers right = brute_force(maze);
        if (right.boards > 0)
            assert_searches_agree(maze, &right);
        listed += right.boards > 0;
        solvable += right.boards > 0 && right.moves >= 0;
        large += right.boards > 1000; /* so that the hash table has had to grow */
        maze_free(maze);
    }
    assert_true(listed > MIXES && large > 10);
    assert_in_range(solvable, listed / 4, listed - listed / 4);
}

/* An open field with the cheese walled in, and a run of items from a cell onwards. */
static maze_map *field_with(int side, mz_item_kind kind, mz_cell first, mz_cell count, mz_cell spacing)
{
    maze_map *maze = NULL;
    assert_ok(mz_blank_maze("square", side, side, false, &maze, NULL));
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, mz_first_exit(maze), links);
    mz_bit_set(maze->walls, links[MZ_NORTH].edge);
    mz_bit_set(maze->walls, links[MZ_WEST].edge);
    for (mz_cell i = 0; i < count; i++)
        assert_ok(mz_item_put(maze, (mz_item){first + i * spacing, (uint16_t)kind, 0}, NULL));
    return maze;
}

static void the_limits_are_as_stated(void **state)
{
    (void)state;
    static const struct {
        mz_item_kind kind;
        mz_cell limit;
    } limits[] = {{MZ_CRATE, 32}, {MZ_CAT, 32}, {MZ_CRUMBLING, 1024}};
    for (size_t i = 0; i < MZ_COUNT(limits); i++)
        for (mz_cell over = 0; over < 2; over++) {
            maze_map *maze = field_with(40, limits[i].kind, 1, limits[i].limit + over, 1);
            mz_rules rules;
            maze_error error = {0};
            assert_int_equal(mz_rules_prepare(&rules, maze, &error), over ? MAZE_TOO_MANY_ITEMS : MAZE_OK);
            assert_int_equal(error.expected, over ? limits[i].limit : 0);
            maze_free(maze);
        }
}

/* The last of the most cells of crumbling floor falls like the first. */
static void a_long_crumbling_path_falls_behind_the_mouse(void **state)
{
    (void)state;
    maze_map *maze = NULL;
    assert_ok(mz_blank_maze("square", MZ_MAX_BREAKABLES + 2, 1, false, &maze, NULL));
    for (mz_cell cell = 0; cell < MZ_MAX_BREAKABLES; cell++)
        assert_ok(mz_item_put(maze, (mz_item){cell, MZ_CRUMBLING, 0}, NULL));
    mz_game *game = NULL;
    assert_ok(mz_game_create(maze, MZ_UNTIMED, MZ_UNCHECKED, &game, NULL));
    for (int move = 0; move < MZ_MAX_BREAKABLES; move++) {
        assert_true(mz_game_move(game, MZ_EAST) & mz_caused_by(MZ_CRUMBLING));
        assert_true(mz_game_move(game, MZ_WEST) & MZ_BUMPED);
    }
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    assert_int_equal(mz_route_length(route), MZ_MAX_BREAKABLES + 1);
    maze_route_free(route);
    mz_game_free(game);
    maze_free(maze);
}

static uint32_t worlds_in(const maze_map *maze)
{
    mz_solver *solver = NULL;
    assert_ok(mz_solver_create("bfs", maze, NULL, &solver, NULL));
    assert_ok(mz_solver_advance(solver, UINT32_MAX));
    uint32_t count = solver->explorer.count;
    mz_solver_free(solver);
    return count;
}

static void crates_that_change_places_make_no_new_world(void **state)
{
    (void)state;
    maze_map *maze = field_with(4, MZ_CRATE, 5, 2, 1);
    assert_int_equal(worlds_in(maze), brute_force(maze).boards);
    maze_free(maze);
}

static void past_the_budget_no_solver_guesses(void **state)
{
    (void)state;
    maze_map *maze = field_with(5, MZ_CRATE, 7, 2, 5);
    uint32_t worlds = worlds_in(maze);
    static const char *const solvers[] = {"bfs", "astar", "dfs"};
    for (size_t i = 0; i < 2 * MZ_COUNT(solvers); i++) {
        mz_solver *solver = NULL;
        assert_ok(mz_solver_create(solvers[i / 2], maze, NULL, &solver, NULL));
        solver->explorer.most_worlds = worlds - i % 2;
        assert_int_equal(mz_solver_advance(solver, UINT32_MAX), i % 2 ? MAZE_TOO_BIG_TO_CHECK : MAZE_OK);
        assert_true(i % 2 || solver->verdict == MAZE_NO_WAY);
        mz_solver_free(solver);
    }
    maze_free(maze);
}

static void an_unknown_kind_or_an_unsuited_grid_is_an_error(void **state)
{
    (void)state;
    for (size_t i = 0; mz_grid_kind_at(i); i++) {
        maze_map *maze = generated("kruskal", mz_grid_name_at(i), 4, 4, 1);
        bool squares = strcmp(mz_grid_name_at(i), "square") == 0,
             lines = squares || strcmp(mz_grid_name_at(i), "hex") == 0;
        assert_int_equal(mz_item_put(maze, (mz_item){2, KINDS, 0}, NULL), MAZE_UNKNOWN_NAME);
        assert_null(mz_item_word(&maze->grid, (mz_item){2, KINDS, 0}));
        for (int kind = 0; kind < KINDS; kind++) {
            bool suits =
                kind == MZ_CAT || kind == MZ_BRIDGE ? squares : lines || (kind != MZ_ICE && kind != MZ_CRATE);
            assert_int_equal(mz_item_put(maze, (mz_item){2, (uint16_t)kind, 0}, NULL),
                             suits ? MAZE_OK : MAZE_SQUARES_ONLY);
        }
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_agrees_with_the_model_on_every_mix),
        cmocka_unit_test(solvers_and_traps_are_exact_on_every_mix),
        cmocka_unit_test(the_limits_are_as_stated),
        cmocka_unit_test(a_long_crumbling_path_falls_behind_the_mouse),
        cmocka_unit_test(crates_that_change_places_make_no_new_world),
        cmocka_unit_test(past_the_budget_no_solver_guesses),
        cmocka_unit_test(an_unknown_kind_or_an_unsuited_grid_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
