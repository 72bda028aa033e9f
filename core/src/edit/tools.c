/* The table of tools, and the gestures that drive them. */
#include "edit/editor_state.h"
#include "edit/trace.h"

typedef struct tool_row {
    maze_status (*use)(mz_editor *editor, maze_error *error);
    double side_reach; /* among thin walls, how near a side must be for the tool to aim at it */
    bool on_corners;   /* among thin walls, it draws from corner to corner */
    bool squares_only;
    bool past_shape; /* it also acts on cells outside the shape */
} tool_row;

/* Values of `side_reach`, in maze units. */
#define ANYWHERE_IN_CELL 2.0
#define CLOSE_TO_SIDE 0.25

static const tool_row tools[] = {
    [MZ_TOOL_WALL] = {.use = mz_use_wall, .side_reach = ANYWHERE_IN_CELL, .on_corners = true},
    [MZ_TOOL_FLOOR] = {.use = mz_use_floor, .side_reach = CLOSE_TO_SIDE},
    [MZ_TOOL_LINE] = {.use = mz_use_line, .side_reach = ANYWHERE_IN_CELL, .on_corners = true},
    [MZ_TOOL_RECTANGLE] = {.use = mz_use_rectangle,
                           .side_reach = ANYWHERE_IN_CELL,
                           .on_corners = true,
                           .squares_only = true},
    [MZ_TOOL_FILL] = {.use = mz_use_fill},
    [MZ_TOOL_START] = {.use = mz_use_start},
    [MZ_TOOL_SELECT] = {.use = mz_use_select, .squares_only = true, .past_shape = true},
    [MZ_TOOL_SHAPE] = {.use = mz_use_shape, .past_shape = true},
    [MZ_FIRST_ITEM_TOOL] = {.use = mz_use_item},
};

/* Every mechanic's tool has the last row. */
static const tool_row *row_of(mz_tool tool)
{
    return &tools[mz_clamp(tool, 0, MZ_FIRST_ITEM_TOOL)];
}

bool mz_tool_suits(mz_tool tool, const maze_map *maze)
{
    if (tool < MZ_FIRST_ITEM_TOOL)
        return !row_of(tool)->squares_only || mz_is_square(&maze->grid);
    const mz_mechanic *mechanic = mz_mechanic_at((size_t)(tool - MZ_FIRST_ITEM_TOOL));
    return mechanic && mz_mechanic_suits(mechanic, maze->grid.kind);
}

bool mz_tool_is_slow(mz_tool tool, const maze_map *maze)
{
    enum { MOST_CELLS_FILLED_AT_ONCE = 500000 };
    return tool == MZ_TOOL_FILL && maze->grid.cells > MOST_CELLS_FILLED_AT_ONCE;
}

mz_target mz_tool_target(mz_tool tool, const maze_map *maze, mz_point point)
{
    mz_target target = mz_nearest_side(&maze->grid, point, maze->blocks ? 0 : row_of(tool)->side_reach);
    bool usable = mz_tool_suits(tool, maze) && (row_of(tool)->past_shape || mz_is_inside(maze, target.cell));
    return usable ? target : (mz_target){MZ_NO_CELL, -1};
}

static bool stops_on_corners(mz_tool tool, const maze_map *maze)
{
    return row_of(tool)->on_corners && !maze->blocks;
}

mz_point mz_cursor_snap(mz_tool tool, const maze_map *maze, mz_point point)
{
    const mz_grid *grid = &maze->grid;
    return stops_on_corners(tool, maze) ? mz_nearest_corner(grid, point)
                                        : mz_centre(grid, mz_nearest_cell(grid, point));
}

mz_point mz_cursor_step(mz_tool tool, const maze_map *maze, mz_point point, mz_direction direction)
{
    const mz_grid *grid = &maze->grid;
    if (stops_on_corners(tool, maze))
        return mz_corner_towards(grid, mz_nearest_corner(grid, point), direction);
    return mz_centre(grid, mz_cell_towards(grid, mz_nearest_cell(grid, point), direction));
}

static maze_status end_gesture(mz_editor *editor, maze_status status, maze_error *error)
{
    editor->gesture.active = false;
    return mz_editor_commit_or_revert(editor, status, editor->gesture.selection, error);
}

static maze_status use_tool(mz_editor *editor, maze_error *error)
{
    maze_status status = row_of(editor->gesture.tool)->use(editor, error);
    if (status == MAZE_OK)
        status = mz_editor_enforce_rules(editor, error);
    editor->gesture.just_pressed = false;
    return status == MAZE_OK ? status : end_gesture(editor, status, error);
}

void mz_editor_choose_colour(mz_editor *editor, int colour)
{
    editor->colour = (uint16_t)mz_clamp(colour, 0, MZ_KEY_COLOURS - 1);
}

maze_status mz_editor_press(mz_editor *editor, mz_tool tool, mz_point point, bool erase, maze_error *error)
{
    maze_status status = mz_editor_release(editor, error);
    if (status != MAZE_OK)
        return status;
    if (!mz_tool_suits(tool, editor->canvas.maze))
        return mz_fail(error, MAZE_SQUARES_ONLY);
    if (tool != MZ_TOOL_SELECT)
        mz_selection_anchor(editor);
    point = mz_clamp_point(point);
    editor->gesture = (mz_gesture){.active = true,
                                   .erase = erase,
                                   .just_pressed = true,
                                   .tool = tool,
                                   .pressed = point,
                                   .previous = point,
                                   .point = point,
                                   .selection = editor->selection.rect};
    return use_tool(editor, error);
}

maze_status mz_editor_drag(mz_editor *editor, mz_point point, maze_error *error)
{
    mz_gesture *gesture = &editor->gesture;
    if (!gesture->active)
        return MAZE_OK;
    gesture->previous = gesture->point;
    gesture->point = mz_clamp_point(point);
    return use_tool(editor, error);
}

maze_status mz_editor_release(mz_editor *editor, maze_error *error)
{
    return editor->gesture.active ? end_gesture(editor, MAZE_OK, error) : MAZE_OK;
}

void mz_editor_cancel(mz_editor *editor)
{
    if (!editor->gesture.active)
        return;
    editor->gesture.active = false;
    mz_editor_revert(editor);
    editor->selection.rect = editor->gesture.selection;
    if (!editor->selection.background)
        mz_selection_anchor(editor);
}

bool mz_editor_in_gesture(const mz_editor *editor)
{
    return editor->gesture.active;
}
