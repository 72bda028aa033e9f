/* The tools that draw walls, floor and the shape. */
#include "edit/editor_state.h"
#include "edit/trace.h"

#include <math.h>

/* In maze units. */
static const double click_wobble = 0.4; /* an eraser that moves less than this has only clicked */
static const double corner_zone = 0.35; /* a press this near a corner may have meant any of its sides */
static const double corner_pull =
    0.15; /* how much nearer the next corner must be for the chain to go to it */

/* As a share of a side's length, round its middle. Much more, and rubbing along a wall would take its
 * branches. */
static const double eraser_reach = 0.27;

static void paint_tiles(mz_canvas *canvas, mz_point from, mz_point to, bool wall)
{
    for (mz_trace trace = mz_trace_line(&canvas->maze->grid, from, to); mz_trace_next(&trace);)
        mz_canvas_set_tile(canvas, trace.cell, wall);
}

static void paint_chain(mz_canvas *canvas, mz_point from, mz_point to, bool wall)
{
    for (mz_corner_side next = {.end = from}; mz_chain_next(&canvas->maze->grid, from, to, next.end, &next);)
        mz_canvas_set_side(canvas, next.side.cell, next.side.way, wall);
}

static void click_side(mz_editor *editor, bool wall)
{
    mz_target target = mz_tool_target(editor->gesture.tool, editor->canvas.maze, editor->gesture.pressed);
    mz_canvas_set_side(&editor->canvas, target.cell, target.way, wall);
}

static void build_chain(mz_editor *editor)
{
    mz_gesture *gesture = &editor->gesture;
    mz_point from = gesture->corner, to = mz_nearest_corner(&editor->canvas.maze->grid, gesture->point);
    if (mz_distance(gesture->point, to) + corner_pull > mz_distance(gesture->point, from))
        return;
    if (!gesture->moved) {
        /* The press built a wall. Take it back, unless the chain carries straight on from it. */
        double press_to_corner = mz_distance(gesture->pressed, from);
        bool in_line = mz_distance_to_line(from, gesture->pressed, to) < press_to_corner / 2;
        if (press_to_corner < corner_zone || !in_line)
            mz_editor_revert(editor);
        gesture->moved = true;
    }
    paint_chain(&editor->canvas, from, to, true);
    gesture->corner = to;
}

static void erase_along_drag(mz_editor *editor)
{
    mz_gesture *gesture = &editor->gesture;
    const mz_grid *grid = &editor->canvas.maze->grid;
    mz_point from = gesture->moved ? gesture->previous : gesture->pressed;
    if (!gesture->moved) {
        if (mz_distance(from, gesture->point) < click_wobble)
            return;
        if (mz_distance(from, gesture->corner) < corner_zone ||
            mz_nearest_side(grid, from, eraser_reach).way < 0)
            mz_editor_revert(editor);
        gesture->moved = true;
    }
    for (mz_trace trace = mz_trace_line(grid, from, gesture->point); mz_trace_next(&trace);) {
        mz_side sides[MZ_MAX_WAYS];
        for (int way = 0, ways = grid->kind->sides(grid, trace.cell, sides); way < ways; way++) {
            double reach = eraser_reach * mz_distance(sides[way].from, sides[way].to);
            if (mz_distance_to_line(mz_side_middle(grid, sides[way]), from, gesture->point) < reach)
                mz_canvas_set_side(&editor->canvas, trace.cell, way, false);
        }
    }
}

maze_status mz_use_wall(mz_editor *editor, maze_error *error)
{
    (void)error;
    mz_gesture *gesture = &editor->gesture;
    if (editor->canvas.maze->blocks) {
        paint_tiles(&editor->canvas, gesture->previous, gesture->point, !gesture->erase);
    } else if (gesture->just_pressed) {
        gesture->corner = mz_nearest_corner(&editor->canvas.maze->grid, gesture->point);
        click_side(editor, !gesture->erase);
    } else if (gesture->erase) {
        erase_along_drag(editor);
    } else {
        build_chain(editor);
    }
    return MAZE_OK;
}

static void carve(mz_editor *editor)
{
    mz_gesture *gesture = &editor->gesture;
    const mz_grid *grid = &editor->canvas.maze->grid;
    for (mz_trace trace = mz_trace_line(grid, gesture->previous, gesture->point); mz_trace_next(&trace);) {
        if (trace.previous == MZ_NO_CELL)
            continue;
        if (!gesture->moved)
            mz_editor_revert(editor);
        gesture->moved = true;
        mz_canvas_set_side(&editor->canvas, trace.cell, mz_way_to(grid, trace.cell, trace.previous),
                           gesture->erase);
    }
}

maze_status mz_use_floor(mz_editor *editor, maze_error *error)
{
    (void)error;
    const mz_gesture *gesture = &editor->gesture;
    if (editor->canvas.maze->blocks)
        paint_tiles(&editor->canvas, gesture->previous, gesture->point, gesture->erase);
    else if (gesture->just_pressed)
        click_side(editor, gesture->erase);
    else
        carve(editor);
    return MAZE_OK;
}

maze_status mz_use_shape(mz_editor *editor, maze_error *error)
{
    (void)error;
    const mz_gesture *gesture = &editor->gesture;
    maze_map *maze = editor->canvas.maze;
    for (mz_trace trace = mz_trace_line(&maze->grid, gesture->previous, gesture->point);
         mz_trace_next(&trace);)
        if (mz_is_inside(maze, trace.cell) != gesture->erase) {
            mz_set_outside(maze, trace.cell, !gesture->erase);
            mz_canvas_vacate(&editor->canvas, trace.cell);
        }
    return MAZE_OK;
}

/* Clears the last preview, and finds the stops that the next one runs between. Returns false if there is
 * none to draw: a press off the grid draws nothing until it reaches another stop. */
static bool begin_preview(mz_editor *editor, mz_point *from, mz_point *to)
{
    const mz_gesture *gesture = &editor->gesture;
    const maze_map *maze = editor->canvas.maze;
    mz_editor_revert(editor);
    *from = mz_cursor_snap(gesture->tool, maze, gesture->pressed);
    *to = mz_cursor_snap(gesture->tool, maze, gesture->point);
    return mz_distance(*from, *to) > 0 || mz_cell_at(&maze->grid, gesture->pressed) != MZ_NO_CELL;
}

static void paint_line(mz_editor *editor, mz_point from, mz_point to)
{
    (editor->canvas.maze->blocks ? paint_tiles : paint_chain)(&editor->canvas, from, to,
                                                              !editor->gesture.erase);
}

maze_status mz_use_line(mz_editor *editor, maze_error *error)
{
    (void)error;
    mz_point from, to;
    if (begin_preview(editor, &from, &to))
        paint_line(editor, from, to);
    return MAZE_OK;
}

maze_status mz_use_rectangle(mz_editor *editor, maze_error *error)
{
    (void)error;
    mz_point from, to;
    if (!begin_preview(editor, &from, &to))
        return MAZE_OK;
    int left = (int)fmin(from.x, to.x), top = (int)fmin(from.y, to.y);
    mz_rect rect = {left, top, (int)ceil(fmax(from.x, to.x)) - left, (int)ceil(fmax(from.y, to.y)) - top};
    mz_canvas *canvas = &editor->canvas;
    if (rect.width == 0 || rect.height == 0) {
        paint_line(editor, from, to);
    } else if (editor->gesture.erase) {
        mz_open_rect(canvas->maze, rect);
        mz_canvas_mark_changed(canvas, mz_rect_box(rect));
    } else {
        for (int i = 0; i < mz_border_length(rect); i++) {
            mz_target side = mz_border_side(canvas->maze, rect, i);
            if (canvas->maze->blocks)
                mz_canvas_set_tile(canvas, side.cell, true);
            else
                mz_canvas_set_side(canvas, side.cell, side.way, true);
        }
    }
    return MAZE_OK;
}
