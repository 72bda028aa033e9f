/* How a long pass reports its progress, and learns that it is cancelled. */
#ifndef MZ_PACER_H
#define MZ_PACER_H

#include "base/error.h"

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
        pacer->cancelled = !mz_report_progress(pacer->monitor, (double)done / total);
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

#endif
