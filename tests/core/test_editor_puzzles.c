/* The editor's tools and commands, with ice, crumbling floor, holes, bridges, crates, switches, gates and
 * cats. */
#include "support/gestures.h"
#include "support/puzzle_model.h"

#include "edit/slow_edits.h"
#include "edit/transform.h"
#include "rules/rules.h"

#include <maze/solve.h>

enum { ALL_KINDS = (1 << MZ_ITEM_KINDS) - 1 };

/* Six by six, so cell 14 is 2,2. */
static mz_editor *blank(bool blocks)
{
    maze_map *maze = NULL;
    mz_editor *editor = NULL;
    assert_ok(mz_blank_maze("square", 6, 6, blocks, &maze, NULL));
    assert_ok(mz_editor_create(maze, &editor, NULL));
    return editor;
}

static maze_status click(mz_editor *editor, mz_item_kind kind, mz_cell cell)
{
    return drag(editor, mz_item_tool(kind), cell, cell, false);
}

static size_t count_of(const mz_editor *editor, mz_item_kind kind)
{
    return mz_items_of_kind(mz_editor_maze(editor), kind);
}

static void ground_is_painted_and_erased_along_a_drag(void **state)
{
    (void)state;
    for (mz_item_kind kind = MZ_ICE; kind <= MZ_HOLE; kind++) {
        mz_editor *editor = blank(true);
        assert_ok(drag(editor, MZ_TOOL_WALL, 15, 15, false));
        assert_ok(drag(editor, mz_item_tool(kind), 13, 17, false));
        assert_int_equal(count_of(editor, kind), 3);
        assert_ok(click(editor, kind, 15));
        assert_int_equal(count_of(editor, kind), 4);
        assert_ok(drag(editor, mz_item_tool(MZ_ICE), 14, 16, true));
        assert_int_equal(count_of(editor, kind), 1);
        mz_editor_free(editor);
    }
}

/* Every thing on every other. The start stands for one more kind. */
static void what_cannot_share_a_cell_gives_way(void **state)
{
    (void)state;
    static const char layers[] = "fffffggxxaffam"; /* x bears nothing, and m is the mouse */
    for (int pair = 0; pair < (MZ_ITEM_KINDS + 1) * (MZ_ITEM_KINDS + 1); pair++) {
        const int kinds[] = {pair / (MZ_ITEM_KINDS + 1), pair % (MZ_ITEM_KINDS + 1)};
        if (kinds[0] == kinds[1])
            continue;
        mz_editor *editor = blank(false);
        bool there[2];
        for (int i = 0; i < 2; i++)
            assert_ok(drag(editor, kinds[i] == MZ_ITEM_KINDS ? MZ_TOOL_START : mz_item_tool((size_t)kinds[i]),
                           14, 14, false));
        for (int i = 0; i < 2; i++)
            there[i] = kinds[i] == MZ_ITEM_KINDS ? mz_editor_maze(editor)->start == 14
                                                 : value_at(editor, 14, (mz_item_kind)kinds[i]) >= 0;
        char a = layers[kinds[0]], b = layers[kinds[1]];
        bool share = a != b && a != 'x' && b != 'x' && (a == 'g' || b == 'g' || (a != 'm' && b != 'm'));
        assert_int_equal(there[0], share);
        assert_true(there[1]);
        mz_editor_free(editor);
    }
}

static void a_second_click_swings_a_gate_and_changes_a_cat(void **state)
{
    (void)state;
    mz_editor *editor = blank(false);
    for (int i = 0; i < 4; i++) {
        assert_ok(click(editor, MZ_GATE, 8));
        assert_ok(click(editor, MZ_CAT, 9));
        assert_int_equal(value_at(editor, 8, MZ_GATE), i % 2 * MZ_STARTS_OPEN);
        assert_int_equal(value_at(editor, 9, MZ_CAT), i % MZ_BREEDS);
    }
    mz_editor_choose_colour(editor, 2);
    assert_ok(click(editor, MZ_GATE, 8));
    assert_ok(drag(editor, mz_item_tool(MZ_GATE), 8, 20, false));
    assert_int_equal(value_at(editor, 20, MZ_GATE), MZ_STARTS_OPEN + 2);
    assert_int_equal(count_of(editor, MZ_GATE), 1);
    mz_editor_free(editor);
}

static void a_bridge_opens_its_sides_and_goes_when_one_is_walled(void **state)
{
    (void)state;
    for (int blocks = 0; blocks < 2; blocks++) {
        mz_editor *editor = blank(blocks);
        const maze_map *maze = mz_editor_maze(editor);
        assert_ok(drag(editor, MZ_TOOL_FILL, 14, 14, false));
        assert_int_equal(click(editor, MZ_BRIDGE, 3), MAZE_WALLED_BRIDGE);
        assert_ok(click(editor, MZ_BRIDGE, 14));
        mz_cell next[MZ_MAX_WAYS];
        assert_int_equal(mz_open_neighbours(maze, 14, next), 4);
        assert_ok(mz_editor_press(editor, MZ_TOOL_WALL, (mz_point){3.1, 2.5}, false, NULL));
        assert_int_equal(count_of(editor, MZ_BRIDGE), 0);
        assert_ok(mz_editor_undo(editor, NULL));
        assert_int_equal(count_of(editor, MZ_BRIDGE), 1);
        assert_ok(resize_editor(editor, 3, 6, NULL));
        assert_int_equal(count_of(editor, MZ_BRIDGE), 0);
        mz_editor_free(editor);
    }
}

static void an_edit_past_a_limit_is_refused(void **state)
{
    (void)state;
    mz_editor *editor = blank(false);
    assert_ok(resize_editor(editor, MZ_MAX_BREAKABLES + 1, 6, NULL));
    const mz_cell row = MZ_MAX_BREAKABLES + 1;
    for (mz_cell cell = 1; cell <= MZ_MAX_ACTORS; cell++)
        assert_ok(click(editor, MZ_CRATE, cell));
    assert_int_equal(click(editor, MZ_CAT, 40), MAZE_TOO_MANY_ITEMS);
    assert_int_equal(drag(editor, mz_item_tool(MZ_CRUMBLING), row, 2 * row - 1, false), MAZE_TOO_MANY_ITEMS);
    assert_int_equal(mz_editor_maze(editor)->item_count, 1 + MZ_MAX_ACTORS);
    assert_int_equal(convert_editor(editor, NULL), MAZE_WOULD_LOSE);
    mz_editor_free(editor);
}

/* The fewest moves by the independent model, -1 for none, or -2 if it cannot tell. */
static int model_moves(const maze_map *maze)
{
    model_answers answers = brute_force(maze);
    return answers.boards > 0 ? answers.moves : -2;
}

static void turning_a_puzzle_keeps_its_par(void **state)
{
    (void)state;
    int with_cats = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        maze_map *maze = strewn_puzzle(&mz_square_grid, seed % 2 ? 1U << MZ_CAT : ALL_KINDS, seed),
                 *turned = NULL;
        board first = board_of(maze);
        /* Several cats take turns in reading order, and a kitten has no upright twin. */
        if (first.cat_count == 0 || (first.cat_count == 1 && first.breeds[0] != MZ_KITTEN)) {
            assert_ok(mz_transformed(maze, (mz_transform)(seed / 2 % 4), NULL, &turned, NULL));
            assert_int_equal(model_moves(turned), model_moves(maze));
            with_cats += first.cat_count;
        }
        maze_free(turned);
        maze_free(maze);
    }
    assert_true(with_cats > 20);
}

static mz_word *walls_of(const maze_map *maze)
{
    return maze->blocks ? maze->solid : maze->walls;
}

static size_t most_walls(const maze_map *maze)
{
    return maze->blocks ? maze->grid.cells : mz_edge_count(&maze->grid);
}

static bool one_wall_would_do(maze_map *maze)
{
    bool found = false;
    for (size_t wall = 0; wall < most_walls(maze) && !found; wall++)
        if (mz_bit(walls_of(maze), wall)) {
            mz_bit_clear(walls_of(maze), wall);
            found = model_moves(maze) >= 0;
            mz_bit_set(walls_of(maze), wall);
        }
    return found;
}

static void make_solvable_gives_a_real_way_out_or_changes_nothing(void **state)
{
    (void)state;
    static const unsigned mixes[] = {1U << MZ_ICE, 1U << MZ_CAT, 1U << MZ_CRATE | 1U << MZ_HOLE,
                                     1U << MZ_BRIDGE | 1U << MZ_SWITCH | 1U << MZ_GATE, ALL_KINDS};
    int mended = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        maze_map *maze =
            strewn_puzzle(nth_grid(seed % 3 ? 0 : seed / 3), mixes[seed % MZ_COUNT(mixes)], seed);
        maze_map *made = mz_maze_copy(maze);
        uint32_t opened = 0, differences = 0;
        maze_status status = mz_make_solvable(made, NULL, &opened, NULL);
        for (size_t wall = 0; wall < most_walls(maze); wall++) {
            assert_true(mz_bit(walls_of(made), wall) <= mz_bit(walls_of(maze), wall));
            differences += mz_bit(walls_of(made), wall) != mz_bit(walls_of(maze), wall);
        }
        assert_int_equal(opened, differences);
        assert_true(status == MAZE_OK ? model_moves(made) != -1 : status == MAZE_CUT_OFF && opened == 0);
        if (model_moves(maze) >= 0)
            assert_int_equal(opened, 0);
        else if (model_moves(maze) == -1 && opened != 1)
            assert_false(one_wall_would_do(maze));
        mended += opened > 0;
        maze_free(made);
        maze_free(maze);
    }
    assert_true(mended > 15);
}

static void make_solvable_finds_a_long_way_through_a_puzzle(void **state)
{
    (void)state;
    maze_map *maze = NULL;
    assert_ok(mz_blank_maze("square", 30, 30, false, &maze, NULL));
    mz_wall_up(maze);
    for (mz_cell cell = 5; cell < maze->grid.cells - 1; cell += 3)
        assert_ok(mz_item_put(maze, (mz_item){cell, MZ_ICE, 0}, NULL));
    uint32_t opened = 0;
    maze_route *route = NULL;
    assert_ok(mz_make_solvable(maze, NULL, &opened, NULL));
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    assert_int_equal(maze_route_verdict(route), MAZE_FOUND);
    assert_in_range(opened, 58, 70);
    maze_route_free(route);
    maze_free(maze);
}

static void make_solvable_spares_the_rim_if_another_wall_will_do(void **state)
{
    (void)state;
    /* Any of three walls will do, and the lowest is on the rim. */
    maze_map *maze = sketch("#####/#S#.#/#.#.#/#.#E#");
    assert_ok(mz_item_put(maze, (mz_item){mz_cell_of(&maze->grid, 3, 1), MZ_CRUMBLING, 0}, NULL));
    uint32_t opened = 0;
    assert_ok(mz_make_solvable(maze, NULL, &opened, NULL));
    assert_int_equal(opened, 1);
    assert_true(mz_bit(maze->solid, mz_cell_of(&maze->grid, 2, 3)));
    maze_free(maze);
}

static void make_solvable_says_whether_its_failure_is_a_proof(void **state)
{
    (void)state;
    maze_map *maze = sketch("S..E");
    maze_error error;
    uint32_t opened = 0;
    assert_ok(mz_item_put(maze, (mz_item){1, MZ_CAT, MZ_HUNTER}, NULL));
    assert_int_equal(mz_make_solvable(maze, NULL, &opened, &error), MAZE_CUT_OFF);
    assert_string_equal(error.text, "cat");
    assert_ok(mz_item_put(maze, (mz_item){2, MZ_HOLE, 0}, NULL));
    assert_int_equal(mz_make_solvable(maze, NULL, &opened, &error), MAZE_CUT_OFF);
    assert_string_equal(error.text, "");
    maze_free(maze);
}

static void random_and_finish_keep_every_item(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        maze_map *maze = strewn_puzzle(nth_grid(seed % 3 ? 0 : seed / 3), ALL_KINDS, seed);
        if (seed % 5 == 0)
            maze->start = MZ_NO_CELL;
        size_t items = maze->item_count;
        maze_recipe recipe = maze_default_recipe();
        recipe.seed = seed;
        assert_ok(seed % 2
                      ? mz_finish_maze(maze, &recipe, NULL, NULL)
                      : mz_fill_randomly(maze, seed % 4 ? NULL : &(mz_box){1, 0, 4, 3}, &recipe, NULL, NULL));
        mz_rules rules;
        assert_ok(mz_rules_prepare(&rules, maze, NULL));
        assert_int_equal(maze->item_count, items);
        maze_free(maze);
    }
}

static void finish_keeps_out_of_a_room_behind_a_gate(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    for (recipe.seed = 0, recipe.braid = 100; recipe.seed < 10; recipe.seed++) {
        mz_editor *editor = blank(false);
        assert_ok(drag(editor, MZ_TOOL_FILL, 14, 14, false));
        assert_ok(drag(editor, MZ_TOOL_FLOOR, 33, 35, false));
        assert_ok(click(editor, MZ_GATE, 34));
        assert_ok(click(editor, MZ_SWITCH, 5));
        assert_ok(make_edit(editor, (mz_edit){.kind = MZ_FINISH, .recipe = &recipe}, NULL));
        assert_false(maze_is_open(mz_editor_maze(editor), (maze_xy){5, 5}, (maze_xy){5, 4}));
        assert_true(model_moves(mz_editor_maze(editor)) > 0);
        mz_editor_free(editor);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_is_painted_and_erased_along_a_drag),
        cmocka_unit_test(what_cannot_share_a_cell_gives_way),
        cmocka_unit_test(a_second_click_swings_a_gate_and_changes_a_cat),
        cmocka_unit_test(a_bridge_opens_its_sides_and_goes_when_one_is_walled),
        cmocka_unit_test(an_edit_past_a_limit_is_refused),
        cmocka_unit_test(turning_a_puzzle_keeps_its_par),
        cmocka_unit_test(make_solvable_gives_a_real_way_out_or_changes_nothing),
        cmocka_unit_test(make_solvable_finds_a_long_way_through_a_puzzle),
        cmocka_unit_test(make_solvable_spares_the_rim_if_another_wall_will_do),
        cmocka_unit_test(make_solvable_says_whether_its_failure_is_a_proof),
        cmocka_unit_test(random_and_finish_keep_every_item),
        cmocka_unit_test(finish_keeps_out_of_a_room_behind_a_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
