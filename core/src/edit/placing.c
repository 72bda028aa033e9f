/* The tools that stand something on a cell. */
#include "edit/arrows.h"
#include "edit/editor_state.h"
#include "edit/reshape.h"
#include "edit/trace.h"
#include "model/pairs.h"

/* With a NULL item, these mean the start. */
static bool stands_on(const maze_map *maze, mz_cell cell, const mz_item *item)
{
    const mz_item *there = mz_fixture_at(maze, cell);
    return cell != MZ_NO_CELL && (item ? there && there->kind == item->kind : maze->start == cell);
}

/* The tools for keys, doors, portals and arrows each erase all four. */
static maze_status erase(mz_editor *editor, const mz_item *item)
{
    mz_canvas *canvas = &editor->canvas;
    mz_trace trace = mz_trace_line(&canvas->maze->grid, editor->gesture.previous, editor->gesture.point);
    while (mz_trace_next(&trace)) {
        const mz_item *there = mz_fixture_at(canvas->maze, trace.cell);
        if (item && item->kind != MZ_EXIT ? there && there->kind != MZ_EXIT
                                          : stands_on(canvas->maze, trace.cell, item))
            mz_canvas_vacate(canvas, trace.cell);
    }
    return MAZE_OK;
}

/* Each drag starts afresh from the maze as it was. Returns false, and leaves it, if the point is outside. */
static bool start_over(mz_editor *editor, mz_cell *pressed, mz_cell *cell)
{
    const maze_map *maze = editor->canvas.maze;
    *pressed = mz_cell_at(&maze->grid, editor->gesture.pressed);
    *cell = mz_cell_at(&maze->grid, editor->gesture.point);
    if (mz_is_inside(maze, *cell))
        mz_editor_revert(editor);
    return mz_is_inside(maze, *cell);
}

/* A drag from something of the tool's own kind moves it as it is. */
static maze_status place(mz_editor *editor, const mz_item *item, maze_error *error)
{
    mz_canvas *canvas = &editor->canvas;
    mz_cell pressed, cell;
    if (editor->gesture.erase)
        return erase(editor, item);
    if (!start_over(editor, &pressed, &cell))
        return MAZE_OK;
    bool moves = cell != pressed && stands_on(canvas->maze, pressed, item);
    mz_item placed = item ? *(moves ? mz_fixture_at(canvas->maze, pressed) : item) : (mz_item){0};
    placed.cell = cell;
    if (moves)
        mz_canvas_vacate(canvas, pressed);
    if (item)
        return mz_canvas_item(canvas, placed, error);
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

maze_status mz_use_key(mz_editor *editor, maze_error *error)
{
    return place(editor, &(mz_item){.kind = MZ_KEY, .value = editor->colour}, error);
}

maze_status mz_use_door(mz_editor *editor, maze_error *error)
{
    return place(editor, &(mz_item){.kind = MZ_DOOR, .value = editor->colour}, error);
}

static maze_status move_portal(mz_canvas *canvas, mz_item portal, mz_cell cell, maze_error *error)
{
    const mz_item *there = mz_fixture_at(canvas->maze, cell);
    if (there && there->kind == MZ_PORTAL && there->value == portal.value)
        return MAZE_OK;
    mz_canvas_vacate(canvas, portal.cell);
    portal.cell = cell;
    return mz_canvas_item(canvas, portal, error);
}

/* A pair is made whole: until the drag leaves the first portal, the twin waits on the nearest free cell. */
maze_status mz_use_portal(mz_editor *editor, maze_error *error)
{
    mz_canvas *canvas = &editor->canvas;
    mz_item portal = {.kind = MZ_PORTAL};
    mz_cell cell;
    if (editor->gesture.erase)
        return erase(editor, &portal);
    if (!start_over(editor, &portal.cell, &cell) || !mz_is_inside(canvas->maze, portal.cell))
        return MAZE_OK;
    if (stands_on(canvas->maze, portal.cell, &portal))
        return move_portal(canvas, *mz_fixture_at(canvas->maze, portal.cell), cell, error);
    maze_status status = mz_free_portal_pair(canvas->maze, &portal.value, error);
    if (status == MAZE_OK)
        status = mz_canvas_item(canvas, portal, error);
    if (status != MAZE_OK)
        return status;
    portal.cell = cell != portal.cell ? cell : mz_nearest_vacant(canvas->maze, editor->gesture.pressed);
    if (portal.cell != MZ_NO_CELL)
        return mz_canvas_item(canvas, portal, error);
    mz_editor_revert(editor);
    return MAZE_OK;
}

/* The arrow stays where it was pressed, and points after the drag. A click turns it. */
maze_status mz_use_one_way(mz_editor *editor, maze_error *error)
{
    const maze_map *maze = editor->canvas.maze;
    mz_item arrow = {.kind = MZ_ONE_WAY};
    mz_cell cell;
    if (editor->gesture.erase)
        return erase(editor, &arrow);
    if (!start_over(editor, &arrow.cell, &cell) || !mz_is_inside(maze, arrow.cell))
        return MAZE_OK;
    int old = stands_on(maze, arrow.cell, &arrow) ? mz_fixture_at(maze, arrow.cell)->value : -1;
    arrow.value = (uint16_t)(cell == arrow.cell ? mz_next_open_way(maze, cell, old)
                                                : mz_way_towards(&maze->grid, arrow.cell, cell));
    return mz_canvas_item(&editor->canvas, arrow, error);
}
