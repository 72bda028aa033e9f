#pragma once

#include <maze/status.h>

// Tells a monitor, if there is one, how much is done. False means that the work is cancelled.
inline bool keepGoing(const maze_monitor *monitor, double done = 0)
{
    return !monitor || !monitor->report || monitor->report(monitor->context, done);
}
