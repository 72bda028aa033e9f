/* Flooding through open passages, items aside; and the pacing of any long pass over a maze. */
#ifndef MZ_FLOOD_H
#define MZ_FLOOD_H

#include "base/list.h"
#include "model/model.h"

enum { MZ_STEPS_PER_REPORT = 1 << 14 };

/* Counts the steps of long loops, and calls a monitor now and then. Once cancelled, it stays so. */
typedef struct mz_pacer {
    const maze_monitor *monitor;
    uint64_t steps;
    bool cancelled;
} mz_pacer;

/* Counts a step, with `done` of `total` behind it. Returns false if the work is cancelled. */
static inline bool mz_keep_going_at(mz_pacer *pacer, uint32_t done, uint32_t total)
{
    if (++pacer->steps % MZ_STEPS_PER_REPORT == 0 && !pacer->cancelled)
        pacer->cancelled = !mz_carry_on(pacer->monitor, (double)done / total);
    return !pacer->cancelled;
}

/* The same for a pass that does not know its share of the whole. It reports 0: see mz_rising_monitor(). */
static inline bool mz_keep_going(mz_pacer *pacer)
{
    return mz_keep_going_at(pacer, 0, 1);
}

static inline maze_status mz_pacer_status(const mz_pacer *pacer)
{
    return pacer->cancelled ? MAZE_CANCELLED : MAZE_OK;
}

typedef struct mz_progress {
    const maze_monitor *monitor;
    double highest;
} mz_progress;

/* Passes on the highest share reported so far, so that a job of many passes never seems to go back. */
maze_monitor mz_rising_monitor(mz_progress *progress);

typedef struct mz_flood {
    const maze_map *maze;
    mz_pacer pacer;
    mz_word *wet; /* by cell; a flood stops at cells that are wet already */
    mz_list shore, next_shore;
    uint32_t wetted;
    uint32_t depth; /* of the latest flood, in cells: 1 if it wetted only its source */
} mz_flood;

/* mz_flood_end() must follow, even if this fails. */
maze_status mz_flood_begin(mz_flood *flood, const maze_map *maze, const maze_monitor *monitor);
/* The source must be dry floor. */
maze_status mz_flood_from(mz_flood *flood, mz_cell source);
void mz_flood_end(mz_flood *flood);

/* mz_keep_going() for a loop between floods. */
static inline bool mz_flood_keep_going(mz_flood *flood)
{
    return mz_keep_going_at(&flood->pacer, flood->wetted, flood->maze->grid.cells);
}

#endif
