#include "base/pacer.h"

static bool report_highest(void *context, double done)
{
    mz_progress *progress = context;
    if (done > progress->highest)
        progress->highest = done;
    return mz_report_progress(progress->monitor, progress->highest);
}

maze_monitor mz_rising_monitor(mz_progress *progress)
{
    return (maze_monitor){report_highest, progress};
}
