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

using Facts = QList<MazeReport::Fact>;

Facts describe(const LoadedMaze &input)
{
    if (!input.maze)
        return {MazeReport::textFact("title", Cli::tr("Title"), PackFiles::titleOf(input)),
                MazeReport::textFact("error", Cli::tr("Broken"), input.problem)};
    Facts facts;
    maze_error error;
    require(MazeReport::make(*input.maze, {input.format, input.assumed, input.mayHideAWay}, nullptr, facts,
                             error),
            error, input.name);
    return facts;
}

QByteArray asJson(const Facts &facts)
{
    QByteArrayList members;
    for (const MazeReport::Fact &fact : facts)
        members << fact.member();
    return '{' + members.join(", ") + '}';
}

QString asLines(Facts facts)
{
    QString lines;
    for (MazeReport::Fact &fact : facts)
        if (!fact.plain.isEmpty())
            lines += padded(fact.label) + u' ' + fact.plain.replace(u'\n', u'\n' + padded({}) + u' ') + u'\n';
    return lines;
}

QByteArray describePack(const std::vector<LoadedMaze> &levels, bool json)
{
    QByteArrayList objects;
    QString lines;
    for (const LoadedMaze &level : levels) {
        const Facts facts = describe(level);
        objects << asJson(facts);
        lines += u'\n' + Cli::tr("Level %1").arg(level.level) + u'\n' + asLines(facts);
    }
    const mz_mazepack *pack = levels.front().pack.get();
    const Facts facts{
        MazeReport::textFact("title", Cli::tr("Title"), mz_mazepack_title(pack)),
        MazeReport::textFact("author", Cli::tr("Author"), mz_mazepack_author(pack)),
        MazeReport::textFact("format", Cli::tr("Format"), MZ_MAZEPACK_EXTENSION),
        {"mazes", '[' + objects.join(", ") + ']', Cli::tr("Levels"), QString::number(levels.size())}};
    return json ? asJson(facts) + '\n' : (asLines(facts) + lines).toUtf8();
}

ExitStatus info(const Arguments &arguments)
{
    const std::vector<LoadedMaze> inputs = readEveryLevel(arguments);
    const LoadedMaze &first = inputs.front();
    if (first.pack && !arguments.has("level"))
        print(describePack(inputs, arguments.has("json")));
    else
        print(arguments.has("json") ? asJson(describe(first)) + '\n' : asLines(describe(first)).toUtf8());
    return Done;
}

} // namespace

Command infoCommand()
{
    return {"info",
            Cli::tr("Describe a maze, or each level of a pack."),
            {"FILE"},
            inputOptions() + QList<QCommandLineOption>{{"json", Cli::tr("Print JSON.")}},
            info};
}
