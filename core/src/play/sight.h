/* What the mouse sees in a dark maze, and what it has seen. */
#ifndef MZ_SIGHT_H
#define MZ_SIGHT_H

#include "base/list.h"
#include "model/model.h"

enum { MZ_SIGHT_STEPS = 6, MZ_MOST_VISIBLE = 256 };

typedef struct mz_sight {
    const maze_map *maze;
    mz_word *seen_plane;
    mz_list seen; /* floor cells, the visible ones among them */
    int visible_count;
    mz_cell visible[MZ_MOST_VISIBLE];
} mz_sight;

/* It has seen nothing yet. NULL if memory ran out. */
mz_sight *mz_sight_create(const maze_map *maze);
void mz_sight_free(mz_sight *sight);
void mz_sight_forget(mz_sight *sight);

/* Sees what lies in a clear line from a cell within MZ_SIGHT_STEPS steps, and one step round each corner
 * next to it. If memory runs out, the cells are visible but not remembered. */
void mz_sight_look(mz_sight *sight, mz_cell from);

#endif
