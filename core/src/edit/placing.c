/* The tools that place the start and the items. An item's row in the table of mechanics decides how it is
 * placed: painted along a drag, singly, as a pair, or pointing one way. */
#include "edit/arrows.h"
#include "edit/bridges.h"
#include "edit/editor_state.h"
#include "edit/reshape.h"
#include "edit/trace.h"
#include "model/pairs.h"

/* The item of the same kind on a cell, or NULL. */
static const mz_item *same_kind_at(const maze_map *maze, mz_cell cell, const mz_item *item)
{
    const mz_item *there = mz_item_at(maze, cell, mz_mechanic_of(item)->layer);
    return there && there->kind == item->kind ? there : NULL;
}

/* The cheese tool erases only cheeses. Any other item tool erases everything in its layer but cheeses. */
static void erase_items(mz_editor *editor, const mz_item *item)
{
    mz_canvas *canvas = &editor->canvas;
    mz_layer layer = mz_mechanic_of(item)->layer;
    mz_trace trace = mz_trace_line(&canvas->maze->grid, editor->gesture.previous, editor->gesture.point);
    while (mz_trace_next(&trace)) {
        const mz_item *there = mz_item_at(canvas->maze, trace.cell, layer);
        if (there && (there->kind == MZ_EXIT) == (item->kind == MZ_EXIT))
            mz_canvas_remove(canvas, trace.cell, layer);
    }
}

/* Takes back what this gesture has placed so far. If the pointer is outside the maze, it returns false
 * instead. */
static bool restart_placing(mz_editor *editor, mz_cell *pressed, mz_cell *cell)
{
    const maze_map *maze = editor->canvas.maze;
    *pressed = mz_cell_at(&maze->grid, editor->gesture.pressed);
    *cell = mz_cell_at(&maze->grid, editor->gesture.point);
    if (mz_is_inside(maze, *cell))
        mz_editor_revert(editor);
    return mz_is_inside(maze, *cell);
}

maze_status mz_use_start(mz_editor *editor, maze_error *error)
{
    (void)error;
    mz_canvas *canvas = &editor->canvas;
    mz_cell pressed, cell;
    if (editor->gesture.erase) {
        mz_trace trace = mz_trace_line(&canvas->maze->grid, editor->gesture.previous, editor->gesture.point);
        while (mz_trace_next(&trace))
            if (trace.cell != MZ_NO_CELL && trace.cell == canvas->maze->start)
                mz_canvas_remove(canvas, trace.cell, MZ_ACTOR);
    } else if (restart_placing(editor, &pressed, &cell)) {
        mz_canvas_put_start(canvas, cell);
    }
    return MAZE_OK;
}

/* Ground is laid along the drag. Only the press itself carves a block, so that a sweep leaves walls standing.
 */
static maze_status paint_ground(mz_editor *editor, mz_item item, maze_error *error)
{
    const mz_gesture *gesture = &editor->gesture;
    const maze_map *maze = editor->canvas.maze;
    maze_status status = MAZE_OK;
    mz_trace trace = mz_trace_line(&maze->grid, gesture->previous, gesture->point);
    while (status == MAZE_OK && mz_trace_next(&trace)) {
        item.cell = trace.cell;
        if ((gesture->just_pressed ? mz_is_inside : mz_is_floor)(maze, item.cell) &&
            !same_kind_at(maze, item.cell, &item))
            status = mz_canvas_put_item(&editor->canvas, item, error);
    }
    return status;
}

/* What a click makes of an item of the tool's own kind. A gate takes the chosen colour before it swings. */
static uint16_t value_after_click(const mz_item *there, uint16_t chosen)
{
    mz_value_kind value = mz_mechanic_of(there)->value;
    if (value == MZ_BREED_VALUE)
        return (uint16_t)((there->value + 1) % MZ_BREEDS);
    if (value != MZ_GATE_VALUE)
        return chosen;
    return (uint16_t)(there->value % MZ_STARTS_OPEN == chosen ? there->value ^ MZ_STARTS_OPEN
                                                              : (there->value & MZ_STARTS_OPEN) | chosen);
}

/* A drag from an item of the tool's own kind moves it as it is. */
static maze_status place_single(mz_canvas *canvas, mz_item item, mz_cell pressed, mz_cell cell,
                                maze_error *error)
{
    const mz_item *held = same_kind_at(canvas->maze, pressed, &item);
    if (held) {
        item.value = cell == pressed ? value_after_click(held, item.value) : held->value;
        mz_canvas_remove(canvas, pressed, mz_mechanic_of(&item)->layer);
    }
    item.cell = cell;
    return mz_canvas_put_item(canvas, item, error);
}

/* A press where no bridge can stand fails, and a drag to there leaves the bridge where it last was. */
static maze_status place_bridge(mz_editor *editor, mz_item item, maze_error *error)
{
    mz_canvas *canvas = &editor->canvas;
    const mz_grid *grid = &canvas->maze->grid;
    mz_cell pressed, cell = mz_cell_at(grid, editor->gesture.point);
    if (mz_is_inside(canvas->maze, cell) && !mz_can_bear_bridge(canvas->maze, cell))
        return editor->gesture.just_pressed ? mz_fail_place(error, MAZE_WALLED_BRIDGE, mz_xy_of(grid, cell))
                                            : MAZE_OK;
    if (!restart_placing(editor, &pressed, &cell))
        return MAZE_OK;
    mz_canvas_open_sides(canvas, cell);
    return place_single(canvas, item, pressed, cell, error);
}

/* Both items are placed at once. Until the drag leaves the first, its twin goes on the nearest free cell. */
static maze_status place_pair(mz_editor *editor, mz_item item, mz_cell cell, maze_error *error)
{
    mz_canvas *canvas = &editor->canvas;
    const mz_item *dragged = same_kind_at(canvas->maze, item.cell, &item),
                  *there = same_kind_at(canvas->maze, cell, &item);
    if (dragged)
        return there && there->value == dragged->value ? MAZE_OK
                                                       : place_single(canvas, item, item.cell, cell, error);

    maze_status status = mz_free_pair(canvas->maze, &item.value, error);
    if (status == MAZE_OK)
        status = mz_canvas_put_item(canvas, item, error);
    if (status != MAZE_OK)
        return status;
    item.cell =
        cell != item.cell ? cell : mz_nearest_vacant(canvas->maze, editor->gesture.pressed, &(mz_pacer){0});
    if (item.cell != MZ_NO_CELL)
        return mz_canvas_put_item(canvas, item, error);
    mz_editor_revert(editor);
    return MAZE_OK;
}

/* The item stays where it was pressed, and points after the drag. A click turns it. */
static maze_status place_pointing(mz_canvas *canvas, mz_item item, mz_cell cell, maze_error *error)
{
    const maze_map *maze = canvas->maze;
    const mz_item *old = same_kind_at(maze, item.cell, &item);
    item.value = (uint16_t)(cell == item.cell ? mz_next_open_way(maze, cell, old ? old->value : -1)
                                              : mz_way_towards(&maze->grid, item.cell, cell));
    return mz_canvas_put_item(canvas, item, error);
}

maze_status mz_use_item(mz_editor *editor, maze_error *error)
{
    mz_item item = {.kind = (uint16_t)(editor->gesture.tool - MZ_FIRST_ITEM_TOOL)};
    const mz_mechanic *mechanic = mz_mechanic_of(&item);
    mz_value_kind value = mechanic->value;
    if (editor->gesture.erase) {
        erase_items(editor, &item);
        return MAZE_OK;
    }
    if (mechanic->layer == MZ_GROUND)
        return (mechanic->needs_open_sides ? place_bridge : paint_ground)(editor, item, error);
    mz_cell cell;
    if (!restart_placing(editor, &item.cell, &cell))
        return MAZE_OK;
    if (value != MZ_PAIR_VALUE && value != MZ_WAY_VALUE) {
        item.value = value == MZ_COLOUR_VALUE || value == MZ_GATE_VALUE ? editor->colour : 0;
        return place_single(&editor->canvas, item, item.cell, cell, error);
    }
    if (!mz_is_inside(editor->canvas.maze, item.cell))
        return MAZE_OK;
    return value == MZ_PAIR_VALUE ? place_pair(editor, item, cell, error)
                                  : place_pointing(&editor->canvas, item, cell, error);
}
