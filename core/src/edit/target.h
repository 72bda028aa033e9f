/* What a tool would act on. */
#ifndef MZ_TARGET_H
#define MZ_TARGET_H

#include "frontend/editor.h"
#include "play/steering.h"

/* One side of a cell, or with way -1 the whole cell. The cell is MZ_NO_CELL if there is no target. */
typedef struct mz_target {
    mz_cell cell;
    int way;
} mz_target;

mz_target mz_tool_target(mz_tool tool, const maze_map *maze, mz_point point);

#endif
