#include "application.h"
#include "input.h"
#include "output.h"
#include "picture_options.h"
#include "progress_line.h"

#include "export/export.h"
#include "text/losses.h"
#include "text/messages.h"

#include <QFileInfo>

namespace
{

QStringList outputFormats()
{
    return MazeFiles::saveFormats() + Export::formats();
}

QByteArray formatFor(const Arguments &arguments, const QString &path)
{
    if (arguments.has("format"))
        return arguments.choice("format", outputFormats());
    QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    if (Export::formats().contains(suffix))
        return suffix;
    QByteArray format = MazeFiles::saveFormatOf(path).toUtf8();
    if (format.isEmpty())
        throw Failure{
            Cli::tr("The name \"%1\" does not say which format to write. Add --format with one of: %2.")
                .arg(path, outputFormats().join(", "))};
    return format;
}

void writePicture(const Arguments &arguments, const maze_map &maze, const QByteArray &format)
{
    Application::loadFonts();
    Export picture(maze, pictureOptionsFrom(arguments));
    if (const QString refusal = picture.refusal(format); !refusal.isEmpty())
        throw Failure{Messages::about(arguments.operand(0), refusal)};
    if (const QString problem = picture.prepare(ProgressLine(Cli::tr("Solving")).monitor());
        !problem.isEmpty())
        throw Failure{Messages::about(arguments.operand(0), problem)};
    for (const QString &warning : picture.warnings())
        tell(Cli::tr("warning: %1").arg(warning));
    writeOutput(arguments.operand(1), [&](QIODevice &output) {
        return picture.write(output, format, ProgressLine(Cli::tr("Drawing")).monitor());
    });
}

void writeMazeFile(const Arguments &arguments, const LoadedMaze &input, const QByteArray &format)
{
    maze_map &maze = *input.maze;
    for (const QCommandLineOption &option : pictureOptions())
        if (const QString name = option.names().constFirst(); arguments.has(name))
            throw Failure{Cli::tr("--%1 is only for: %2.").arg(name, Export::formats().join(", "))};
    if (arguments.has("title") &&
        mz_set_title(&maze, arguments.text("title").toUtf8().constData(), nullptr) != MAZE_OK)
        throw Failure{Cli::tr("A maze's title can be at most %1 bytes long.").arg(MZ_TEXT_SIZE - 1)};
    if (const QString refusal = Losses::refusal(maze, format); !refusal.isEmpty())
        throw Failure{Messages::about(arguments.operand(0),
                                      Cli::tr("This cannot be written as %1. %2").arg(format, refusal))};
    for (const QString &loss : Losses::of(maze, format))
        tell(Cli::tr("warning: %1").arg(loss));
    writeMaze(maze, arguments.operand(1), format, {input.format, input.assumed});
}

ExitStatus convert(const Arguments &arguments)
{
    const QByteArray format = formatFor(arguments, arguments.operand(1));
    const LoadedMaze input = readInput(arguments);
    tellAssumptions(input);
    if (Export::formats().contains(format))
        writePicture(arguments, *input.maze, format);
    else
        writeMazeFile(arguments, input, format);
    return Done;
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        Cli::tr("Write a maze as a picture, or in another format, saying first what that loses."),
        {"IN", "OUT"},
        inputOptions() +
            QList<QCommandLineOption>{
                {"format",
                 Cli::tr("One of: %1. The default follows OUT's extension.").arg(outputFormats().join(", ")),
                 "NAME"},
                {"title", Cli::tr("A picture's heading, or a maze file's title."), "TEXT"}} +
            pictureOptions(),
        convert};
}
