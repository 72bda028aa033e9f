/* What the editor's own files share. */
#ifndef MZ_EDITOR_STATE_H
#define MZ_EDITOR_STATE_H

#include "edit/history.h"
#include "edit/piece.h"

typedef struct mz_gesture {
    bool active, erase;
    bool just_pressed; /* true at the press, and false at each drag */
    bool moved;        /* a stroke has become more than a click, or a press has taken hold of the selection */
    mz_tool tool;
    mz_point pressed, previous, point;
    mz_point corner;   /* the end of a chain of thin walls */
    mz_rect selection; /* as it was at the press */
} mz_gesture;

/* Once pasted, moved or turned, a selection floats: the maze is `background` with the piece stamped on it, so
 * moving it again uncovers what it hid. */
typedef struct mz_selection {
    mz_rect rect; /* empty for none; a floating one may hang off the grid */
    mz_piece piece;
    maze_map *background; /* NULL unless it floats */
} mz_selection;

struct mz_editor {
    mz_canvas canvas;
    bool resized;
    uint16_t colour;
    mz_history history;
    mz_gesture gesture;
    mz_selection selection;
};

/* Takes back what has been drawn since the last step. */
void mz_editor_revert(mz_editor *editor);
/* Removes any portal that has lost its twin and any bridge with a walled side, and fails if the maze has
 * passed a limit of the rules. */
maze_status mz_editor_enforce_rules(mz_editor *editor, maze_error *error);
/* Makes what has been drawn a step of undo. If `status` is a failure, it takes that back instead, and puts
 * the selection back to `selected`, where it was before the command. */
maze_status mz_editor_commit_or_revert(mz_editor *editor, maze_status status, mz_rect selected,
                                       maze_error *error);
/* Leaves a floating selection where it lies, and forgets what was under it. */
void mz_selection_anchor(mz_editor *editor);

/* Each tool is called at the press and at every drag, and finds the rest in the gesture. */
maze_status mz_use_wall(mz_editor *editor, maze_error *error);
maze_status mz_use_floor(mz_editor *editor, maze_error *error);
maze_status mz_use_line(mz_editor *editor, maze_error *error);
maze_status mz_use_rectangle(mz_editor *editor, maze_error *error);
maze_status mz_use_shape(mz_editor *editor, maze_error *error);
maze_status mz_use_fill(mz_editor *editor, maze_error *error);
maze_status mz_use_start(mz_editor *editor, maze_error *error);
maze_status mz_use_item(mz_editor *editor, maze_error *error);
maze_status mz_use_select(mz_editor *editor, maze_error *error);

#endif
