#include "support/program.h"

#include <QProcess>

QString cliProgram()
{
    return CLI_PROGRAM;
}

static Outcome run(const QByteArray &input, const QStringList &arguments, const QString &outputFile)
{
    QProcess process;
    if (!outputFile.isEmpty())
        process.setStandardOutputFile(outputFile);
    process.start(cliProgram(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

Outcome cli(const QStringList &arguments, const QString &outputFile)
{
    return run({}, arguments, outputFile);
}

Outcome cliReading(const QByteArray &input, const QStringList &arguments)
{
    return run(input, arguments, {});
}
