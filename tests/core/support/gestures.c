#include "support/gestures.h"

#include "rules/rules.h"

maze_status drag(mz_editor *editor, mz_tool tool, mz_cell from, mz_cell to, bool erase)
{
    const mz_grid *grid = &mz_editor_maze(editor)->grid;
    maze_status status = mz_editor_press(editor, tool, mz_centre(grid, from), erase, NULL);
    if (status == MAZE_OK)
        status = mz_editor_drag(editor, mz_centre(grid, to), NULL);
    return status == MAZE_OK ? mz_editor_release(editor, NULL) : status;
}

int value_at(const mz_editor *editor, mz_cell cell, mz_item_kind kind)
{
    const mz_item *item = mz_item_at(mz_editor_maze(editor), cell, mz_mechanic_at(kind)->layer);
    return item && item->kind == kind ? item->value : -1;
}
