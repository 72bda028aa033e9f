#include "input.h"
#include "output.h"

#include "process/mouse_program.h"
#include "text/messages.h"
#include "text/micromouse_words.h"

#include <QEventLoop>

#include <cmath>

namespace
{

// A field of a mouse's report. Unless it is text, its value is spelled as in JSON.
struct Mark {
    QByteArray name;
    QString value;
    bool isText = false;
};

using Marks = QList<Mark>;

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

// Returns the program's exit code, if it has one. Among several mazes, messages say which they are about.
std::optional<int> driveMouse(mz_simulator *simulator, const QStringList &command, const QString &mazeName)
{
    const auto about = [&](const QString &text) {
        return mazeName.isEmpty() ? text : Messages::about(mazeName, text);
    };
    if (const QString start = MicromouseWords::unusualStart(simulator); !start.isEmpty())
        note(about(start));
    MouseProgram mouse(simulator);
    if (const QString problem = mouse.start(command, "."); !problem.isEmpty())
        throw Failure{problem};
    // Not a loop of processEvents(), which on Windows can deliver the last tick and then wait for ever.
    QEventLoop loop;
    QObject::connect(&mouse, &MouseProgram::ticked, &loop, [&] {
        if (!mouse.isRunning())
            loop.quit();
    });
    loop.exec();
    const QStringList log = MicromouseWords::takeLog(simulator);
    for (const QString &line : log)
        tell(Cli::tr("log: %1").arg(about(line)));
    return mouse.exitCode();
}

Marks marksOf(const mz_simulator *simulator, std::optional<int> exitCode)
{
    const mz_simulator_status status = mz_simulator_status_of(simulator);
    const auto stat = [simulator](size_t which) {
        const mz_stat_text text = mz_simulator_stat(simulator, mz_stat(which));
        return QString(text.digits[0] ? text.digits : "null");
    };
    Marks marks{{"reached", status.reached ? "true" : "false"},
                {"first_goal_distance", stat(MZ_FIRST_GOAL_DISTANCE)},
                {"crashes", QString::number(status.crashes)}};
    for (size_t i = 0; const char *name = mz_stat_name(i); i++)
        marks.append({QByteArray(name).replace('-', '_'), stat(i)});
    return marks + Marks{{"commands", QString::number(status.commands)},
                         {"invalid_commands", QString::number(status.invalid_commands)},
                         {"ended", mz_ending_name(status.ending), true},
                         {"exit_code", exitCode ? QString::number(*exitCode) : "null"}};
}

QByteArray marksAsJson(const Marks &marks)
{
    QByteArrayList members;
    for (const auto &[name, value, isText] : marks)
        members << '"' + name + "\": " + (isText ? jsonText(value) : value.toUtf8());
    return '{' + members.join(", ") + '}';
}

// A spreadsheet would take some first characters of a title for a formula or a quotation.
QByteArray plainValue(const Mark &mark)
{
    if (!mark.isText)
        return mark.value == "null" ? "-" : mark.value.toUtf8();
    const QByteArray text = mark.value.simplified().toUtf8();
    return !text.isEmpty() && QByteArrayView("=+-@\"").contains(text.front()) ? '\'' + text : text;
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
    const std::optional<int> exitCode = driveMouse(simulator.get(), command, {});
    const Marks marks = marksOf(simulator.get(), exitCode);
    if (json) {
        print(marksAsJson(marks) + '\n');
    } else {
        printLine(MicromouseWords::outcome(simulator.get(), exitCode));
        for (const Mark &mark : marks)
            print(mark.name + ": " + plainValue(mark) + '\n');
    }
    return verdictOn(simulator.get());
}

void printLevelsAsJson(const QList<Marks> &levels)
{
    QByteArrayList rows;
    for (const Marks &level : levels)
        rows << marksAsJson(level);
    print("[\n" + rows.join(",\n") + "\n]\n");
}

// Every row has every column, and a level's error comes last.
void printLevelsAsTable(const QList<Marks> &levels)
{
    QByteArrayList columns;
    for (const Marks &level : levels)
        for (const Mark &mark : level)
            if (!columns.contains(mark.name))
                columns << mark.name;
    if (columns.removeOne("error"))
        columns << "error";
    print(columns.join('\t') + '\n');
    for (const Marks &level : levels) {
        QByteArrayList row(columns.size(), "-");
        for (const Mark &mark : level)
            row[columns.indexOf(mark.name)] = plainValue(mark);
        print(row.join('\t') + '\n');
    }
}

ExitStatus markPack(const std::vector<LoadedMaze> &inputs, mz_simulator_limits limits,
                    const QStringList &command, bool json)
{
    QList<Marks> levels;
    ExitStatus worst = Done;
    for (const LoadedMaze &input : inputs) {
        QString problem = input.problem;
        Simulator simulator;
        maze_error error;
        if (input.maze && mz_simulator_create(input.maze.get(), limits, into(simulator), &error) != MAZE_OK) {
            problem = MicromouseWords::refusal(error);
            tell(Cli::tr("warning: %1").arg(Messages::about(input.name, problem)));
        }
        levels << Marks{{"level", QString::number(input.level)}, {"title", PackFiles::titleOf(input), true}} +
                      (simulator ? marksOf(simulator.get(), driveMouse(simulator.get(), command, input.name))
                                 : Marks{{"reached", "false"}, {"error", problem, true}});
        worst = std::max(worst, simulator ? verdictOn(simulator.get()) : Failed);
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
