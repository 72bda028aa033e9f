#pragma once

#include "bridge/handles.h"

#include <QCoreApplication>

class QIODevice;

struct LoadedMaze {
    Maze maze; // null on failure
    QString format;
    QString problem; // names the file, the line and the cause
};

// Mazes on disk and in Qt resources. Safe on any thread.
class MazeFiles
{
    Q_DECLARE_TR_FUNCTIONS(MazeFiles)

public:
    static LoadedMaze load(const QString &path);
    // Atomic. Returns the problem, or nothing on success.
    [[nodiscard]] static QString save(const maze_map &maze, const QString &path, const QString &format);
    // For an Open dialog.
    static QString openFilter();

    // The formats that can be both written and read back, .maze first.
    static QStringList saveFormats();
    // The one of those that a path's suffix names, or nothing.
    static QString saveFormatOf(const QString &path);
    static QString suffixOf(const QString &format);
    static QString filterFor(const QString &format);
    // As *.maze, for all that can be read.
    static QStringList readablePatterns();

    static maze_sink sinkFor(QIODevice &device);

private:
    static QString read(const QString &path, QByteArray &bytes);
};
