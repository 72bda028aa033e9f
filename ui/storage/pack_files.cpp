#include "storage/pack_files.h"

#include "storage/atomic_file.h"
#include "storage/levels.h"
#include "text/messages.h"

#include <QFileInfo>

bool PackFiles::isPack(const MazeSource &source)
{
    const QByteArray head = source.head(MZ_MAZEPACK_HEAD_SIZE);
    return mz_is_mazepack(head.constData(), size_t(head.size()));
}

std::optional<LoadedMaze> PackFiles::read(const MazeSource &source, const QByteArray &bytes,
                                          const ReadOptions &options)
{
    Mazepack pack;
    maze_error error{};
    const maze_status status = mz_mazepack_read(bytes.constData(), size_t(bytes.size()), into(pack), &error);
    if (status == MAZE_NOT_A_MAZE && source.level() <= 1)
        return {};
    LoadedMaze whole;
    whole.name = source.name();
    whole.path = source.path();
    if (!pack) {
        whole.problem =
            status == MAZE_NOT_A_MAZE
                ? Messages::about(whole.name,
                                  tr("This is not a pack, so it has no level %1.").arg(source.level()))
                : Messages::describe(error, whole.name);
        return whole;
    }
    const size_t count = mz_mazepack_count(pack.get());
    whole.pack = std::move(pack);
    whole.problem =
        Messages::about(whole.name, count == 0 ? tr("This pack has no levels.")
                                               : tr("This is a pack, not one maze. Levels: %1.").arg(count));
    return source.level() > 0 ? levelOf(whole, source.level(), options) : std::move(whole);
}

LoadedMaze PackFiles::levelOf(const LoadedMaze &whole, int level, const ReadOptions &options)
{
    LoadedMaze loaded;
    loaded.pack = whole.pack;
    if (const int count = int(mz_mazepack_count(whole.pack.get())); level < 1 || level > count) {
        loaded.problem =
            Messages::about(whole.name, tr("There is no level %1. The pack has %2.").arg(level).arg(count));
        return loaded;
    }
    loaded.level = level;
    loaded.format = "maze";
    loaded.path = MazeSource::levelPath(whole.path, level);
    const QString title = QString::fromUtf8(mz_mazepack_level_name(whole.pack.get(), size_t(level - 1)));
    loaded.name =
        title.isEmpty()
            ? tr("%1, level %2").arg(whole.name, QString::number(level))
            : tr("%1, level %2 (%3)").arg(whole.name, QString::number(level), Messages::visible(title));
    maze_error error{};
    mz_mazepack_maze(whole.pack.get(), size_t(level - 1), into(loaded.maze), &error);
    if (loaded.maze && maze_set_ends(loaded.maze.get(), options.from ? &*options.from : nullptr,
                                     options.to ? &*options.to : nullptr, &error) != MAZE_OK)
        loaded.maze.reset();
    if (!loaded.maze)
        loaded.problem = Messages::describe(error, loaded.name);
    return loaded;
}

std::vector<LoadedMaze> PackFiles::loadAll(const MazeSource &source, const ReadOptions &options)
{
    LoadedMaze whole = MazeFiles::load(source, options);
    std::vector<LoadedMaze> all;
    const size_t count = whole.pack && source.level() == 0 ? mz_mazepack_count(whole.pack.get()) : 0;
    all.reserve(count);
    for (size_t level = 1; level <= count; level++)
        all.push_back(levelOf(whole, int(level), options));
    if (all.empty())
        all.push_back(std::move(whole));
    return all;
}

QString PackFiles::titleOf(const LoadedMaze &loaded)
{
    if (loaded.level == 0)
        return loaded.maze ? Levels::nameOf(*loaded.maze, loaded.name)
                           : QFileInfo(loaded.name).completeBaseName();
    const QString name =
        QString::fromUtf8(mz_mazepack_level_name(loaded.pack.get(), size_t(loaded.level - 1))).simplified();
    return name.isEmpty() ? tr("Level %1").arg(loaded.level) : name;
}

QString PackFiles::titleOf(const mz_mazepack &pack, const QString &name)
{
    const QString title = QString::fromUtf8(mz_mazepack_title(&pack)).simplified();
    return title.isEmpty() ? QFileInfo(name).completeBaseName().simplified() : title;
}

QString PackFiles::authorOf(const LoadedMaze &loaded)
{
    const char *own = loaded.maze ? factsOf(*loaded.maze).details->author : "";
    return QString::fromUtf8(*own || !loaded.pack ? own : mz_mazepack_author(loaded.pack.get())).simplified();
}

QString PackFiles::add(mz_mazepack &pack, const LoadedMaze &loaded)
{
    if (loaded.level == 0 && !loaded.maze)
        return loaded.problem;
    maze_error error{};
    if (loaded.level == 0 && mz_require_ends(loaded.maze.get(), &error) != MAZE_OK)
        return Messages::describe(error, loaded.name);
    const QByteArray name = QFileInfo(loaded.path).completeBaseName().toUtf8();
    const maze_status status =
        loaded.level > 0 ? mz_mazepack_add_from(&pack, loaded.pack.get(), size_t(loaded.level - 1), &error)
                         : mz_mazepack_add(&pack, loaded.maze.get(), name.constData(), &error);
    if (status == MAZE_FILE_TOO_LARGE)
        return Messages::about(
            loaded.name,
            tr("This does not fit: a pack can hold at most %1 MiB.").arg(MZ_MAZEPACK_MAX_SIZE >> 20));
    return status == MAZE_OK ? QString() : Messages::describe(error, loaded.name);
}

QString PackFiles::write(const mz_mazepack &pack, QIODevice &output)
{
    maze_error error{};
    return mz_mazepack_write(&pack, MazeFiles::sinkFor(output), &error) == MAZE_OK
               ? QString()
               : Messages::describe(error);
}

QString PackFiles::save(const mz_mazepack &pack, const QString &path)
{
    return AtomicFile::write(path, [&](QIODevice &file) { return write(pack, file); });
}
