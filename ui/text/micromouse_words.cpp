#include "text/micromouse_words.h"

#include "text/messages.h"

QString MicromouseWords::refusal(const maze_error &error)
{
    if (error.status == MAZE_SQUARES_ONLY)
        return tr("A programmed mouse needs a maze of squares.");
    if (error.status == MAZE_PLAIN_ONLY)
        return tr("A programmed mouse knows only walls, and this maze has more, such as keys, ice or a cat.");
    return Messages::describe(error);
}

QString MicromouseWords::ending(const mz_simulator_status &status, std::optional<int> exitCode)
{
    switch (status.ending) {
    case MZ_NOT_ENDED:
        break;
    case MZ_ENDED_BY_EXIT:
        return !exitCode        ? tr("The program crashed.")
               : *exitCode != 0 ? tr("The program failed, with status %1.").arg(*exitCode)
                                : tr("The program has finished.");
    case MZ_ENDED_BY_USER:
        return tr("The program was stopped.");
    case MZ_ENDED_BY_SILENCE:
        return tr("The program fell silent, and was stopped.");
    case MZ_ENDED_BY_COMMAND_LIMIT:
        return tr("The program was stopped at command %1.").arg(status.commands);
    case MZ_ENDED_BY_NOT_READING:
        return tr("The program was stopped, because it does not wait for its replies and read them.");
    case MZ_ENDED_BY_NO_MEMORY:
        return Messages::describe(MAZE_NO_MEMORY);
    }
    return {};
}

QString MicromouseWords::outcome(const mz_simulator *simulator, std::optional<int> exitCode)
{
    const mz_simulator_status status = mz_simulator_status_of(simulator);
    const QString result = status.reached ? tr("Reached the cheese. Cells walked to find it: %1.")
                                                .arg(stat(simulator, MZ_FIRST_GOAL_DISTANCE))
                           : status.ending == MZ_NOT_ENDED ? tr("Looking for the cheese.")
                                                           : tr("Did not reach the cheese.");
    return (result + u' ' + ending(status, exitCode)).trimmed();
}

QString MicromouseWords::unusualStart(const mz_simulator *simulator)
{
    const maze_xy start = mz_simulator_status_of(simulator).start;
    if (start.x == 0 && start.y == 0)
        return {};
    return tr("Here the mouse starts at %1,%2. Programs for contest mazes expect 0,0, the bottom left.")
        .arg(start.x)
        .arg(start.y);
}

QString MicromouseWords::stat(const mz_simulator *simulator, mz_stat stat)
{
    const mz_stat_text text = mz_simulator_stat(simulator, stat);
    return text.digits[0] ? text.digits : "-";
}

QStringList MicromouseWords::takeLog(mz_simulator *simulator)
{
    QStringList lines;
    for (mz_log_line line; mz_simulator_take_log_line(simulator, &line);) {
        if (line.lost_before > 0)
            lines << tr("(Lines left out: %1)").arg(line.lost_before);
        lines << (line.invalid_command ? tr("Invalid command: %1").arg(line.text) : line.text);
    }
    return lines;
}
