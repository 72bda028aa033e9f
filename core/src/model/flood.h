/* Flooding through open passages, items aside. */
#ifndef MZ_FLOOD_H
#define MZ_FLOOD_H

#include "base/list.h"
#include "base/pacer.h"
#include "model/model.h"

typedef struct mz_flood {
    const maze_map *maze;
    mz_pacer pacer;
    mz_word *reached; /* by cell; a flood stops at cells that are reached already */
    mz_list wave, next_wave;
    uint32_t reached_count;
    uint32_t depth; /* of the latest flood, in cells: 1 if it reached only its source */
} mz_flood;

/* mz_flood_end() must follow, even if this fails. */
maze_status mz_flood_begin(mz_flood *flood, const maze_map *maze, const maze_monitor *monitor);
/* The source must be floor that is not yet reached. */
maze_status mz_flood_from(mz_flood *flood, mz_cell source);
void mz_flood_end(mz_flood *flood);

/* mz_keep_going() for a loop between floods. */
static inline bool mz_flood_keep_going(mz_flood *flood)
{
    return mz_keep_going_at(&flood->pacer, flood->reached_count, flood->maze->grid.cells);
}

#endif
