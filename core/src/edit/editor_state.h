/* What the editor's own files share. */
#ifndef MZ_EDITOR_STATE_H
#define MZ_EDITOR_STATE_H

#include "edit/history.h"
#include "edit/piece.h"

typedef struct mz_gesture {
    bool active, erase;
    bool fresh; /* this is the press */
    bool moved; /* a stroke has become more than a click, or a press has taken hold of the selection */
    mz_tool tool;
    mz_point pressed, previous, point;
    mz_point corner;   /* the end of a chain of thin walls */
    mz_rect selection; /* as it was at the press */
} mz_gesture;

/* Once pasted, moved or turned, a selection floats: the maze is `under` with the piece stamped on it. */
typedef struct mz_selection {
    mz_rect rect; /* empty for none; a floating one may hang off the grid */
    mz_piece piece;
    maze_map *under;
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
/* Takes away the portals that it has left without a twin, and fails if it has passed the rules' limits. */
maze_status mz_editor_uphold_rules(mz_editor *editor, maze_error *error);
/* Makes what has been drawn a step of undo. If `status` is a failure, it takes that back instead, and puts
 * the selection back to `selected`, where it was before the command. */
maze_status mz_editor_conclude(mz_editor *editor, maze_status status, mz_rect selected, maze_error *error);
/* Leaves a floating selection where it lies, and forgets what was under it. */
void mz_selection_settle(mz_editor *editor);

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
