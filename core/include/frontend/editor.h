/* A maze being edited. Every change goes through here, and each gesture or command is one step of undo. A
 * command that fails changes nothing. One that would pass the rules' limits fails. A portal goes when its
 * twin does, and a bridge when a side is walled. Points are in maze units, and may lie off the grid. */
#ifndef MZ_FRONTEND_EDITOR_H
#define MZ_FRONTEND_EDITOR_H

#include "frontend/recipes.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_editor mz_editor;

/* One of the fixed tools, or the tool that places a mechanic's items. */
typedef int mz_tool;

enum {
    MZ_TOOL_WALL,
    MZ_TOOL_FLOOR,
    MZ_TOOL_LINE,
    MZ_TOOL_RECTANGLE,
    MZ_TOOL_FILL,
    MZ_TOOL_SELECT,
    MZ_TOOL_SHAPE,
    MZ_TOOL_START,
    MZ_FIRST_ITEM_TOOL
};

static inline mz_tool mz_item_tool(size_t kind)
{
    return MZ_FIRST_ITEM_TOOL + (int)kind;
}

/* A ready canvas: an outer wall round open floor, with a start and an exit in opposite corners. */
maze_status mz_blank_maze(const char *grid, int width, int height, bool blocks, maze_map **maze,
                          maze_error *error);
/* Wall everywhere but at the start and the items, for an author who would rather carve than build. */
void mz_wall_up(maze_map *maze);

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

bool mz_tool_suits(mz_tool tool, const maze_map *maze);
/* Whether a press would take long enough to notice, so that it is better made as MZ_FILL_AREA. */
bool mz_tool_is_slow(mz_tool tool, const maze_map *maze);
/* The keyboard cursor's stops: corners for a tool that draws thin walls, otherwise cells. Every
 * neighbouring stop lies in one of the eight directions. */
mz_point mz_cursor_snap(mz_tool tool, const maze_map *maze, mz_point point);
mz_point mz_cursor_step(mz_tool tool, const maze_map *maze, mz_point point, mz_direction direction);

/* Of the items that are placed from now on. */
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

maze_status mz_editor_set_details(mz_editor *editor, const mz_details *details, maze_error *error);

/* The edits that remake the whole maze, and may be slow. */
typedef enum mz_edit_kind {
    MZ_RESIZE,        /* to `size`, keeping what is drawn from the top left */
    MZ_GROW,          /* by `rooms` each way, which may be negative */
    MZ_RESHAPE,       /* to the recipe's mask or shape, or with neither the whole grid */
    MZ_TRANSFORM,     /* all of it */
    MZ_CONVERT,       /* thin walls to blocks, or back; MAZE_WOULD_LOSE quotes an item that forbids it */
    MZ_FILL_AREA,     /* as the fill tool does at `point` */
    MZ_FILL_RANDOMLY, /* the selection, or all of it, by the recipe's generator, seed, loops and difficulty */
    MZ_FINISH,        /* grows such a maze round the passages that are drawn */
    /* Opens the fewest walls that it can find to give a way out, or fails with MAZE_CUT_OFF. That quotes a
     * mechanic if, because of it, not every choice of walls was tried. */
    MZ_MAKE_SOLVABLE
} mz_edit_kind;

typedef struct mz_edit {
    mz_edit_kind kind;
    maze_xy size;
    int rooms;
    const maze_recipe *recipe;
    mz_transform transform;
    mz_point point;
    bool erase;
} mz_edit;

typedef struct mz_edit_result {
    maze_map *maze; /* the caller's, for mz_editor_replace(); NULL if there is nothing to change */
    uint32_t walls_opened;
} mz_edit_result;

/* Leaves the editor as it is, so it may run on another thread while that is left alone. No gesture may be
 * under way. */
maze_status mz_compute_edit(const mz_editor *editor, const mz_edit *edit, const maze_monitor *monitor,
                            mz_edit_result *result, maze_error *error);
/* A copy of the maze and the selection, for an edit that may outlast the editor. It is good only for
 * mz_compute_edit() and mz_editor_free(). NULL if memory ran out. */
mz_editor *mz_editor_snapshot(const mz_editor *editor);
/* Takes the maze, even if it fails. */
maze_status mz_editor_replace(mz_editor *editor, maze_map *maze, maze_error *error);

bool mz_editor_can_undo(const mz_editor *editor);
bool mz_editor_can_redo(const mz_editor *editor);
maze_status mz_editor_undo(mz_editor *editor, maze_error *error);
maze_status mz_editor_redo(mz_editor *editor, maze_error *error);
/* With false, no revision counts as saved. */
void mz_editor_mark_saved(mz_editor *editor, bool saved);
bool mz_editor_is_modified(const mz_editor *editor);

#ifdef __cplusplus
}
#endif

#endif
