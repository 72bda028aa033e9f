#include "output.h"

#include "bridge/losses.h"
#include "bridge/messages.h"

extern "C" {
#include "format/formats.h"
}

#include <QFileInfo>

namespace
{

QByteArray formatFor(const Arguments &arguments, const QString &path)
{
    if (arguments.has("format"))
        return arguments.choice("format", writableFormats());
    const mz_format *format = mz_format_of_extension(QFileInfo(path).suffix().toUtf8().constData());
    if (!format || !format->write)
        throw Failure{
            Cli::tr("The name \"%1\" does not say which format to write. Add --format with one of: %2.")
                .arg(path, writableFormats().join(", "))};
    return format->name;
}

ExitStatus convert(const Arguments &arguments)
{
    const QString out = arguments.operand(1);
    const QByteArray format = formatFor(arguments, out);
    const Maze maze = loadMaze(arguments.operand(0));
    if (const QString refusal = Losses::refusal(*maze, format); !refusal.isEmpty())
        throw Failure{Messages::about(arguments.operand(0),
                                      Cli::tr("This cannot be written as %1. %2").arg(format, refusal))};
    for (const QString &loss : Losses::of(*maze, format))
        tell(Cli::tr("warning: %1").arg(loss));
    writeMaze(*maze, out, format);
    return Done;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            Cli::tr("Write a maze in another format, saying first what that loses."),
            {"IN", "OUT"},
            {{"format",
              Cli::tr("One of: %1. The default follows OUT's extension.").arg(writableFormats().join(", ")),
              "NAME"}},
            convert};
}
