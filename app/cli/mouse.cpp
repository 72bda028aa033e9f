#include "input.h"
#include "output.h"

#include "process/mouse_program.h"
#include "text/messages.h"
#include "text/micromouse_words.h"

#include <QEventLoop>

#include <cmath>

namespace
{

// A field of a mouse's report. Its value is spelled as in JSON.
using Mark = std::pair<QByteArray, QByteArray>;

mz_simulator_limits limitsFrom(const Arguments &arguments)
{
    constexpr double longestTimeout = 1e9;
    const double seconds = arguments.text("timeout").toDouble();
    if (!(seconds > 0 && seconds <= longestTimeout))
        arguments.refuse("timeout", Cli::tr("Give a number of seconds above 0, such as 10 or 0.5."));
    const quint64 commands = arguments.text("max-commands").toULongLong();
    if (commands == 0)
        arguments.refuse("max-commands", Cli::tr("Give a whole number above 0."));
    return {commands, qint64(std::ceil(seconds * 1000))};
}

// Returns the program's exit code, if it has one.
std::optional<int> driveMouse(mz_simulator *simulator, const QStringList &command)
{
    MouseProgram mouse(simulator);
    if (const QString problem = mouse.start(command, "."); !problem.isEmpty())
        throw Failure{problem};
    while (mouse.isRunning())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const QStringList log = MicromouseWords::takeLog(simulator);
    for (const QString &line : log)
        tell(Cli::tr("log: %1").arg(line));
    return mouse.exitCode();
}

QList<Mark> marksOf(const mz_simulator *simulator, std::optional<int> exitCode)
{
    const mz_simulator_status status = mz_simulator_status_of(simulator);
    const auto stat = [simulator](size_t which) {
        const mz_stat_text text = mz_simulator_stat(simulator, mz_stat(which));
        return QByteArray(text.digits[0] ? text.digits : "null");
    };
    QList<Mark> marks{{"reached", status.reached ? "true" : "false"},
                      {"first_goal_distance", stat(MZ_FIRST_GOAL_DISTANCE)},
                      {"crashes", QByteArray::number(qulonglong(status.crashes))}};
    for (size_t i = 0; const char *name = mz_stat_name(i); i++)
        marks.append({QByteArray(name).replace('-', '_'), stat(i)});
    return marks + QList<Mark>{{"commands", QByteArray::number(qulonglong(status.commands))},
                               {"invalid_commands", QByteArray::number(qulonglong(status.invalid_commands))},
                               {"ended", jsonText(mz_ending_name(status.ending))},
                               {"exit_code", exitCode ? QByteArray::number(*exitCode) : "null"}};
}

QByteArray marksAsJson(const QList<Mark> &marks)
{
    QByteArrayList members;
    for (const auto &[name, value] : marks)
        members << '"' + name + "\": " + value;
    return '{' + members.join(", ") + '}';
}

QByteArray plainValue(const Mark &mark)
{
    return mark.second == "null" ? "-" : QByteArray(mark.second).replace('"', "");
}

ExitStatus verdictOn(const mz_simulator *simulator)
{
    return mz_simulator_status_of(simulator).reached ? Done : NoWayOut;
}

ExitStatus markMaze(const LoadedMaze &input, mz_simulator_limits limits, const QStringList &command,
                    bool json)
{
    tellAssumptions(input);
    requireEnds(input);
    Simulator simulator;
    maze_error error;
    if (mz_simulator_create(input.maze.get(), limits, into(simulator), &error) != MAZE_OK)
        throw Failure{Messages::about(input.name, MicromouseWords::refusal(error))};
    if (const QString start = MicromouseWords::unusualStart(simulator.get()); !start.isEmpty())
        note(start);
    const std::optional<int> exitCode = driveMouse(simulator.get(), command);
    const QList<Mark> marks = marksOf(simulator.get(), exitCode);
    if (json) {
        print(marksAsJson(marks) + '\n');
    } else {
        printLine(MicromouseWords::outcome(simulator.get(), exitCode));
        for (const Mark &mark : marks)
            print(mark.first + ": " + plainValue(mark) + '\n');
    }
    return verdictOn(simulator.get());
}

// The marks of a level that cannot be run are missing, and it has a problem instead.
struct MarkedLevel {
    int number;
    QString title, problem;
    QList<Mark> marks;
};

void printLevelsAsJson(const QList<MarkedLevel> &levels)
{
    QByteArrayList rows;
    for (const MarkedLevel &level : levels)
        rows << marksAsJson(
            QList<Mark>{{"level", QByteArray::number(level.number)}, {"title", jsonText(level.title)}} +
            (level.problem.isEmpty()
                 ? level.marks
                 : QList<Mark>{{"reached", "false"}, {"error", jsonText(level.problem)}}));
    print("[\n" + rows.join(",\n") + "\n]\n");
}

void printLevelsAsTable(const QList<MarkedLevel> &levels)
{
    QByteArray heading = "level\ttitle", rows;
    bool headed = false;
    for (const MarkedLevel &level : levels) {
        rows += QByteArray::number(level.number) + '\t' + level.title.simplified().toUtf8();
        for (const Mark &mark : level.marks) {
            heading += headed ? QByteArray() : '\t' + mark.first;
            rows += '\t' + plainValue(mark);
        }
        headed |= level.problem.isEmpty();
        rows += level.problem.isEmpty() ? "\n" : '\t' + level.problem.simplified().toUtf8() + '\n';
    }
    print(heading + '\n' + rows);
}

ExitStatus markPack(const std::vector<LoadedMaze> &inputs, mz_simulator_limits limits,
                    const QStringList &command, bool json)
{
    QList<MarkedLevel> levels;
    ExitStatus worst = Done;
    for (const LoadedMaze &input : inputs) {
        MarkedLevel level{input.level, PackFiles::titleOf(input), input.problem, {}};
        Simulator simulator;
        maze_error error;
        if (input.maze && mz_simulator_create(input.maze.get(), limits, into(simulator), &error) != MAZE_OK) {
            level.problem = MicromouseWords::refusal(error);
            tell(Cli::tr("warning: %1").arg(Messages::about(input.name, level.problem)));
        }
        if (simulator)
            level.marks = marksOf(simulator.get(), driveMouse(simulator.get(), command));
        worst = std::max(worst, simulator ? verdictOn(simulator.get()) : Failed);
        levels << level;
    }
    (json ? printLevelsAsJson : printLevelsAsTable)(levels);
    return worst;
}

ExitStatus markMouse(const Arguments &arguments)
{
    const mz_simulator_limits limits = limitsFrom(arguments);
    const QStringList command = arguments.operands().mid(1);
    const std::vector<LoadedMaze> inputs = readEveryLevel(arguments, {arguments.operand(0)});
    return inputs.front().level > 0 && !arguments.has("level")
               ? markPack(inputs, limits, command, arguments.has("json"))
               : markMaze(inputs.front(), limits, command, arguments.has("json"));
}

} // namespace

Command mouseCommand()
{
    return {
        "mouse",
        Cli::tr("Let a program drive the mouse, by the protocol of the mms simulator, and mark it."),
        {"MAZE", "-- COMMAND..."},
        inputOptions() +
            QList<QCommandLineOption>{
                {"timeout", Cli::tr("End a program that sends no command for so long. The default is 10."),
                 "SECONDS", "10"},
                {"max-commands", Cli::tr("End it after so many commands. The default is 100000."), "N",
                 "100000"},
                {"json", Cli::tr("Print JSON.")}},
        markMouse};
}
