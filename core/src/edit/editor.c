/* The editor's life, its history and the commands that take the whole maze. */
#include "edit/bridges.h"
#include "edit/editor_state.h"
#include "model/pairs.h"
#include "rules/rules.h"

enum { HISTORY_BYTES = 128 << 20 };

maze_status mz_editor_create(maze_map *maze, mz_editor **editor, maze_error *error)
{
    mz_editor *made = mz_allocate(1, sizeof *made);
    if (!made) {
        maze_free(maze);
        return mz_fail(error, MAZE_NO_MEMORY);
    }
    made->canvas.maze = maze;
    if (!mz_history_begin(&made->history, maze, HISTORY_BYTES)) {
        mz_editor_free(made);
        return mz_fail(error, MAZE_NO_MEMORY);
    }
    *editor = made;
    return MAZE_OK;
}

mz_editor *mz_editor_snapshot(const mz_editor *editor)
{
    mz_editor *made = mz_allocate(1, sizeof *made);
    if (!made)
        return NULL;
    made->canvas.maze = mz_maze_copy(editor->canvas.maze);
    made->selection.rect = editor->selection.rect;
    if (made->canvas.maze)
        return made;
    mz_release(made);
    return NULL;
}

void mz_editor_free(mz_editor *editor)
{
    if (!editor)
        return;
    mz_selection_anchor(editor);
    mz_history_end(&editor->history);
    maze_free(editor->canvas.maze);
    mz_release(editor);
}

const maze_map *mz_editor_maze(const mz_editor *editor)
{
    return editor->canvas.maze;
}

mz_change mz_editor_take_change(mz_editor *editor)
{
    mz_change change = {editor->canvas.changed.any, editor->resized, editor->canvas.changed.box};
    editor->canvas.changed = (mz_bounds){0};
    editor->resized = false;
    return change;
}

void mz_editor_revert(mz_editor *editor)
{
    mz_canvas *canvas = &editor->canvas;
    if (!canvas->drawn.any)
        return;
    mz_restore_area(canvas->maze, editor->history.baseline, canvas->drawn.box);
    mz_bounds_add(&canvas->changed, canvas->drawn.box);
    canvas->drawn = (mz_bounds){0};
}

maze_status mz_editor_enforce_rules(mz_editor *editor, maze_error *error)
{
    mz_canvas *canvas = &editor->canvas;
    if (!canvas->drawn.any)
        return MAZE_OK;
    for (const mz_item *lone; (lone = mz_unpaired_item(canvas->maze)) != NULL;)
        mz_canvas_remove(canvas, lone->cell, mz_mechanic_of(lone)->layer);
    mz_drop_walled_bridges(canvas);
    mz_rules rules;
    return mz_rules_prepare(&rules, canvas->maze, error);
}

maze_status mz_editor_commit_or_revert(mz_editor *editor, maze_status status, mz_rect selected,
                                       maze_error *error)
{
    if (status == MAZE_OK)
        status = mz_editor_enforce_rules(editor, error);
    mz_selection_change moved = {0};
    if (editor->selection.background)
        moved = (mz_selection_change){selected, editor->selection.rect};
    mz_bounds reported_already = {0};
    if (status == MAZE_OK && editor->canvas.drawn.any &&
        !mz_history_commit(&editor->history, editor->canvas.maze, moved, &reported_already))
        status = mz_fail(error, MAZE_NO_MEMORY);
    if (status != MAZE_OK) {
        mz_editor_revert(editor);
        editor->selection.rect = selected;
        mz_selection_anchor(editor);
    }
    editor->canvas.drawn = (mz_bounds){0};
    return status;
}

/* After the maze has been exchanged for another, of which `old` need only give the layout. */
static void after_replacing_maze(mz_editor *editor, const maze_map *old)
{
    mz_selection_anchor(editor);
    if (!mz_same_layout(old, editor->canvas.maze)) {
        editor->resized = true;
        editor->selection.rect = (mz_rect){0};
    }
}

maze_status mz_editor_replace(mz_editor *editor, maze_map *maze, maze_error *error)
{
    maze_status status = mz_editor_release(editor, error);
    mz_rules rules;
    mz_drop_unpaired_items(maze);
    mz_drop_walled_bridges(&(mz_canvas){.maze = maze});
    if (status == MAZE_OK)
        status = mz_rules_prepare(&rules, maze, error);
    if (status == MAZE_OK &&
        !mz_history_commit(&editor->history, maze, (mz_selection_change){0}, &editor->canvas.changed))
        status = mz_fail(error, MAZE_NO_MEMORY);
    if (status == MAZE_OK) {
        mz_maze_swap(editor->canvas.maze, maze);
        after_replacing_maze(editor, maze);
    }
    maze_free(maze);
    return status;
}

maze_status mz_editor_set_details(mz_editor *editor, const mz_details *details, maze_error *error)
{
    maze_status status = mz_editor_release(editor, error);
    if (status != MAZE_OK)
        return status;
    maze_map *made = mz_maze_copy(editor->canvas.maze);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    made->details = *details;
    made->details.seconds = mz_clamp(details->seconds, 0, MZ_MAX_SECONDS);
    return mz_editor_replace(editor, made, error);
}

bool mz_editor_can_undo(const mz_editor *editor)
{
    return editor->history.done > 0 || editor->canvas.drawn.any;
}

bool mz_editor_can_redo(const mz_editor *editor)
{
    return editor->history.done < editor->history.count;
}

/* Clips a selection to the maze. One that lies wholly beyond it shrinks to the nearest cells. */
static mz_rect fit_selection(mz_rect rect, const maze_map *maze)
{
    rect.x = mz_min(rect.x, maze->grid.width - 1);
    rect.y = mz_min(rect.y, maze->grid.height - 1);
    return mz_rect_clip(rect, maze);
}

static maze_status undo_or_redo(mz_editor *editor, bool forward, maze_error *error)
{
    maze_status status = mz_editor_release(editor, error);
    if (status != MAZE_OK)
        return status;
    maze_map layout = {.grid = editor->canvas.maze->grid, .blocks = editor->canvas.maze->blocks};
    mz_rect selected = mz_rect_clip(editor->selection.rect, editor->canvas.maze);
    mz_rect recorded = mz_history_selection(&editor->history, forward);
    if (!mz_history_undo_or_redo(&editor->history, forward, editor->canvas.maze, &editor->canvas.changed))
        return mz_fail(error, MAZE_NO_MEMORY);
    after_replacing_maze(editor, &layout);
    const maze_map *maze = editor->canvas.maze;
    if (selected.width == 0 || !mz_tool_suits(MZ_TOOL_SELECT, maze))
        return MAZE_OK;
    if (recorded.width > 0)
        selected = recorded;
    else if (selected.width == layout.grid.width && selected.height == layout.grid.height)
        selected = mz_whole_rect(maze);
    editor->selection.rect = fit_selection(selected, maze);
    return MAZE_OK;
}

maze_status mz_editor_undo(mz_editor *editor, maze_error *error)
{
    return undo_or_redo(editor, false, error);
}

maze_status mz_editor_redo(mz_editor *editor, maze_error *error)
{
    return undo_or_redo(editor, true, error);
}

void mz_editor_mark_saved(mz_editor *editor, bool saved)
{
    bool concluded = mz_editor_release(editor, NULL) == MAZE_OK;
    editor->history.saved = saved && concluded ? editor->history.done : MZ_NO_REVISION;
}

bool mz_editor_is_modified(const mz_editor *editor)
{
    return editor->history.saved != editor->history.done || editor->canvas.drawn.any;
}
