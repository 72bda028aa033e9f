/* Each allocation of each edit is refused in turn: an error, no leak, and the maze and history unchanged. */
#include "edit/reshape.h"
#include "edit/slow_edits.h"
#include "frontend/check.h"
#include "rationing.h"
#include "support/specimens.h"

static mz_point within(const maze_map *maze, double across, double down)
{
    return (mz_point){maze->grid.extent.x * across, maze->grid.extent.y * down};
}

static maze_status stroke(mz_editor *editor, mz_tool tool, double from, double to, bool erase)
{
    const maze_map *maze = mz_editor_maze(editor);
    maze_status status = mz_editor_press(editor, tool, within(maze, from, from), erase, &last_error);
    if (status == MAZE_OK)
        status = mz_editor_drag(editor, within(maze, to, to), &last_error);
    return status == MAZE_OK ? mz_editor_release(editor, &last_error) : status;
}

enum { COMMANDS = 10 };

static maze_status edit(mz_editor *editor, int which, const maze_map *clipboard)
{
    const maze_map *maze = mz_editor_maze(editor);
    maze_map *piece = NULL;
    maze_status status;
    switch (which) {
    case 0:
        return resize_editor(editor, 9, 7, &last_error);
    case 1:
        return convert_editor(editor, &last_error);
    case 2:
        return mz_editor_set_details(editor, &(mz_details){.seconds = 5}, &last_error);
    case 3:
        return mz_editor_clear(editor, &last_error);
    case 4:
        return mz_editor_transform(editor, MZ_ROTATE_LEFT, &last_error);
    case 5:
        return mz_editor_paste(editor, clipboard, within(maze, 0.3, 0.3), &last_error);
    case 6:
        status = mz_editor_copy(editor, &piece, &last_error);
        maze_free(piece);
        return status;
    case 7:
        return mz_editor_undo(editor, &last_error);
    case 8:
        return mz_editor_redo(editor, &last_error);
    case 9:
        return stroke(editor, MZ_TOOL_SELECT, 0.1, 0.3, false);
    default:
        return stroke(editor, (mz_tool)((which - COMMANDS) / 2), 0.35, 0.8, which % 2);
    }
}

/* With a step to undo and one to redo. */
static mz_editor *editor_of(const maze_map *maze, bool selected)
{
    mz_editor *editor = NULL;
    assert_ok(mz_editor_create(mz_maze_copy(maze), &editor, NULL));
    for (int seconds = 1; seconds <= 2; seconds++)
        assert_ok(mz_editor_set_details(editor, &(mz_details){.seconds = seconds}, NULL));
    assert_ok(mz_editor_undo(editor, NULL));
    if (selected)
        assert_ok(stroke(editor, MZ_TOOL_SELECT, 0.05, 0.6, false));
    mz_editor_mark_saved(editor, true);
    return editor;
}

static void edit_in_every_way(const maze_map *maze, bool selected, const maze_map *clipboard)
{
    for (int which = 0; which < (COMMANDS + 2 * tool_count()); which++) {
        mz_editor *editor = editor_of(maze, selected);
        const uint64_t before = mz_maze_hash(mz_editor_maze(editor));
        const maze_status usual = edit(editor, which, clipboard);
        const uint64_t after = mz_maze_hash(mz_editor_maze(editor));
        mz_editor_free(editor);
        while (usual == MAZE_OK && another_round()) {
            editor = editor_of(maze, selected);
            if (RUNS_OUT(edit(editor, which, clipboard))) {
                assert_true(mz_maze_hash(mz_editor_maze(editor)) == before);
                assert_true(!mz_editor_is_modified(editor) && mz_editor_can_redo(editor));
                assert_ok(edit(editor, which, clipboard));
            }
            assert_true(mz_maze_hash(mz_editor_maze(editor)) == after);
            mz_editor_free(editor);
        }
    }
}

static void editing(void **state)
{
    (void)state;
    for (int index = 0; index < specimen_maze_count(); index++) {
        maze_map *maze = specimen_maze(index, 4), *clipboard = specimen_maze(index % 2 ? 5 : 9, 3);
        while (another_round()) {
            mz_editor *editor = NULL;
            maze_map *taken = mz_maze_copy(maze);
            assert_all_or_nothing(mz_editor_create(taken, &editor, &last_error), editor);
            if (editor && RUNS_OUT(mz_editor_clear(editor, &last_error)))
                assert_false(mz_editor_can_undo(editor));
            mz_editor_free(editor);
        }
        for (int selected = 0; selected <= mz_is_square(&maze->grid); selected++)
            edit_in_every_way(maze, selected, clipboard);
        maze_free(maze);
        maze_free(clipboard);
    }
}

static maze_status grow(maze_map *maze, int which, const maze_recipe *recipe)
{
    uint32_t opened = 0;
    switch (which) {
    case 0:
        return mz_fill_randomly(maze, NULL, recipe, NULL, &last_error);
    case 1:
        return mz_fill_randomly(maze, &(mz_box){2, 2, 9, 7}, recipe, NULL, &last_error);
    case 2:
        return mz_finish_maze(maze, recipe, NULL, &last_error);
    case 3:
        return mz_fill_area(maze, within(maze, 0.5, 0.5), false, NULL, &last_error);
    default:
        return mz_make_solvable(maze, NULL, &opened, &last_error);
    }
}

/* These work on a copy, which a failure may leave half done. */
static void growing(void **state)
{
    (void)state;
    const size_t styles = grid_count() + 1;
    for (size_t style = 0; style < 4 * styles; style++) {
        const mz_grid_kind *grid = nth_grid(style % styles);
        const bool blocks = style % styles == grid_count(), shaped = style / styles % 2,
                   walled = style >= 2 * styles;
        maze_recipe recipe = maze_default_recipe();
        recipe.algorithm = style % 2 ? "union-find" : "kruskal";
        recipe.braid = 50;
        recipe.shape = shaped ? "heart" : NULL;
        maze_map *canvas = NULL;
        while (another_round()) {
            maze_map *blank = NULL, *cut = NULL;
            assert_all_or_nothing(mz_blank_maze(grid->name, 14, 10, blocks, &blank, &last_error), blank);
            if (blank)
                assert_all_or_nothing(mz_reshaped(blank, &recipe, NULL, &cut, &last_error), cut);
            maze_free(blank);
            maze_free(cut);
        }
        maze_map *blank = NULL;
        assert_ok(mz_blank_maze(grid->name, 14, grid->in_rings ? 5 : 10, blocks, &blank, NULL));
        assert_ok(mz_reshaped(blank, &recipe, NULL, &canvas, NULL));
        if (walled)
            mz_wall_up(canvas);
        for (int which = 0; which < 5; which++)
            while (another_round()) {
                maze_map *copy = mz_maze_copy(canvas);
                if (shaped && which < 3) { /* so that ends must be found */
                    copy->start = MZ_NO_CELL;
                    copy->item_count = 0;
                }
                RUNS_OUT(grow(copy, which, &recipe));
                maze_free(copy);
            }
        maze_free(blank);
        maze_free(canvas);
    }
}

/* Floor that is drawn out of step with the pattern leaves much to be dug tile by tile. */
static void finishing_a_scribble(void **state)
{
    (void)state;
    const maze_recipe recipe = maze_default_recipe();
    while (another_round()) {
        maze_map *maze = NULL;
        assert_ok(mz_blank_maze("square", 15, 15, true, &maze, NULL));
        mz_wall_up(maze);
        for (int y = 2; y < 14; y += 4)
            for (int x = 2; x < 14; x += 4)
                mz_bit_clear(maze->solid, mz_cell_of(&maze->grid, x, y));
        RUNS_OUT(mz_finish_maze(maze, &recipe, NULL, &last_error));
        maze_free(maze);
    }
}

static void finishing_round_a_sealed_room(void **state)
{
    (void)state;
    const maze_recipe recipe = maze_default_recipe();
    while (another_round()) {
        maze_map *maze = sketch("#########/#S.######/#########/#####..##/#####.E##/#########/#########");
        assert_ok(mz_item_put(maze, (mz_item){11, MZ_PORTAL, 0}, NULL));
        assert_ok(mz_item_put(maze, (mz_item){32, MZ_PORTAL, 0}, NULL));
        RUNS_OUT(mz_finish_maze(maze, &recipe, NULL, &last_error));
        maze_free(maze);
    }
}

static void moving_the_ends(void **state)
{
    (void)state;
    maze_map *maze = sketch("S..E");
    while (another_round()) {
        maze_map *copy = mz_maze_copy(maze);
        if (RUNS_OUT(maze_set_ends(copy, &(maze_xy){1, 0}, &(maze_xy){2, 0}, &last_error)))
            assert_true(mz_maze_hash(copy) == mz_maze_hash(maze));
        maze_free(copy);
    }
    maze_free(maze);
}

/* Too many walls to try in turn, so it goes on to try them at random. */
static void mending_and_checking_a_puzzle(void **state)
{
    (void)state;
    maze_map *maze = sketch("S.E.");
    assert_ok(mz_item_put(maze, (mz_item){3, MZ_CRATE, 0}, NULL));
    uint32_t opened = 0;
    maze_map *line = sketch("S.####E");
    assert_ok(mz_item_put(line, (mz_item){1, MZ_ICE, 0}, NULL));
    while (another_round()) {
        maze_map *copy = mz_maze_copy(line);
        mz_check *check = NULL;
        ration();
        maze_status status = mz_make_solvable(copy, NULL, &opened, &last_error);
        if (status == MAZE_OK)
            status = mz_check_maze(maze, NULL, &check, &last_error);
        assert_true(ran_out(status) ? !check : opened == 4 && mz_findings_of(check).idle_count == 1);
        mz_check_free(check);
        maze_free(copy);
    }
    maze_free(line);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_setup(editing, start_afresh),
                                       cmocka_unit_test_setup(growing, start_afresh),
                                       cmocka_unit_test_setup(finishing_a_scribble, start_afresh),
                                       cmocka_unit_test_setup(finishing_round_a_sealed_room, start_afresh),
                                       cmocka_unit_test_setup(mending_and_checking_a_puzzle, start_afresh),
                                       cmocka_unit_test_setup(moving_the_ends, start_afresh)};
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
