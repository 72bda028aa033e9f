/* Flooding through open passages, items aside. */
#ifndef MZ_FLOOD_H
#define MZ_FLOOD_H

#include "base/list.h"
#include "base/pacer.h"
#include "model/model.h"

typedef struct mz_flood {
    const maze_map *maze;
    mz_pacer pacer;
    mz_word *reached;        /* by cell; a flood stops at cells that are reached already */
    mz_word *bridges;        /* by cell; NULL unless it crosses them */
    mz_list wave, next_wave; /* after a flood, `wave` holds the farthest cells */
    uint32_t reached_count;
    uint32_t passage_ends, dead_ends; /* of all the cells that it has spread from */
    uint32_t depth;                   /* of the latest flood, in cells: 1 if it reached only its source */
} mz_flood;

/* mz_flood_end() must follow, even if this fails. */
maze_status mz_flood_begin(mz_flood *flood, const maze_map *maze, const maze_monitor *monitor);
/* From now on a bridge is two passages that cross, and no cell to reach or to flood from. */
maze_status mz_flood_cross_bridges(mz_flood *flood);
/* The cells that it spreads to from one. Returns how many there are. */
int mz_flood_neighbours(const mz_flood *flood, mz_cell cell, mz_cell *neighbours);
/* The source must be floor that is not yet reached. */
maze_status mz_flood_from(mz_flood *flood, mz_cell source);
void mz_flood_end(mz_flood *flood);

static inline bool mz_flood_crosses(const mz_flood *flood, mz_cell cell)
{
    return flood->bridges && mz_bit(flood->bridges, cell);
}

/* mz_keep_going() for a loop between floods. */
static inline bool mz_flood_keep_going(mz_flood *flood)
{
    return mz_keep_going_at(&flood->pacer, flood->reached_count, flood->maze->grid.cells);
}

#endif
