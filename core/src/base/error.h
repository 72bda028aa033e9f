/* Filling in a maze_error. Each function returns the status, so that a caller can return the call. */
#ifndef MZ_ERROR_H
#define MZ_ERROR_H

#include <maze/status.h>

#include <stddef.h>
#include <string.h>

static inline maze_status mz_fail_count(maze_error *error, maze_status status, int64_t found,
                                        int64_t expected)
{
    if (error) {
        memset(error, 0, sizeof *error);
        error->status = status;
        error->found = found;
        error->expected = expected;
    }
    return status;
}

static inline maze_status mz_fail(maze_error *error, maze_status status)
{
    return mz_fail_count(error, status, 0, 0);
}

/* Long text is cut between characters. */
void mz_error_quote(maze_error *error, const char *text, size_t length);

static inline maze_status mz_fail_text(maze_error *error, maze_status status, const char *text)
{
    mz_fail(error, status);
    mz_error_quote(error, text, text ? strlen(text) : 0);
    return status;
}

/* Adds the place in a file to an error that has just been filled in. */
static inline maze_status mz_at_line(maze_error *error, maze_status status, int line, int column)
{
    if (error && status != MAZE_OK && status != MAZE_NO_MEMORY) {
        error->line = line;
        error->column = column;
    }
    return status;
}

static inline bool mz_report_progress(const maze_monitor *monitor, double done)
{
    return !monitor || !monitor->report || monitor->report(monitor->context, done);
}

#endif
