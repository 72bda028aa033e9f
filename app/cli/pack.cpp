#include "input.h"
#include "output.h"

#include "text/messages.h"

#include <QFileInfo>

namespace
{

// Whatever is not given is taken from the first input, if that is a pack. So a pack can be added to.
void describePack(mz_mazepack &pack, const Arguments &arguments, const mz_mazepack *first)
{
    const auto chosen = [&](const char *option, const char *(*of)(const mz_mazepack *)) {
        return first && !arguments.has(option) ? QByteArray(of(first)) : arguments.text(option).toUtf8();
    };
    maze_error error;
    require(mz_mazepack_describe(&pack, chosen("title", mz_mazepack_title).constData(),
                                 chosen("author", mz_mazepack_author).constData(), &error),
            error);
}

ExitStatus makePack(const Arguments &arguments)
{
    const Mazepack pack(mz_mazepack_create());
    if (!pack)
        throw std::bad_alloc();
    // "pack -o *.maze" would otherwise replace the first of the mazes.
    const QString path = arguments.text("output");
    if (QFileInfo(path).isFile() && MazeFiles::load(path).maze)
        throw Failure{Messages::about(
            path, Cli::tr("This is a maze, and a pack would replace it. Give another name."))};
    for (const LoadedMaze &input : readEveryLevel(arguments)) {
        if (mz_mazepack_count(pack.get()) == 0)
            describePack(*pack, arguments, input.pack.get());
        for (const QString &sentence : input.assumed)
            note(Messages::about(input.name, sentence));
        if (input.level == 0)
            requireEnds(input);
        if (const QString problem = PackFiles::add(*pack, input); !problem.isEmpty())
            throw Failure{problem};
    }
    writeOutput(path, [&](QIODevice &output) { return PackFiles::write(*pack, output); });
    return Done;
}

} // namespace

Command packCommand()
{
    return {"pack",
            Cli::tr("Put mazes, and the levels of other packs, into one .mazepack file, in order."),
            {"FILE..."},
            inputOptions() +
                QList<QCommandLineOption>{
                    {{"o", "output"}, Cli::tr("Write to a file, not to standard output."), "FILE"},
                    {"title", Cli::tr("The pack's title."), "TEXT"},
                    {"author", Cli::tr("Who made it."), "TEXT"}},
            makePack};
}
