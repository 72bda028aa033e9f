/* The editor's tools and commands, with keys, doors, portals and arrows. */
#include "support/check.h"
#include "support/gestures.h"

#include "edit/slow_edits.h"
#include "edit/target.h"
#include "solve/solver.h"

static mz_editor *blank(const mz_grid_kind *grid, int side)
{
    maze_map *maze = NULL;
    mz_editor *editor = NULL;
    assert_ok(mz_blank_maze(grid->name, side, side, false, &maze, NULL));
    assert_ok(mz_editor_create(maze, &editor, NULL));
    return editor;
}

static size_t portals(const mz_editor *editor)
{
    return mz_items_of_kind(mz_editor_maze(editor), MZ_PORTAL);
}

static void keys_take_the_chosen_colour_and_keep_it_when_moved(void **state)
{
    (void)state;
    mz_editor *editor = blank(&mz_hex_grid, 6);
    mz_editor_choose_colour(editor, 2);
    assert_ok(drag(editor, mz_item_tool(MZ_KEY), 8, 8, false));
    mz_editor_choose_colour(editor, 3);
    assert_ok(drag(editor, mz_item_tool(MZ_DOOR), 9, 9, false));
    assert_ok(drag(editor, mz_item_tool(MZ_KEY), 8, 10, false));
    assert_int_equal(value_at(editor, 8, MZ_KEY), -1);
    assert_int_equal(value_at(editor, 9, MZ_DOOR), 3);
    assert_int_equal(value_at(editor, 10, MZ_KEY), 2);
    assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), 6, 11, true));
    assert_int_equal(mz_editor_maze(editor)->item_count, 1);
    mz_editor_free(editor);
}

static void portals_come_and_go_in_pairs(void **state)
{
    (void)state;
    for (size_t kind = 0; mz_grid_kind_at(kind); kind++) {
        mz_editor *editor = blank(mz_grid_kind_at(kind), 6);
        assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), 3, 20, false));
        assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), 20, 22, false));
        assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), 22, 3, false));
        assert_int_equal(value_at(editor, 3, MZ_PORTAL), 0);
        assert_int_equal(value_at(editor, 22, MZ_PORTAL), 0);
        assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), 13, 13, false));
        assert_int_equal(value_at(editor, 13, MZ_PORTAL), 1);
        assert_int_equal(portals(editor), 4);
        assert_ok(drag(editor, MZ_TOOL_SHAPE, 22, 22, false));
        assert_int_equal(value_at(editor, 3, MZ_PORTAL), -1);
        assert_ok(mz_editor_undo(editor, NULL));
        assert_int_equal(portals(editor), 4);
        mz_editor_free(editor);
    }
}

static void a_moved_portal_keeps_its_twin_and_a_pasted_pair_gets_a_new_letter(void **state)
{
    (void)state;
    mz_editor *editor = blank(&mz_square_grid, 10);
    assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), 11, 15, false));
    assert_ok(drag(editor, MZ_TOOL_SELECT, 11, 12, false));
    assert_ok(drag(editor, MZ_TOOL_SELECT, 12, 10, false));
    assert_int_equal(portals(editor), 0);
    assert_ok(drag(editor, MZ_TOOL_SELECT, 10, 22, false));
    assert_int_equal(value_at(editor, 21, MZ_PORTAL), 0);
    assert_int_equal(value_at(editor, 15, MZ_PORTAL), 0);

    maze_map *half = NULL, *both = NULL;
    assert_ok(mz_editor_copy(editor, &half, NULL));
    assert_int_equal(half->item_count, 0);
    assert_ok(drag(editor, MZ_TOOL_SELECT, 11, 25, false));
    assert_ok(mz_editor_copy(editor, &both, NULL));
    assert_ok(mz_editor_paste(editor, both, (mz_point){1.5, 5.5}, NULL));
    assert_int_equal(value_at(editor, 55, MZ_PORTAL), 1);
    assert_int_equal(value_at(editor, 61, MZ_PORTAL), 1);
    assert_ok(resize_editor(editor, 10, 6, NULL));
    assert_int_equal(portals(editor), 2);
    maze_free(half);
    maze_free(both);
    mz_editor_free(editor);
}

static void arrows_follow_a_drag_and_turn_at_a_click(void **state)
{
    (void)state;
    for (size_t kind = 0; mz_grid_kind_at(kind); kind++) {
        mz_editor *editor = blank(mz_grid_kind_at(kind), 6);
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&mz_editor_maze(editor)->grid, 14, links); way < ways; way++) {
            assert_ok(drag(editor, mz_item_tool(MZ_ONE_WAY), 14, links[way].to, false));
            assert_int_equal(value_at(editor, 14, MZ_ONE_WAY), way);
            assert_ok(drag(editor, mz_item_tool(MZ_ONE_WAY), 14, 14, false));
            assert_int_equal(value_at(editor, 14, MZ_ONE_WAY), (way + 1) % ways);
        }
        mz_editor_free(editor);
    }
}

static void arrows_turn_with_a_selection(void **state)
{
    (void)state;
    mz_editor *editor = blank(&mz_square_grid, 10);
    assert_ok(drag(editor, mz_item_tool(MZ_ONE_WAY), 22, 27, false));
    assert_ok(drag(editor, MZ_TOOL_SELECT, 22, 33, false));
    assert_ok(mz_editor_transform(editor, MZ_ROTATE_RIGHT, NULL));
    assert_int_equal(value_at(editor, 23, MZ_ONE_WAY), MZ_SOUTH);
    assert_ok(mz_editor_transform(editor, MZ_FLIP_DOWN, NULL));
    assert_int_equal(value_at(editor, 33, MZ_ONE_WAY), MZ_NORTH);
    mz_editor_free(editor);
}

static void an_edit_past_a_limit_is_refused(void **state)
{
    (void)state;
    mz_editor *editor = blank(&mz_square_grid, 256);
    const maze_map *maze = mz_editor_maze(editor);
    assert_ok(mz_editor_set_details(editor, &(mz_details){.gather = true}, NULL));
    for (mz_cell cell = 1; cell < MZ_MAX_CHEESES; cell++)
        assert_ok(drag(editor, mz_item_tool(MZ_EXIT), cell, cell, false));
    for (mz_cell cell = 300; cell < 300 + MZ_MAX_PAIRS; cell++)
        assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), cell, cell + 256, false));
    uint64_t hash = mz_maze_hash(maze);
    assert_int_equal(drag(editor, mz_item_tool(MZ_EXIT), 20, 20, false), MAZE_TOO_MANY_CHEESES);
    assert_int_equal(drag(editor, mz_item_tool(MZ_KEY), 20, 20, false), MAZE_TOO_COMPLEX);
    assert_int_equal(drag(editor, mz_item_tool(MZ_PORTAL), 20, 21, false), MAZE_TOO_MANY_ITEMS);
    assert_int_equal(resize_editor(editor, 257, 256, NULL), MAZE_TOO_COMPLEX);
    assert_int_equal(convert_editor(editor, NULL), MAZE_TOO_COMPLEX);
    assert_true(mz_maze_hash(maze) == hash);
    mz_editor_free(editor);
}

static void grown_mazes_keep_their_items_and_can_be_won(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 80; seed++) {
        mz_editor *editor = blank(nth_grid(seed), 7);
        assert_ok(drag(editor, mz_item_tool(MZ_DOOR), 16, 16, false));
        assert_ok(drag(editor, mz_item_tool(MZ_KEY), 40, 40, false));
        assert_ok(drag(editor, mz_item_tool(MZ_PORTAL), 5, 36, false));
        assert_ok(drag(editor, mz_item_tool(MZ_ONE_WAY), 24, 23, false));
        if (seed % 8 == 0)
            assert_ok(convert_editor(editor, NULL));
        maze_map *maze = mz_maze_copy(mz_editor_maze(editor));
        maze_recipe recipe = maze_default_recipe();
        recipe.seed = seed;
        mz_wall_up(maze);
        assert_ok(seed % 3 ? mz_fill_randomly(maze, NULL, &recipe, NULL, NULL)
                           : mz_finish_maze(maze, &recipe, NULL, NULL));
        assert_int_equal(maze->item_count, 6);
        for (size_t i = 0; i < maze->item_count; i++) {
            mz_link links[MZ_MAX_WAYS];
            mz_links(&maze->grid, maze->items[i].cell, links);
            assert_true(mz_is_floor(maze, maze->items[i].cell));
            assert_true(maze->items[i].kind != MZ_ONE_WAY || mz_link_open(maze, links[maze->items[i].value]));
        }
        maze_route *route = NULL;
        assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
        assert_int_equal(route->verdict, MAZE_FOUND);
        maze_route_free(route);
        maze_free(maze);
        mz_editor_free(editor);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_take_the_chosen_colour_and_keep_it_when_moved),
        cmocka_unit_test(portals_come_and_go_in_pairs),
        cmocka_unit_test(a_moved_portal_keeps_its_twin_and_a_pasted_pair_gets_a_new_letter),
        cmocka_unit_test(arrows_follow_a_drag_and_turn_at_a_click),
        cmocka_unit_test(arrows_turn_with_a_selection),
        cmocka_unit_test(an_edit_past_a_limit_is_refused),
        cmocka_unit_test(grown_mazes_keep_their_items_and_can_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
