/* A mechanic needs nothing but its row. This program brings a table of its own, with three more: ground that
 * makes a move long, ground that changes, and an actor. The solvers, the check, files, the editor and saved
 * runs must all cope, and agree with a brute-force search that has its own copy of the three rules. */
#include "support/specimens.h"

#include "edit/check.h"
#include "play/saved_run.h"
#include "rules/hooks.h"
#include "scene/motion.h"
#include "support/check.h"

#include <stdlib.h>

enum { SLOPE = MZ_ONE_WAY + 1, TRAPDOOR, BARREL };

static void slide_on(mz_step_state *step, const mz_item *slope)
{
    (void)slope;
    step->goes_on = true;
}

static maze_status claim_trapdoor(mz_rules *rules, const mz_item *trapdoor, maze_error *error)
{
    return mz_claim_flag(rules, TRAPDOOR, trapdoor->cell, error);
}

static uint64_t dropped(const mz_rules *rules, const mz_item *trapdoor)
{
    return mz_flag_bit(rules, TRAPDOOR, trapdoor->cell);
}

static bool has_dropped(const mz_step_state *step, const mz_item *trapdoor)
{
    return mz_is_spent(step->rules, &step->turn->world, trapdoor);
}

static void drop(mz_step_state *step, const mz_item *trapdoor)
{
    step->turn->world.flags |= dropped(step->rules, trapdoor);
}

/* Where a push would roll it, or MZ_NO_CELL. */
static mz_cell rolled_to(const mz_step_state *step)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(&step->rules->maze->grid, step->to, links);
    for (int i = 0; i < step->rules->actor_count; i++)
        if (step->turn->world.actors[i] == links[step->way].to)
            return MZ_NO_CELL;
    return step->first && mz_link_open(step->rules->maze, links[step->way]) ? links[step->way].to
                                                                            : MZ_NO_CELL;
}

static bool is_stuck(const mz_step_state *step, const mz_item *barrel)
{
    (void)barrel;
    return rolled_to(step) == MZ_NO_CELL;
}

static void roll(mz_step_state *step, const mz_item *barrel)
{
    mz_move_by_step(step->turn, (int)(barrel - step->rules->actors), step->way, rolled_to(step));
    step->stops = true;
}

const mz_mechanic *mz_mechanic_at(size_t kind)
{
    static const mz_hooks sliding = {.arrive = slide_on, .long_moves = true},
                          rolling = {.bars_entering = is_stuck, .arrive = roll};
    static const mz_hooks dropping = {
        .prepare = claim_trapdoor, .bars_entering = has_dropped, .leave = drop, .spent_flag = dropped};
    static const mz_mechanic slope = {
        .name = "slope", .layer = MZ_GROUND, .grids = MZ_ON_STRAIGHT_LINES, .hooks = &sliding};
    static const mz_mechanic trapdoor = {.name = "trapdoor", .layer = MZ_GROUND, .hooks = &dropping};
    static const mz_mechanic barrel = {
        .name = "barrel", .layer = MZ_ACTOR, .grids = MZ_ON_SQUARES, .hooks = &rolling};
    static const mz_mechanic *const table[] = {&mz_cheese,  &mz_key, &mz_door,  &mz_portal,
                                               &mz_one_way, &slope,  &trapdoor, &barrel};
    return kind < MZ_COUNT(table) ? table[kind] : NULL;
}

enum { SIDE = 5, CELLS = SIDE * SIDE, MOST_BOARDS = 60000, SEEDS = 120, FAR = 1 << 20 };

/* The oracle's world: a character of ground for each cell, and where the barrels are. */
typedef struct board {
    char ground[CELLS], barrels[CELLS], mouse;
} board;

static int neighbour(const maze_map *maze, int cell, int way)
{
    maze_xy from = {cell % SIDE, cell / SIDE},
            to = {from.x + (way == 1) - (way == 3), from.y + (way == 2) - (way == 0)};
    return maze_is_open(maze, from, to) ? to.y * SIDE + to.x : -1;
}

static bool move_on_board(const maze_map *maze, board *now, int way)
{
    for (int steps = 0;; steps++) {
        int to = neighbour(maze, now->mouse, way), beyond = to < 0 ? -1 : neighbour(maze, to, way);
        bool pushes = to >= 0 && now->barrels[to];
        if (to < 0 || now->ground[to] == 'O' || (pushes && (steps > 0 || beyond < 0 || now->barrels[beyond])))
            return steps > 0;
        if (now->ground[(int)now->mouse] == 'T')
            now->ground[(int)now->mouse] = 'O';
        now->mouse = (char)to;
        if (pushes) {
            now->barrels[beyond] = now->barrels[to];
            now->barrels[to] = 0;
        }
        if (pushes || now->ground[to] != 'S' || (mz_cell)to == mz_first_exit(maze))
            return true;
    }
}

typedef struct answers {
    int moves, boards;
    bool traps[CELLS];
} answers;

/* Lists every board, then lowers the moves left in each until none changes. */
static answers brute_force(const maze_map *maze, board first)
{
    static board boards[MOST_BOARDS];
    static int next[MOST_BOARDS][4], left[MOST_BOARDS], earlier_here[MOST_BOARDS];
    int latest_at[CELLS], count = 1;
    memset(latest_at, 0xff, sizeof latest_at);
    boards[0] = first;
    earlier_here[0] = -1;
    latest_at[(int)first.mouse] = 0;
    for (int i = 0; i < count; i++) {
        left[i] = (mz_cell)boards[i].mouse == mz_first_exit(maze) ? 0 : FAR;
        for (int way = 0; way < 4; way++) {
            board after = boards[i];
            int known = left[i] > 0 && move_on_board(maze, &after, way) ? latest_at[(int)after.mouse] : i;
            while (known >= 0 && memcmp(&boards[known], &after, sizeof after) != 0)
                known = earlier_here[known];
            if (known < 0) {
                assert_true(count < MOST_BOARDS);
                earlier_here[count] = latest_at[(int)after.mouse];
                known = latest_at[(int)after.mouse] = count;
                boards[count++] = after;
            }
            next[i][way] = known;
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 4 * count - 1; i >= 0; i--)
            if (left[next[i / 4][i % 4]] + 1 < left[i / 4]) {
                left[i / 4] = left[next[i / 4][i % 4]] + 1;
                changed = true;
            }
    }
    answers found = {.moves = left[0] < FAR ? left[0] : -1, .boards = count};
    for (int i = 0; i < count; i++)
        found.traps[(int)boards[i].mouse] |= left[0] < FAR && left[i] == FAR;
    return found;
}

static maze_map *puzzle(uint64_t seed, board *first)
{
    mz_random random = mz_random_from(seed);
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = SIDE;
    recipe.braid = 100;
    recipe.seed = seed;
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    *first = (board){.mouse = (char)maze->start};
    char barrels = 0;
    for (mz_cell cell = 1; cell < CELLS; cell++) {
        uint32_t ground = mz_random_below(&random, 20);
        first->ground[cell] = (char)(ground < 5 ? 'S' : ground < 5 + seed % 2 * 6 ? 'T' : 0);
        if (first->ground[cell])
            assert_ok(
                mz_item_put(maze, (mz_item){cell, first->ground[cell] == 'S' ? SLOPE : TRAPDOOR, 0}, NULL));
        if (barrels < 3 && mz_random_below(&random, 11) == 0) {
            first->barrels[cell] = ++barrels;
            assert_ok(mz_item_put(maze, (mz_item){cell, BARREL, 0}, NULL));
        }
    }
    return maze;
}

/* The route wins the game, its track is the game's motions, and the run reads back. */
static void assert_route_plays(const maze_map *maze, const maze_route *route)
{
    mz_game *game = NULL, *again = NULL;
    assert_ok(mz_game_create(maze, MZ_UNTIMED, mz_route_length(route), &game, NULL));
    assert_ok(mz_game_create(maze, MZ_UNTIMED, mz_route_length(route), &again, NULL));
    for (size_t move = 0; move < maze_route_moves(route); move++) {
        assert_true(mz_game_move(game, route->ways[move]) & MZ_MOVED);
        size_t before = 0, after = 0;
        mz_route_track(route, move, &before);
        const uint32_t *track = mz_route_track(route, move + 1, &after);
        for (size_t i = before; i < after; i++) {
            assert_true(mz_way_to(&maze->grid, track[i - 1], track[i]) == route->ways[move]);
            mz_point shown =
                mz_pose_after(game, (double)move + (double)(i - before) / (double)(after - before)).place;
            assert_true(mz_distance(shown, mz_centre(&maze->grid, track[i - 1])) < 1e-6);
        }
        assert_int_equal(track[after - 1], mz_game_cell(game));
    }
    mz_buffer text = {0};
    mz_run_write(game, 1, NULL, &text);
    assert_ok(mz_run_read(again, 1, text.bytes, text.size, NULL));
    assert_true(mz_game_is_won(game) && mz_same_world(&game->rules, &game->world, &again->world));
    mz_buffer_free(&text);
    mz_game_free(game);
    mz_game_free(again);
}

static void solvers_and_traps_are_exact_dense_or_hashed(void **state)
{
    (void)state;
    static const char *const solvers[] = {"bfs", "astar", "dfs"};
    int solvable = 0, hashed = 0, large = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        board first;
        maze_map *maze = puzzle(seed, &first);
        answers right = brute_force(maze, first);
        for (size_t i = 0; i < MZ_COUNT(solvers); i++) {
            maze_route *route = NULL;
            assert_ok(maze_solve(maze, solvers[i], NULL, &route, NULL));
            assert_int_equal(route->verdict, right.moves < 0 ? MAZE_NO_WAY : MAZE_FOUND);
            assert_true(mz_route_length(route) == right.moves || strcmp(solvers[i], "dfs") == 0);
            if (right.moves >= 0)
                assert_route_plays(maze, route);
            maze_route_free(route);
        }
        mz_check *check = NULL;
        assert_ok(mz_check_maze(maze, NULL, &check, NULL));
        for (mz_cell cell = 0; cell < CELLS; cell++)
            assert_int_equal(check->traps && mz_bit(check->traps, cell), right.traps[cell]);

        mz_rules rules;
        assert_ok(mz_rules_prepare(&rules, maze, NULL));
        solvable += right.moves >= 0;
        hashed += mz_possible_worlds(&rules) > (double)MZ_MAX_DENSE_WORLDS;
        large += mz_possible_worlds(&rules) > (double)MZ_MAX_DENSE_WORLDS && right.boards > 600;
        mz_check_free(check);
        maze_free(maze);
    }
    assert_in_range(solvable, SEEDS / 10, SEEDS - SEEDS / 10);
    assert_in_range(hashed, SEEDS / 10, SEEDS - SEEDS / 10);
    assert_true(large > 0); /* so that the hash table has had to grow */
}

static void layers_are_kept_by_files_and_by_the_editor(void **state)
{
    (void)state;
    static const char text[] =
        "mousemaze 1\ngrid: square\nwalls: blocks\nsize: 4x1\nkey: 1,0 red\nslope: 1,0\nslope: 3,0\nbarrel: 1,0\nmap:\nS..E\n";
    maze_map *maze = NULL;
    assert_ok(maze_read(text, strlen(text), NULL, &maze, NULL));
    bytes written = bytes_of_maze(maze, "maze");
    assert_non_null(strstr(written.data, "key: 1,0 red\nslope: 1,0\nslope: 3,0\nbarrel: 1,0\nmap:"));
    free(written.data);

    mz_editor *editor = NULL;
    assert_ok(mz_editor_create(maze, &editor, NULL));
    assert_ok(mz_editor_press(editor, mz_item_tool(TRAPDOOR), (mz_point){1.5, 0.5}, false, NULL));
    assert_ok(mz_editor_press(editor, mz_item_tool(BARREL), (mz_point){1.5, 0.5}, true, NULL));
    assert_int_equal(mz_item_at(maze, 1, MZ_GROUND)->kind, TRAPDOOR);
    assert_int_equal(mz_item_at(maze, 1, MZ_FIXTURE)->kind, MZ_KEY);
    assert_null(mz_item_at(maze, 1, MZ_ACTOR));
    assert_ok(mz_editor_undo(editor, NULL));
    assert_ok(mz_editor_undo(editor, NULL));
    assert_int_equal(mz_item_at(maze, 1, MZ_GROUND)->kind, SLOPE);
    assert_non_null(mz_item_at(maze, 1, MZ_ACTOR));
    mz_editor_free(editor);
}

static void an_unknown_kind_or_an_unsuited_grid_is_an_error(void **state)
{
    (void)state;
    for (size_t i = 0; mz_grid_kind_at(i); i++) {
        maze_map *maze = generated("kruskal", mz_grid_name_at(i), 4, 4, 1);
        assert_int_equal(mz_item_put(maze, (mz_item){2, BARREL + 1, 0}, NULL), MAZE_UNKNOWN_NAME);
        assert_null(mz_item_word(&maze->grid, (mz_item){2, BARREL + 1, 0}));
        assert_int_equal(mz_item_put(maze, (mz_item){2, SLOPE, 0}, NULL) == MAZE_OK,
                         maze->grid.kind->straight_lines);
        assert_int_equal(mz_tool_suits(mz_item_tool(BARREL), maze), mz_is_square(&maze->grid));
        assert_false(mz_tool_suits(mz_item_tool(BARREL + 1), maze));
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solvers_and_traps_are_exact_dense_or_hashed),
        cmocka_unit_test(layers_are_kept_by_files_and_by_the_editor),
        cmocka_unit_test(an_unknown_kind_or_an_unsuited_grid_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
