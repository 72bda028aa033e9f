/* Undo. The history keeps a baseline, a copy of the maze as it was at the last step. It finds each change by
 * comparing the two, so no edit has to record its own. */
#ifndef MZ_HISTORY_H
#define MZ_HISTORY_H

#include "edit/canvas.h"
#include "edit/piece.h"

#define MZ_NO_REVISION SIZE_MAX

typedef struct mz_revision mz_revision;

/* Where the selection was before and after a step that moved, pasted or turned it. Otherwise both are empty.
 */
typedef struct mz_selection_change {
    mz_rect before, after;
} mz_selection_change;

typedef struct mz_history {
    maze_map *baseline;
    mz_revision *steps;
    size_t count, capacity;
    size_t done;  /* steps before this can be undone, and the rest redone */
    size_t saved; /* the value of `done` at which the maze was saved */
    size_t limit; /* in bytes; the newest step is kept whatever its size */
} mz_history;

/* mz_history_end() must follow, even if this runs out of memory and returns false. */
bool mz_history_begin(mz_history *history, const maze_map *maze, size_t limit);
void mz_history_end(mz_history *history);

/* These return false, with nothing changed, if memory ran out. They add the area that differs to `changed`.
 */

/* Records a step and clears the maze's ID, unless nothing differs from the baseline. */
bool mz_history_commit(mz_history *history, maze_map *maze, mz_selection_change selection,
                       mz_bounds *changed);
/* Goes a step back or forward, if there is one. The maze must match the baseline. */
bool mz_history_undo_or_redo(mz_history *history, bool forward, maze_map *maze, mz_bounds *changed);

/* Where the step that would be undone or redone next leaves the selection. Empty if it has no say. */
mz_rect mz_history_selection(const mz_history *history, bool forward);

/* Whether two mazes agree in grid, size and wall style. */
bool mz_same_layout(const maze_map *a, const maze_map *b);
/* The same layout, walls, start and items. */
bool mz_same_drawing(const maze_map *a, const maze_map *b);

#endif
