/* Every slow job calls its monitor throughout, and stops at whichever call cancels it. */
#include "support/check.h"

#include "edit/history.h"
#include "frontend/check.h"
#include "model/flood.h"

#include <limits.h>

/* Large enough for a pass over the cells to call the monitor twice. */
enum { SIDE = 190, MOST_CANCELS_TRIED = 12 };

typedef maze_status (*job)(const mz_editor *editor, const mz_edit *edit, const maze_monitor *monitor);

static maze_status work_out(const mz_editor *editor, const mz_edit *edit, const maze_monitor *monitor)
{
    mz_edit_result result;
    maze_error error = {0};
    maze_status status = mz_compute_edit(editor, edit, monitor, &result, &error);
    assert_int_equal(error.status, status);
    assert_true(status == MAZE_OK || !result.maze);
    maze_free(result.maze);
    return status;
}

static maze_status check(const mz_editor *editor, const mz_edit *edit, const maze_monitor *monitor)
{
    (void)edit;
    mz_check *made = NULL;
    maze_status status = mz_check_maze(mz_editor_maze(editor), monitor, &made, NULL);
    mz_check_free(made);
    return status;
}

static maze_status generate(const mz_editor *editor, const mz_edit *edit, const maze_monitor *monitor)
{
    (void)editor;
    maze_map *made = NULL;
    maze_status status = maze_generate(edit->recipe, monitor, &made, NULL);
    maze_free(made);
    return status;
}

/* The job is known to make at least so many passes over the cells. */
static void assert_cancels(job run, const mz_editor *editor, mz_edit edit, int passes)
{
    progress_seen whole = {0};
    assert_ok(run(editor, &edit, &(maze_monitor){watch_progress, &whole}));
    assert_in_range(whole.calls, passes * (SIDE * SIDE / MZ_STEPS_PER_REPORT), INT_MAX);
    for (int call = whole.calls; call > 0; call -= 1 + whole.calls / MOST_CANCELS_TRIED) {
        progress_seen cut = {.cancel_at = call};
        assert_int_equal(run(editor, &edit, &(maze_monitor){watch_progress, &cut}), MAZE_CANCELLED);
        assert_int_equal(cut.calls, call);
    }
}

/* The style after the last grid is blocks. */
static mz_editor *canvas_of(size_t style, bool walled_up)
{
    const mz_grid_kind *grid = nth_grid(style);
    int side = grid->in_rings ? SIDE * 3 / 4 : SIDE + 1;
    maze_map *maze = NULL;
    mz_editor *editor = NULL;
    assert_ok(mz_blank_maze(grid->name, side, side, style == grid_count(), &maze, NULL));
    if (walled_up)
        mz_wall_up(maze);
    assert_ok(mz_editor_create(maze, &editor, NULL));
    return editor;
}

static void every_edit_can_be_cancelled(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    recipe.shape = "star";
    recipe.braid = 50;
    for (size_t style = 0; style <= grid_count(); style++) {
        mz_editor *open = canvas_of(style, false), *walled = canvas_of(style, true);
        const mz_grid *grid = &mz_editor_maze(open)->grid;
        assert_cancels(work_out, open, (mz_edit){.kind = MZ_RESHAPE, .recipe = &recipe}, 2);
        assert_cancels(work_out, open, (mz_edit){.kind = MZ_FILL_AREA, .point = mz_middle(grid)}, 2);
        assert_cancels(work_out, open, (mz_edit){.kind = MZ_FILL_RANDOMLY, .recipe = &recipe}, 4);
        assert_cancels(work_out, walled, (mz_edit){.kind = MZ_FINISH, .recipe = &recipe}, 4);
        assert_cancels(work_out, walled, (mz_edit){.kind = MZ_MAKE_SOLVABLE}, grid->kind->in_rings ? 0 : 1);
        assert_cancels(check, open, (mz_edit){0}, 6);
        if (!mz_is_square(grid)) /* squares are copied a word at a time */
            assert_cancels(work_out, open, (mz_edit){.kind = MZ_GROW, .rooms = 1}, 1);
        if (style == 0) {
            assert_cancels(work_out, open, (mz_edit){.kind = MZ_CONVERT}, 4);
            assert_ok(convert_editor(open, NULL));
            assert_cancels(work_out, open, (mz_edit){.kind = MZ_CONVERT}, 4);
            assert_ok(resize_editor(open, 8 * SIDE, 8 * SIDE, NULL));
            assert_cancels(work_out, open, (mz_edit){.kind = MZ_TRANSFORM}, 1);
        }
        assert_ok(mz_editor_press(walled, mz_item_tool(MZ_PORTAL), mz_middle(grid), false, NULL));
        assert_ok(make_edit(walled, (mz_edit){.kind = MZ_RESHAPE, .recipe = &recipe}, NULL));
        assert_cancels(work_out, walled, (mz_edit){.kind = MZ_FINISH, .recipe = &recipe}, 6);
        mz_editor_free(open);
        mz_editor_free(walled);
    }
}

static void every_stage_of_generating_can_be_cancelled(void **state)
{
    (void)state;
    static const uint8_t pixels[] = {0, 255, 0, 0, 255, 0};
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = SIDE;
    recipe.shape = "heart";
    recipe.braid = 50;
    recipe.cheeses = 3;
    recipe.blocks = true;
    assert_cancels(generate, NULL, (mz_edit){.recipe = &recipe}, 10);
    recipe.shape = NULL;
    recipe.mask = &(maze_picture){pixels, 3, 2, 3};
    assert_cancels(generate, NULL, (mz_edit){.recipe = &recipe}, 10);
    recipe.mask = NULL;
    recipe.blocks = false;
    recipe.weave = 50;
    recipe.farthest = true;
    assert_cancels(generate, NULL, (mz_edit){.recipe = &recipe}, 10);
}

static void a_snapshot_outlasts_its_editor(void **state)
{
    (void)state;
    const maze_recipe recipe = maze_default_recipe();
    const mz_edit edit = {.kind = MZ_FILL_RANDOMLY, .recipe = &recipe};
    mz_editor *editor = canvas_of(0, false);
    assert_ok(mz_editor_press(editor, MZ_TOOL_SELECT, (mz_point){3, 3}, false, NULL));
    assert_ok(mz_editor_drag(editor, (mz_point){20, 12}, NULL));
    assert_ok(mz_editor_release(editor, NULL));
    mz_editor *snapshot = mz_editor_snapshot(editor);
    mz_edit_result direct, later;
    assert_ok(mz_compute_edit(editor, &edit, NULL, &direct, NULL));
    mz_editor_free(editor);
    assert_ok(mz_compute_edit(snapshot, &edit, NULL, &later, NULL));
    assert_true(mz_same_drawing(direct.maze, later.maze));
    maze_free(direct.maze);
    maze_free(later.maze);
    mz_editor_free(snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_edit_can_be_cancelled),
                                       cmocka_unit_test(every_stage_of_generating_can_be_cancelled),
                                       cmocka_unit_test(a_snapshot_outlasts_its_editor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
