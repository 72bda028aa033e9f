/* A maze being edited. Every change goes through here, and each gesture or command is one step of undo.
 * A command that fails changes nothing. One that would pass the rules' limits fails, and a portal goes when
 * its twin does. Points are in maze units, and may lie off the grid. */
#ifndef MZ_EDITOR_H
#define MZ_EDITOR_H

#include "play/steering.h"

typedef struct mz_editor mz_editor;

typedef enum mz_tool {
    MZ_TOOL_WALL,
    MZ_TOOL_FLOOR,
    MZ_TOOL_LINE,
    MZ_TOOL_RECTANGLE,
    MZ_TOOL_FILL,
    MZ_TOOL_START,
    MZ_TOOL_EXIT,
    MZ_TOOL_SELECT,
    MZ_TOOL_SHAPE,
    MZ_TOOL_KEY,
    MZ_TOOL_DOOR,
    MZ_TOOL_PORTAL,
    MZ_TOOL_ONE_WAY,
    MZ_TOOLS
} mz_tool;

/* A ready canvas: an outer wall round open floor, with a start and an exit in opposite corners. */
maze_status mz_blank_maze(const mz_grid_kind *grid, int width, int height, bool blocks, maze_map **maze,
                          maze_error *error);

/* Takes the maze, even if it fails. It starts as saved. */
maze_status mz_editor_create(maze_map *maze, mz_editor **editor, maze_error *error);
void mz_editor_free(mz_editor *editor);
/* The same pointer for as long as the editor lives. */
const maze_map *mz_editor_maze(const mz_editor *editor);

/* What has changed since the last call. */
typedef struct mz_change {
    bool any;
    bool resized; /* the size or the wall style, so everything */
    mz_box area;
} mz_change;

mz_change mz_editor_take_change(mz_editor *editor);

/* What a tool would act on at a point: one side of a cell, or with way -1 the cell. MZ_NO_CELL for nothing.
 */
typedef struct mz_target {
    mz_cell cell;
    int way;
} mz_target;

bool mz_tool_suits(mz_tool tool, const maze_map *maze);
mz_target mz_tool_target(mz_tool tool, const maze_map *maze, mz_point point);
/* The keyboard cursor's stops: corners for a tool that draws thin walls, otherwise cells. Every
 * neighbouring stop lies in one of the eight directions. */
mz_point mz_cursor_snap(mz_tool tool, const maze_map *maze, mz_point point);
mz_point mz_cursor_step(mz_tool tool, const maze_map *maze, mz_point point, mz_direction direction);

/* Of the keys and doors that are placed from now on. */
void mz_editor_choose_colour(mz_editor *editor, int colour);

/* A gesture shows in the maze as it goes. Any other command ends it first. */
maze_status mz_editor_press(mz_editor *editor, mz_tool tool, mz_point point, bool erase, maze_error *error);
maze_status mz_editor_drag(mz_editor *editor, mz_point point, maze_error *error);
maze_status mz_editor_release(mz_editor *editor, maze_error *error);
void mz_editor_cancel(mz_editor *editor);
bool mz_editor_in_gesture(const mz_editor *editor);

/* The selection is a rectangle of whole cells, on squares only. The select tool draws it, or moves it
 * when pressed inside it. */
bool mz_editor_selection(const mz_editor *editor, mz_box *area);
void mz_editor_select_all(mz_editor *editor);
void mz_editor_deselect(mz_editor *editor);

typedef enum mz_transform { MZ_FLIP_ACROSS, MZ_FLIP_DOWN, MZ_ROTATE_RIGHT, MZ_ROTATE_LEFT } mz_transform;

/* These take the selection, or the whole maze if there is none. A copy is a maze, and the caller's. */
maze_status mz_editor_copy(const mz_editor *editor, maze_map **piece, maze_error *error);
maze_status mz_editor_clear(mz_editor *editor, maze_error *error);
maze_status mz_editor_transform(mz_editor *editor, mz_transform turn, maze_error *error);
/* Puts a copy's top left at a point, and selects it. */
maze_status mz_editor_paste(mz_editor *editor, const maze_map *piece, mz_point point, maze_error *error);

/* Keeps what is drawn, from the top left. */
maze_status mz_editor_resize(mz_editor *editor, int width, int height, maze_error *error);
/* Thin walls to blocks, or back. */
maze_status mz_editor_convert(mz_editor *editor, maze_error *error);
maze_status mz_editor_set_details(mz_editor *editor, const mz_details *details, maze_error *error);
/* For slow work, which is done on a copy. Takes the maze, even if it fails. */
maze_status mz_editor_replace(mz_editor *editor, maze_map *maze, maze_error *error);

bool mz_editor_can_undo(const mz_editor *editor);
bool mz_editor_can_redo(const mz_editor *editor);
maze_status mz_editor_undo(mz_editor *editor, maze_error *error);
maze_status mz_editor_redo(mz_editor *editor, maze_error *error);
/* With false, no revision counts as saved. */
void mz_editor_mark_saved(mz_editor *editor, bool saved);
bool mz_editor_is_modified(const mz_editor *editor);

#endif
