#include "bridge/levels.h"

#include <QDir>
#include <QFileInfo>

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

QString Levels::after(const QString &path)
{
    if (!isBundled(path))
        return {};
    const QStringList paths = pack(QFileInfo(path).dir().dirName());
    return paths.value(paths.indexOf(path) + 1);
}

QString Levels::nameOf(const maze_map &maze, const QString &path)
{
    const QString title = QString::fromUtf8(maze.details.title);
    return title.isEmpty() ? QFileInfo(path).completeBaseName() : title;
}

QString Levels::noteOf(const maze_map &maze, const QString & /*path*/)
{
    return QString::fromUtf8(maze.details.note);
}
