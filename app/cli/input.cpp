#include "input.h"

#include "output.h"

#include "text/messages.h"

namespace
{

QString adviceFor(const LoadedMaze &failed, const ReadOptions &options)
{
    if (!failed.possibleWalls.isEmpty())
        return Cli::tr("Say which with --wall, such as --wall \"%1\".").arg(failed.possibleWalls.first());
    if (failed.mayBeAnotherFormat && options.format.isEmpty())
        return Cli::
            tr("If it is a maze, name its kind with --input-format (%1) or its wall character with --wall.")
                .arg(MazeFiles::readableFormats().join(", "));
    return {};
}

} // namespace

QList<QCommandLineOption> inputOptions()
{
    return {
        {"from", Cli::tr("Start here. The top left is 0,0."), "X,Y"},
        {"to", Cli::tr("Make this the only exit."), "X,Y"},
        {"wall", Cli::tr("The character or digit that is wall."), "CHAR"},
        {"input-format",
         Cli::tr("One of: %1. The default follows the content.").arg(MazeFiles::readableFormats().join(", ")),
         "NAME"}};
}

LoadedMaze readInput(const Arguments &arguments)
{
    ReadOptions options{{}, arguments.character("wall"), arguments.place("from"), arguments.place("to")};
    if (arguments.has("input-format"))
        options.format = arguments.choice("input-format", MazeFiles::readableFormats());
    LoadedMaze loaded = MazeFiles::load(MazeSource::argument(arguments.operand(0)), options);
    if (!loaded.maze)
        throw Failure{(loaded.problem + u'\n' + adviceFor(loaded, options)).trimmed()};
    return loaded;
}

void tellAssumptions(const LoadedMaze &input)
{
    for (const QString &sentence : input.assumed)
        note(sentence);
}

void requireEnds(const LoadedMaze &input)
{
    maze_xy place;
    const bool start = maze_start(input.maze.get(), &place), exit = maze_exit(input.maze.get(), 0, &place);
    if (!start || !exit)
        throw Failure{Messages::about(
            input.name,
            start  ? Cli::tr("The maze has no exit. Give one with --to X,Y.")
            : exit ? Cli::tr("The maze has no start. Give one with --from X,Y.")
                   : Cli::tr("The maze has no start and no exit. Give them with --from X,Y and --to X,Y."))};
}
