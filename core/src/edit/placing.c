/* The tools that stand something on a cell. */
#include "edit/editor_state.h"
#include "edit/trace.h"

/* With a NULL item, these mean the start. */
static bool stands_on(const maze_map *maze, mz_cell cell, const mz_item *item)
{
    const mz_item *there = mz_item_at(maze, cell);
    return cell != MZ_NO_CELL && (item ? there && there->kind == item->kind : maze->start == cell);
}

static maze_status place(mz_editor *editor, const mz_item *item, maze_error *error)
{
    const mz_gesture *gesture = &editor->gesture;
    mz_canvas *canvas = &editor->canvas;
    const mz_grid *grid = &canvas->maze->grid;
    if (gesture->erase) {
        for (mz_trace trace = mz_trace_line(grid, gesture->previous, gesture->point); mz_trace_next(&trace);)
            if (stands_on(canvas->maze, trace.cell, item))
                mz_canvas_vacate(canvas, trace.cell);
        return MAZE_OK;
    }
    mz_cell cell = mz_cell_at(grid, gesture->point), pressed = mz_cell_at(grid, gesture->pressed);
    if (!mz_is_inside(canvas->maze, cell))
        return MAZE_OK;
    mz_editor_revert(editor);
    if (stands_on(canvas->maze, pressed, item))
        mz_canvas_vacate(canvas, pressed);
    if (item)
        return mz_canvas_item(canvas, (mz_item){cell, item->kind, item->value}, error);
    mz_canvas_start(canvas, cell);
    return MAZE_OK;
}

maze_status mz_use_start(mz_editor *editor, maze_error *error)
{
    return place(editor, NULL, error);
}

maze_status mz_use_exit(mz_editor *editor, maze_error *error)
{
    return place(editor, &(mz_item){.kind = MZ_EXIT}, error);
}
