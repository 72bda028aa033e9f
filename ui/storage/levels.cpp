#include "storage/levels.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace
{
// The words of the user's own mazes stay as they were written.
QString wording(const char *text, const QString &path)
{
    return Levels::isBundled(path) ? Levels::translated(text) : QString::fromUtf8(text);
}

Handle<mz_packs, mz_packs_free> readPacks()
{
    QFile list(QStringLiteral(":/levels/packs.txt"));
    const QByteArray text = list.open(QIODevice::ReadOnly) ? list.readAll() : QByteArray();
    mz_packs *packs = nullptr;
    maze_error error{};
    if (mz_packs_read(text.constData(), size_t(text.size()), ":/levels", &packs, &error) != MAZE_OK)
        qFatal("The list of levels that was built in is faulty at line %d", error.line);
    return Handle<mz_packs, mz_packs_free>(packs);
}
} // namespace

const mz_packs *Levels::packs()
{
    static const auto all = readPacks();
    return all.get();
}

QStringList Levels::pathsOf(const mz_pack &pack)
{
    QStringList paths;
    for (size_t i = 0; i < pack.level_count; i++)
        paths << mz_level_path(packs(), pack.first_level + i);
    return paths;
}

bool Levels::isBundled(const QString &path)
{
    return mz_find_level(packs(), path.toUtf8().constData(), nullptr) != nullptr;
}

QString Levels::translated(const char *text)
{
    return QCoreApplication::translate("Levels", text);
}

QString Levels::nameOf(const maze_map &maze, const QString &path)
{
    const QString title = wording(maze_title(&maze), path);
    return (title.isEmpty() ? QFileInfo(path).completeBaseName() : title).simplified();
}

QString Levels::noteOf(const maze_map &maze, const QString &path)
{
    return wording(factsOf(maze).details->note, path).simplified();
}
