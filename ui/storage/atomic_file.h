#pragma once

#include <QCoreApplication>

#include <functional>

class QIODevice;

class AtomicFile
{
    Q_DECLARE_TR_FUNCTIONS(AtomicFile)

public:
    // Fills a device, and returns the cause of a failure or nothing.
    using Writer = std::function<QString(QIODevice &)>;

    // Replaces the file only once all is written. Returns the problem, naming the file, or nothing.
    [[nodiscard]] static QString write(const QString &path, const Writer &writer);
    [[nodiscard]] static QString write(const QString &path, const QByteArray &bytes);
    // Makes the folder that a file is to go in.
    [[nodiscard]] static QString makeFolderFor(const QString &path);
};
