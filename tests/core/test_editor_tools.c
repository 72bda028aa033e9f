/* What each tool and command draws. */
#include "base/random.h"
#include "edit/target.h"
#include "model/blocks.h"
#include "support/oracle.h"

static mz_editor *editor;
static const maze_map *maze;

static int close_editor(void **state)
{
    (void)state;
    mz_editor_free(editor);
    editor = NULL;
    return 0;
}

static void edit(maze_map *opened)
{
    close_editor(NULL);
    assert_ok(mz_editor_create(opened, &editor, NULL));
    maze = mz_editor_maze(editor);
}

static void edit_blank(const mz_grid_kind *grid, int width, int height, bool blocks)
{
    maze_map *blank = NULL;
    assert_ok(mz_blank_maze(grid->name, width, height, blocks, &blank, NULL));
    edit(blank);
}

static void drag(mz_tool tool, bool erase, double x, double y, double to_x, double to_y)
{
    assert_ok(mz_editor_press(editor, tool, (mz_point){x, y}, erase, NULL));
    assert_ok(mz_editor_drag(editor, (mz_point){(x + to_x) / 2, (y + to_y) / 2}, NULL));
    assert_ok(mz_editor_drag(editor, (mz_point){to_x, to_y}, NULL));
    assert_ok(mz_editor_release(editor, NULL));
}

static void click(mz_tool tool, bool erase, double x, double y)
{
    drag(tool, erase, x, y, x, y);
}

/* Thin walls are shown as their block twin. */
static const char *picture(void)
{
    static char text[256];
    maze_map *twin = NULL;
    if (!maze->blocks)
        assert_ok(mz_to_blocks(maze, &twin, NULL));
    const maze_map *shown = twin ? twin : maze;
    char *at = text;
    for (mz_cell cell = 0; cell < shown->grid.cells; cell++) {
        if (cell > 0 && mz_xy_of(&shown->grid, cell).x == 0)
            *at++ = '/';
        *at++ = ".#SE"[mz_fixture_at(shown, cell) ? 3
                       : cell == shown->start     ? 2
                                                  : mz_bit(shown->solid, cell)];
    }
    *at = '\0';
    maze_free(twin);
    return text;
}

#define assert_shows(rows) assert_string_equal(picture(), rows)

static int walls_in_maze(void)
{
    int count = 0;
    for (size_t edge = 0; edge < mz_edge_count(&maze->grid); edge++)
        count += mz_bit(maze->walls, edge);
    return count;
}

static void tools_paint_tiles(void **state)
{
    (void)state;
    edit(sketch("S...E/...../...../....."));
    drag(MZ_TOOL_WALL, false, -3, 0.5, 9, 0.5);
    click(MZ_TOOL_WALL, true, 1.5, 0.5);
    click(MZ_TOOL_FLOOR, true, 0.5, 3.5);
    click(MZ_TOOL_FLOOR, false, 0.5, 0.5);
    assert_shows("..###/...../...../#....");
    drag(MZ_TOOL_RECTANGLE, false, 4.5, 3.5, 2.5, 0.5);
    assert_shows("..###/..#.#/..#.#/#.###");
    click(MZ_TOOL_FILL, false, 3.5, 1.5);
    drag(MZ_TOOL_RECTANGLE, true, 2.5, 1.5, 3.5, 2.5);
    assert_shows("..###/....#/....#/#.###");
    click(MZ_TOOL_FILL, true, 4.5, 1.5);
    drag(MZ_TOOL_LINE, false, 1.1, 1.9, 8, 1.1);
    assert_shows("...../.####/...../#....");
}

static void ends_are_placed_moved_and_erased(void **state)
{
    (void)state;
    edit(sketch("S#E#."));
    drag(MZ_TOOL_START, false, 1.5, 0.5, 3.5, 0.5);
    assert_shows(".#ES.");
    click(mz_item_tool(MZ_EXIT), false, 1.5, 0.5);
    drag(mz_item_tool(MZ_EXIT), false, 2.5, 0.5, 4.5, 0.5);
    assert_shows(".E.SE");
    drag(mz_item_tool(MZ_EXIT), true, 0.5, 0.5, 3.5, 0.5);
    click(MZ_TOOL_START, false, 4.5, 0.5);
    assert_shows("....S");
    click(MZ_TOOL_START, true, 4.5, 0.5);
    assert_shows(".....");
}

static void tools_draw_thin_walls(void **state)
{
    (void)state;
    edit_blank(&mz_square_grid, 3, 2, false);
    click(MZ_TOOL_WALL, false, 0.9, 0.5);
    drag(MZ_TOOL_LINE, false, 1.2, 0.9, 3.4, 1.1);
    assert_shows("#######/#S#...#/#.#####/#....E#/#######");
    click(MZ_TOOL_FILL, false, 0.5, 0.5);
    click(MZ_TOOL_FLOOR, false, 2.5, 0.9);
    assert_shows("#######/#S#...#/#####.#/#.#.#E#/#######");
    click(MZ_TOOL_FILL, true, 0.5, 0.5);
    drag(MZ_TOOL_WALL, true, 0.5, 0.4, 2.5, 0.6);
    assert_shows("#######/#S....#/#.###.#/#...#E#/#######");
    drag(MZ_TOOL_FLOOR, false, 1.5, 1.1, 2.5, 1.5);
    assert_shows("#######/#S....#/#.###.#/#....E#/#######");
    drag(MZ_TOOL_RECTANGLE, false, 0, 0, 2, 2);
    assert_shows("#######/#S..#.#/#.###.#/#...#E#/#######");
    drag(MZ_TOOL_RECTANGLE, true, 0, 0, 2, 2);
    assert_int_equal(walls_in_maze(), 0);
}

static void wobble_along(mz_random *random, bool erase)
{
    for (int i = 0; i <= 50; i++) {
        double dx = mz_random_below(random, 41) / 100.0 - 0.2, dy = mz_random_below(random, 41) / 100.0 - 0.2;
        mz_point at = {2 + i / 10.0 + dx, 3 + dy};
        assert_ok(i ? mz_editor_drag(editor, at, NULL)
                    : mz_editor_press(editor, MZ_TOOL_WALL, at, erase, NULL));
    }
    assert_ok(mz_editor_release(editor, NULL));
}

static void a_wobbly_hand_builds_and_erases_a_straight_wall(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        mz_random random = mz_random_from(seed);
        edit_blank(&mz_square_grid, 9, 6, false);
        wobble_along(&random, false);
        assert_int_equal(walls_in_maze(), 5);
        for (int x = 2; x < 7; x++)
            assert_false(maze_is_open(maze, (maze_xy){x, 2}, (maze_xy){x, 3}));
        click(MZ_TOOL_FILL, false, 0.5, 0.5);
        int all = walls_in_maze();
        wobble_along(&random, true);
        assert_int_equal(walls_in_maze(), all - 5);
        for (int x = 2; x < 7; x++)
            assert_true(maze_is_open(maze, (maze_xy){x, 2}, (maze_xy){x, 3}));
    }
}

static void fast_drags_leave_no_gaps(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        mz_random random = mz_random_from(seed);
        double near = 1 + mz_random_below(&random, 90) / 10.0, far = 11 + mz_random_below(&random, 80) / 10.0;
        edit_blank(&mz_square_grid, 20, 20, seed % 2);
        drag(MZ_TOOL_WALL, false, 20, near, 0, far);
        assert_int_equal(oracle_moves(maze), -1);
        click(MZ_TOOL_FILL, false, 1.5, 1.5);
        click(MZ_TOOL_FILL, false, 18.5, 18.5);
        click(MZ_TOOL_START, false, 0.5, near);
        click(mz_item_tool(MZ_EXIT), false, 19.5, far);
        drag(MZ_TOOL_FLOOR, false, 0.5, near, 19.5, far);
        assert_true(oracle_moves(maze) > 0);
    }
}

static void the_keyboard_cursor_draws(void **state)
{
    (void)state;
    edit_blank(&mz_square_grid, 3, 2, false);
    for (int erase = 0; erase < 2; erase++) {
        mz_point at = mz_cursor_snap(MZ_TOOL_WALL, maze, (mz_point){1.2, -4});
        assert_ok(mz_editor_press(editor, MZ_TOOL_WALL, at, erase, NULL));
        for (int i = 0; i < 4; i++) {
            at = mz_cursor_step(MZ_TOOL_WALL, maze, at, i ? MZ_RIGHT : MZ_DOWN);
            assert_ok(mz_editor_drag(editor, at, NULL));
        }
        assert_true(at.x == 3 && at.y == 1);
        assert_int_equal(walls_in_maze(), erase ? 0 : 3);
    }
    mz_point at = mz_cursor_step(MZ_TOOL_FLOOR, maze, (mz_point){0.1, 0.1}, MZ_DOWN);
    assert_true(at.x == 0.5 && at.y == 1.5);
    assert_int_equal(mz_tool_target(MZ_TOOL_FLOOR, maze, at).way, -1);
    assert_int_equal(mz_tool_target(MZ_TOOL_WALL, maze, (mz_point){0.7, 0.5}).way, MZ_EAST);
}

static void a_preview_reports_only_what_was_and_is_drawn(void **state)
{
    (void)state;
    edit_blank(&mz_square_grid, 100, 100, true);
    assert_ok(mz_editor_press(editor, MZ_TOOL_LINE, (mz_point){10.5, 10.5}, false, NULL));
    for (int x = 50; x >= 30; x -= 10) {
        mz_editor_take_change(editor);
        assert_ok(mz_editor_drag(editor, (mz_point){x + 0.5, 10.5}, NULL));
    }
    mz_box area = mz_editor_take_change(editor).area;
    assert_true(area.left == 10 && area.top == 10 && area.right == 41 && area.bottom == 11);
    mz_editor_cancel(editor);
    click(MZ_TOOL_FLOOR, false, 5, 5);
    click(MZ_TOOL_START, false, 1.5, 1.5);
    assert_false(mz_editor_can_undo(editor));
}

static void a_selection_floats_over_what_it_covers(void **state)
{
    (void)state;
    edit(sketch("S#..#E/......"));
    drag(MZ_TOOL_SELECT, false, 0.5, 0.5, 1.5, 0.5);
    drag(MZ_TOOL_SELECT, false, 0.5, 0.5, 5.5, 0.5);
    assert_shows("....#S/......");
    drag(MZ_TOOL_SELECT, false, 5.5, 0.5, 1.5, 1.5);
    assert_shows("....#E/.S#...");
    assert_ok(mz_editor_transform(editor, MZ_FLIP_ACROSS, NULL));
    assert_shows("....#E/.#S...");
    maze_map *piece = NULL;
    assert_ok(mz_editor_copy(editor, &piece, NULL));
    assert_ok(mz_editor_paste(editor, piece, (mz_point){0, 0}, NULL));
    maze_free(piece);
    assert_shows("#...#E/.#S...");
    click(MZ_TOOL_SELECT, false, 5.5, 0.5);
    assert_ok(mz_editor_copy(editor, &piece, NULL));
    assert_ok(mz_editor_clear(editor, NULL));
    assert_ok(mz_editor_paste(editor, piece, (mz_point){3, 0}, NULL));
    maze_free(piece);
    assert_shows("#..E#./.#S...");
}

static void thin_walls_travel_with_a_selection(void **state)
{
    (void)state;
    edit_blank(&mz_square_grid, 6, 3, false);
    drag(MZ_TOOL_RECTANGLE, false, 1, 1, 2, 2);
    click(MZ_TOOL_SELECT, false, 1.5, 1.5);
    drag(MZ_TOOL_SELECT, false, 1.5, 1.5, 4.5, 1.5);
    assert_int_equal(walls_in_maze(), 4);
    assert_false(maze_is_open(maze, (maze_xy){3, 1}, (maze_xy){4, 1}));
    maze_map *piece = NULL;
    assert_ok(mz_editor_copy(editor, &piece, NULL));
    assert_ok(mz_editor_paste(editor, piece, (mz_point){1, 1}, NULL));
    assert_int_equal(walls_in_maze(), 8);
    edit(sketch("..../..../...."));
    assert_ok(mz_editor_paste(editor, piece, (mz_point){1, 0}, NULL));
    assert_shows(".###/.#.#/.###");
    maze_free(piece);
}

static void arrows_turn_with_the_maze(void **state)
{
    (void)state;
    maze_map *arrowed = sketch("S.#/...");
    assert_ok(mz_item_put(arrowed, (mz_item){1, MZ_ONE_WAY, MZ_EAST}, NULL));
    edit(arrowed);
    assert_ok(mz_editor_transform(editor, MZ_ROTATE_RIGHT, NULL));
    assert_shows(".S/.E/.#");
    assert_int_equal(maze->items[0].value, MZ_SOUTH);
    assert_ok(mz_editor_transform(editor, MZ_FLIP_DOWN, NULL));
    assert_int_equal(maze->items[0].value, MZ_NORTH);
}

static void resizing_moves_the_outer_wall_and_saves_the_ends(void **state)
{
    (void)state;
    edit(sketch("####/#S.E/#.E#/####"));
    assert_ok(resize_editor(editor, 5, 5, NULL));
    assert_shows("#####/#S..E/#.E.#/#...#/#####");
    assert_ok(resize_editor(editor, 5, 3, NULL));
    assert_shows("#####/#SE.E/#####");
    assert_int_equal(resize_editor(editor, 1, 1, NULL), MAZE_TOO_SMALL);
}

/* Drags a tool from each stop that the arrows reach, in each direction, and counts the passages changed. */
static int edges_within_reach_of_keys(mz_tool tool, bool erase)
{
    static mz_point stops[1024];
    bool changed[1024] = {false};
    int count = 1, edges = 0;
    stops[0] = mz_cursor_snap(tool, maze, (mz_point){0, 0});
    for (int i = 0; i < count; i++)
        for (mz_direction key = MZ_UP; key < MZ_DIRECTIONS; key++) {
            mz_point to = mz_cursor_step(tool, maze, stops[i], key);
            int known = 0, drawn = 0;
            while (known < count && mz_distance(stops[known], to) > 1e-6)
                known++;
            if (known == count && key <= MZ_LEFT)
                stops[count++] = to;
            if (known == i)
                continue;
            assert_ok(mz_editor_press(editor, tool, stops[i], erase, NULL));
            assert_ok(mz_editor_drag(editor, to, NULL));
            for (size_t edge = 0; edge < mz_edge_count(&maze->grid); edge++)
                if (mz_bit(maze->walls, edge)) {
                    edges += !changed[edge];
                    changed[edge] = true;
                    drawn++;
                }
            assert_in_range(drawn, 0, 1);
            mz_editor_cancel(editor);
        }
    return edges;
}

static void the_keyboard_reaches_every_edge_of_every_grid(void **state)
{
    (void)state;
    for (size_t kind = 0; mz_grid_kind_at(kind); kind++)
        for (int size = 2; size < 10; size++) {
            edit_blank(mz_grid_kind_at(kind), size + size / 4, size, false);
            mz_census open = oracle_census(maze);
            assert_int_equal(edges_within_reach_of_keys(MZ_TOOL_WALL, false), open.loops + open.cells - 1);
            assert_int_equal(edges_within_reach_of_keys(MZ_TOOL_FLOOR, true), open.loops + open.cells - 1);
        }
}

static void resizing_keeps_the_walls_of_every_grid(void **state)
{
    (void)state;
    for (size_t kind = 0; mz_grid_kind_at(kind); kind++)
        for (int size = 2; size < 10; size++) {
            maze_map *made = generated("kruskal", mz_grid_kind_at(kind)->name, size, size, 1);
            mz_link links[MZ_MAX_WAYS];
            mz_cell cell = made->grid.cells - 2;
            assert_ok(mz_item_put(
                made, (mz_item){cell, MZ_ONE_WAY, (uint16_t)(mz_links(&made->grid, cell, links) - 1)}, NULL));
            edit(made);
            uint64_t before = mz_maze_hash(maze);
            assert_ok(resize_editor(editor, size + 3, size + 3, NULL));
            assert_ok(resize_editor(editor, size, size, NULL));
            assert_true(mz_maze_hash(maze) == before);
        }
}

static void the_shape_tool_cuts_cells_out_and_brings_them_back(void **state)
{
    (void)state;
    edit(sketch("S#../...E"));
    drag(MZ_TOOL_SHAPE, false, 0.5, 0.5, 2.5, 0.5);
    assert_int_equal(maze->outside[0], 7);
    assert_true(maze->start == MZ_NO_CELL);
    drag(MZ_TOOL_SHAPE, true, 1.5, 0.5, 3.5, 0.5);
    assert_int_equal(maze->outside[0], 1);
    assert_int_equal(maze->solid[0], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(tools_paint_tiles),
                                       cmocka_unit_test(ends_are_placed_moved_and_erased),
                                       cmocka_unit_test(tools_draw_thin_walls),
                                       cmocka_unit_test(a_wobbly_hand_builds_and_erases_a_straight_wall),
                                       cmocka_unit_test(fast_drags_leave_no_gaps),
                                       cmocka_unit_test(the_keyboard_cursor_draws),
                                       cmocka_unit_test(the_keyboard_reaches_every_edge_of_every_grid),
                                       cmocka_unit_test(resizing_keeps_the_walls_of_every_grid),
                                       cmocka_unit_test(the_shape_tool_cuts_cells_out_and_brings_them_back),
                                       cmocka_unit_test(a_preview_reports_only_what_was_and_is_drawn),
                                       cmocka_unit_test(a_selection_floats_over_what_it_covers),
                                       cmocka_unit_test(thin_walls_travel_with_a_selection),
                                       cmocka_unit_test(arrows_turn_with_the_maze),
                                       cmocka_unit_test(resizing_moves_the_outer_wall_and_saves_the_ends)};
    return cmocka_run_group_tests(tests, NULL, close_editor);
}
