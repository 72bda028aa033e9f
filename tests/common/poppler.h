// Poppler's tools read our PDFs as another program would.
#pragma once

#include <QProcess>
#include <QStandardPaths>

inline bool hasPoppler()
{
    return !QStandardPaths::findExecutable("pdftoppm").isEmpty();
}

inline QByteArray outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}
