/* Edits of a maze that holds nearly as many items as it can. */
#include "support/check.h"

enum { SIDE = 400, CHEESES = MZ_MAX_ITEMS - 1 };

/* The cheeses fill the last rows. */
static mz_editor *crowded_editor(const mz_grid_kind *grid, bool blocks)
{
    maze_map *maze = NULL;
    mz_editor *editor = NULL;
    assert_ok(mz_maze_create(grid, SIDE, SIDE, blocks, &maze, NULL));
    maze->start = 0;
    for (mz_cell cell = maze->grid.cells - CHEESES; cell < maze->grid.cells; cell++)
        assert_ok(mz_add_exit(maze, cell, NULL));
    assert_ok(mz_editor_create(maze, &editor, NULL));
    return editor;
}

static void assert_cheeses(const maze_map *maze, size_t count)
{
    assert_int_equal(maze->item_count, count);
    for (size_t i = 0; i < count; i++) {
        assert_true(mz_is_floor(maze, maze->items[i].cell) && maze->items[i].cell != maze->start);
        assert_true(i == 0 || maze->items[i - 1].cell < maze->items[i].cell);
    }
}

static bool spend(void *calls_left, double done)
{
    (void)done;
    return --*(int *)calls_left > 0;
}

static void shrinking_moves_them_all_in_without_a_long_search(void **state)
{
    (void)state;
    for (size_t kind = 0; kind < grid_count(); kind++) {
        mz_editor *editor = crowded_editor(nth_grid(kind), false);
        int calls_left = 300;
        mz_edit_result result;
        assert_ok(mz_compute_edit(editor, &(mz_edit){.kind = MZ_RESIZE, .size = {300, 250}},
                                  &(maze_monitor){spend, &calls_left}, &result, NULL));
        assert_cheeses(result.maze, CHEESES);
        maze_free(result.maze);
        mz_editor_free(editor);
    }
}

static void they_are_moved_pasted_and_filled_over(void **state)
{
    (void)state;
    mz_editor *editor = crowded_editor(&mz_square_grid, true);
    const maze_map *maze = mz_editor_maze(editor);
    uint64_t first = mz_maze_hash(maze);
    assert_ok(mz_editor_press(editor, MZ_TOOL_SELECT, (mz_point){0, SIDE - 100}, false, NULL));
    assert_ok(mz_editor_drag(editor, (mz_point){SIDE / 2.0, SIDE}, NULL));
    assert_ok(mz_editor_press(editor, MZ_TOOL_SELECT, (mz_point){0, SIDE - 100}, false, NULL));
    assert_ok(mz_editor_drag(editor, (mz_point){5, 5}, NULL));
    assert_cheeses(maze, CHEESES);
    maze_map *piece = NULL;
    assert_ok(mz_editor_copy(editor, &piece, NULL));
    assert_int_equal(mz_editor_paste(editor, piece, (mz_point){5, 110}, NULL), MAZE_TOO_MANY_ITEMS);
    assert_cheeses(maze, CHEESES);
    assert_ok(mz_editor_press(editor, MZ_TOOL_FILL, (mz_point){1, 1}, false, NULL));
    assert_cheeses(maze, 0);
    assert_int_equal(maze->start, MZ_NO_CELL);
    assert_ok(mz_editor_undo(editor, NULL));
    assert_ok(mz_editor_undo(editor, NULL));
    assert_true(mz_maze_hash(maze) == first);
    maze_free(piece);
    mz_editor_free(editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(shrinking_moves_them_all_in_without_a_long_search),
                                       cmocka_unit_test(they_are_moved_pasted_and_filled_over)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
