/* The program's standard error and its invalid commands. Only the newest lines are kept. */
#include "micromouse/simulator.h"

void mz_log_add(mz_log *log, mz_span line, bool invalid_command)
{
    mz_log_line *added = &log->lines[log->added++ % MZ_LOG_LINES];
    size_t length = line.length < MZ_LOG_LINE_SIZE ? line.length : MZ_LOG_LINE_SIZE - 1;
    for (size_t i = 0; i < length; i++)
        added->text[i] = mz_printable(line.text[i]);
    added->text[length] = '\0';
    added->invalid_command = invalid_command;
}

static void end_line(mz_log *log)
{
    mz_log_add(log, (mz_span){log->unfinished, log->unfinished_length}, false);
    log->unfinished_length = 0;
}

void mz_log_finish(mz_log *log)
{
    if (log->unfinished_length > 0)
        end_line(log);
}

void mz_simulator_read_log(mz_simulator *simulator, const char *bytes, size_t size)
{
    mz_log *log = &simulator->log;
    for (const char *c = bytes; c < bytes + size; c++)
        if (*c == '\n')
            end_line(log);
        else if (*c != '\r' && log->unfinished_length < sizeof log->unfinished)
            log->unfinished[log->unfinished_length++] = *c;
}

bool mz_simulator_take_log_line(mz_simulator *simulator, mz_log_line *line)
{
    mz_log *log = &simulator->log;
    uint64_t waiting = log->added - log->taken, lost = waiting > MZ_LOG_LINES ? waiting - MZ_LOG_LINES : 0;
    if (waiting == 0)
        return false;
    log->taken += lost;
    *line = log->lines[log->taken++ % MZ_LOG_LINES];
    line->lost_before = lost;
    return true;
}
