#include "input.h"

#include "output.h"

#include "text/messages.h"

namespace
{

QString traceAdvice()
{
    return Cli::tr("If it is a drawing, or a round or hexagonal maze, add --trace.");
}

QString adviceFor(const LoadedMaze &failed, const ReadOptions &options)
{
    if (failed.pack && failed.level == 0 && mz_mazepack_count(failed.pack.get()) > 0)
        return Cli::tr("Pick a level with --level N.");
    if (failed.mayBeTraced)
        return traceAdvice();
    if (!failed.possibleWalls.isEmpty())
        return Cli::tr("Say which with --wall, such as --wall \"%1\".").arg(failed.possibleWalls.first());
    if (!failed.mendingWalls.isEmpty())
        return Cli::tr("To take every other tile as floor, name the wall: %1")
            .arg("--wall \"" + failed.mendingWalls.join("\" / --wall \"") + u'"');
    if (failed.mayBeAnotherFormat && options.format.isEmpty())
        return Cli::
            tr("If it is a maze, name its kind with --input-format (%1) or its wall character with --wall.")
                .arg(MazeFiles::readableFormats().join(", "));
    return {};
}

[[noreturn]] void failToRead(const LoadedMaze &failed, const ReadOptions &options)
{
    throw Failure{(failed.problem + u'\n' + adviceFor(failed, options)).trimmed()};
}

ReadOptions readOptions(const Arguments &arguments)
{
    ReadOptions options{{}, arguments.character("wall"), arguments.place("from"), arguments.place("to")};
    options.trace = arguments.has("trace");
    if (arguments.has("input-format"))
        options.format = arguments.choice("input-format", MazeFiles::readableFormats());
    return options;
}

MazeSource sourceOf(const Arguments &arguments, const QString &operand)
{
    if (!arguments.has("level"))
        return MazeSource::argument(operand);
    const int level = arguments.text("level").toInt();
    if (level < 1)
        arguments.refuse("level", Cli::tr("Give a level's number. The first is 1."));
    return MazeSource::argument(operand).withLevel(level);
}

} // namespace

QList<QCommandLineOption> inputOptions()
{
    return {
        {"level", Cli::tr("Of a pack, take this level. The first is 1."), "N"},
        {"from", Cli::tr("Start here. The top left is 0,0."), "X,Y"},
        {"to", Cli::tr("Make this the only exit."), "X,Y"},
        {"wall", Cli::tr("The character or digit that is wall."), "CHAR"},
        {"trace", Cli::tr("Trace a picture that has no grid of squares, such as a drawing.")},
        {"input-format",
         Cli::tr("One of: %1. The default follows the content.").arg(MazeFiles::readableFormats().join(", ")),
         "NAME"}};
}

LoadedMaze readInput(const Arguments &arguments)
{
    const ReadOptions options = readOptions(arguments);
    LoadedMaze loaded = MazeFiles::load(sourceOf(arguments, arguments.operand(0)), options);
    if (!loaded.maze)
        failToRead(loaded, options);
    return loaded;
}

std::vector<LoadedMaze> readEveryLevel(const Arguments &arguments)
{
    return readEveryLevel(arguments, arguments.operands());
}

std::vector<LoadedMaze> readEveryLevel(const Arguments &arguments, const QStringList &operands)
{
    const ReadOptions options = readOptions(arguments);
    std::vector<LoadedMaze> all;
    for (const QString &operand : operands) {
        std::vector<LoadedMaze> mazes = PackFiles::loadAll(sourceOf(arguments, operand), options);
        if (std::none_of(mazes.begin(), mazes.end(),
                         [](const LoadedMaze &loaded) { return bool(loaded.maze); }))
            failToRead(mazes.front(), options);
        for (LoadedMaze &loaded : mazes) {
            if (!loaded.maze)
                tell(Cli::tr("warning: %1").arg(loaded.problem));
            all.push_back(std::move(loaded));
        }
    }
    return all;
}

std::vector<LoadedMaze> readInputs(const Arguments &arguments)
{
    std::vector<LoadedMaze> all = readEveryLevel(arguments);
    all.erase(std::remove_if(all.begin(), all.end(), [](const LoadedMaze &loaded) { return !loaded.maze; }),
              all.end());
    return all;
}

void tellAssumptions(const LoadedMaze &input)
{
    for (const QString &sentence : input.assumed)
        note(sentence);
    if (input.mayBeTraced)
        note(traceAdvice());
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
