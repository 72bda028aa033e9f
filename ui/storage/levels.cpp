#include "storage/levels.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace
{
// The words of the user's own mazes stay as they were written.
QString wording(const char *text, const QString &path)
{
    return Levels::isBundled(path) ? QCoreApplication::translate("Levels", text) : QString::fromUtf8(text);
}
} // namespace

QStringList Levels::pack(const QString &name)
{
    const QDir folder(QStringLiteral(":/levels/") + name);
    QStringList paths = folder.entryList(QDir::Files, QDir::Name);
    for (QString &path : paths)
        path = folder.filePath(path);
    return paths;
}

bool Levels::isBundled(const QString &path)
{
    return path.startsWith(QLatin1String(":/levels/"));
}

bool Levels::isAdventure(const QString &path)
{
    return path.startsWith(QLatin1String(":/levels/adventure/"));
}

QString Levels::after(const QString &path)
{
    if (!isBundled(path))
        return {};
    const QStringList paths = pack(QStringLiteral("classic")) + pack(QStringLiteral("adventure"));
    return paths.value(paths.indexOf(path) + 1);
}

QString Levels::nameOf(const maze_map &maze, const QString &path)
{
    const QString title = wording(maze.details.title, path);
    return title.isEmpty() ? QFileInfo(path).completeBaseName() : title;
}

QString Levels::noteOf(const maze_map &maze, const QString &path)
{
    return wording(maze.details.note, path);
}
