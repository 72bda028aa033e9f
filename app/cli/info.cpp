#include "input.h"
#include "output.h"

#include <algorithm>

namespace
{

constexpr int LabelWidth = 13;

// A Chinese character takes two columns of a terminal.
QString padded(const QString &label)
{
    const auto wide =
        std::count_if(label.begin(), label.end(), [](QChar c) { return c.script() == QChar::Script_Han; });
    return label.leftJustified(LabelWidth - wide);
}

ExitStatus info(const Arguments &arguments)
{
    const LoadedMaze input = readInput(arguments);
    QList<MazeReport::Fact> facts;
    maze_error error;
    require(MazeReport::make(*input.maze, {input.format, input.assumed}, nullptr, facts, error), error,
            input.name);
    if (arguments.has("json")) {
        QByteArrayList members;
        for (const MazeReport::Fact &fact : std::as_const(facts))
            members << fact.member();
        print('{' + members.join(", ") + "}\n");
        return Done;
    }
    for (MazeReport::Fact &fact : facts)
        if (!fact.plain.isEmpty())
            printLine(padded(fact.label) + u' ' + fact.plain.replace(u'\n', u'\n' + padded({}) + u' '));
    return Done;
}

} // namespace

Command infoCommand()
{
    return {"info",
            Cli::tr("Describe a maze."),
            {"FILE"},
            inputOptions() + QList<QCommandLineOption>{{"json", Cli::tr("Print JSON.")}},
            info};
}
