#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

struct Outcome {
    int status; // -1 if it crashed or hung
    QByteArray out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
};

QString cliProgram();
// Runs the real mousemaze-cli. Standard output goes to `outputFile` if there is one.
Outcome cli(const QStringList &arguments, const QString &outputFile = {});
// The same, with these bytes on its standard input.
Outcome cliReading(const QByteArray &input, const QStringList &arguments);
