#include "application.h"
#include "output.h"

#include "text/language.h"
#include "text/messages.h"

#include <new>

namespace
{

QList<Command> commands()
{
    return {solveCommand(),   replayCommand(), infoCommand(),      generateCommand(),
            convertCommand(), packCommand(),   worksheetCommand(), mouseCommand()};
}

QString usageOf(const Command &command)
{
    return (QStringList{command.name} + command.operands).join(u' ');
}

QString helpFor(const Command &command)
{
    QString help = usageOf(command) + "\n  " + command.summary;
    for (const QCommandLineOption &option : command.options) {
        QStringList names;
        for (const QString &name : option.names())
            names << (name.size() == 1 ? "-" : "--") + name;
        help += "\n    " + (names.join(", ") + u' ' + option.valueName()).leftJustified(19) + u' ' +
                option.description();
    }
    return help;
}

QString generalHelp()
{
    QStringList parts{Cli::tr("Usage: %1 COMMAND [OPTIONS]\n       %1 --help | --version").arg(program)};
    for (const Command &command : commands())
        parts << helpFor(command);
    parts << Cli::tr("A FILE or IN of - is standard input.");
    parts << Cli::tr("Exit status: 0 done, 1 the cheese was not reached, 2 bad input or usage.");
    return parts.join("\n\n");
}

ExitStatus say(const QString &text)
{
    printLine(text);
    return Done;
}

[[noreturn]] void failUsage(const QString &problem)
{
    throw Failure{problem + u'\n' + Cli::tr("Try \"%1 --help\".").arg(program)};
}

void noteRepeats(const Command &command, const QCommandLineParser &parser)
{
    for (const QCommandLineOption &option : command.options)
        if (const QStringList values = parser.values(option);
            values.count(values.value(0)) < values.size() &&
            !command.repeatable.contains(option.names().constLast()))
            note(
                option.names().constLast() == "text"
                    ? Cli::tr(
                          "--text is given more than once, and only the last is used. For all the words, give --text \"%1\".")
                          .arg(values.join(u' '))
                    : Cli::tr(
                          "--%1 is given more than once, and only the last is used: \"%2\". Run the command once for each.")
                          .arg(option.names().constLast(), values.constLast()));
}

// The first of the words is the command's name.
ExitStatus runCommand(const Command &command, const QStringList &words)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(words))
        failUsage(parser.errorText());
    if (parser.isSet("help"))
        return say(Cli::tr("Usage: %1 %2").arg(program, helpFor(command)));
    const QStringList given = parser.positionalArguments();
    const QString last = command.operands.value(command.operands.size() - 1);
    if (given.size() < command.operands.size() - last.startsWith(u'['))
        failUsage(
            Cli::tr("The command \"%1\" needs %2.").arg(command.name, command.operands.at(given.size())));
    if (given.size() > command.operands.size() && !last.contains("..."))
        failUsage(Cli::tr("Unexpected argument \"%1\".").arg(given.at(command.operands.size())));
    noteRepeats(command, parser);
    return command.run(Arguments(parser));
}

ExitStatus run(const QStringList &words)
{
    if (words.isEmpty())
        throw Failure{Cli::tr("No command was given.") + "\n\n" + generalHelp()};
    const QString &first = words.first();
    if (first == "--help" || first == "-h" || first == "help")
        return say(generalHelp());
    if (first == "--version" || first == "-v")
        return say(QString(program) + " " MOUSEMAZE_VERSION);
    for (const Command &command : commands())
        if (command.name == first)
            return runCommand(command, words);
    failUsage(Cli::tr("There is no command called \"%1\".").arg(first));
}

ExitStatus complain(const QString &message)
{
    tell(message);
    return Failed;
}

// Qt warns of a locale that is not UTF-8 and then copes, which would only clutter a script's errors.
void logErrorsOnly(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    if (type == QtCriticalMsg || type == QtFatalMsg)
        complain(message);
}

} // namespace

int main(int argc, char **argv)
{
    qInstallMessageHandler(logErrorsOnly);
    Application application(argc, argv);
    applyLanguage(Language::System);
    prepareOutput();
    try {
        const ExitStatus status = run(QCoreApplication::arguments().mid(1));
        finishOutput();
        return status;
    } catch (const Failure &failure) {
        return complain(failure.message);
    } catch (const std::bad_alloc &) {
        return complain(Messages::describe(MAZE_NO_MEMORY));
    }
}
