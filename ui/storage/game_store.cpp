#include "storage/game_store.h"

#include "storage/atomic_file.h"
#include "storage/brief_lock.h"
#include "storage/maze_files.h"
#include "storage/players.h"
#include "storage/progress.h"

#include <QDir>
#include <QRandomGenerator>

namespace
{
GameStore &storeIn(void *context)
{
    return *static_cast<GameStore *>(context);
}
} // namespace

GameStore::GameStore(Progress &progress, QObject *parent) : QObject(parent), m_progress(progress)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(1500);

    m_store.context = this;
    m_store.tag = QRandomGenerator::global()->generate();
    m_store.read = [](void *self, const char *name, maze_sink sink) {
        return storeIn(self).read(pathOf(name), sink);
    };
    m_store.has = [](void *self, const char *name) {
        const GameStore &store = storeIn(self);
        return store.m_writer.activeThreadCount() > 0 || store.m_mazeFailed || QFile::exists(pathOf(name));
    };
    m_store.list = [](void *self, const char *folder, const char *suffix, void (*visit)(void *, const char *),
                      void *visitor) {
        const QStringList names = storeIn(self).list(folder, suffix);
        for (const QString &name : names)
            visit(visitor, name.toUtf8().constData());
    };
    m_store.write = [](void *self, const char *name, const void *bytes, size_t size) {
        const QByteArray copy(static_cast<const char *>(bytes), qsizetype(size));
        storeIn(self).write(pathOf(name), storeIn(self).m_writeFailed,
                            [path = pathOf(name), copy] { return AtomicFile::write(path, copy); });
    };
    m_store.write_maze = [](void *self, const char *name, maze_map *maze) {
        const std::shared_ptr<maze_map> owned = Maze(maze);
        storeIn(self).write(pathOf(name), storeIn(self).m_mazeFailed,
                            [path = pathOf(name), owned] { return MazeFiles::save(*owned, path, "maze"); });
    };
    m_store.remove = [](void *self, const char *name, bool superseded) {
        storeIn(self).m_writer.start([&store = storeIn(self), path = pathOf(name), superseded] {
            if (!superseded || !(store.m_writeFailed || store.m_mazeFailed))
                QFile::remove(path);
        });
    };
    m_store.rename = [](void *self, const char *name, const char *newName) {
        storeIn(self).m_writer.start([from = pathOf(name), to = pathOf(newName)] {
            if (QFile::exists(from))
                QFile::remove(to);
            QFile::rename(from, to);
        });
    };
    m_store.hold = [](void *self, const char *name) { storeIn(self).hold(name); };
    m_store.record = [](void *self, const char *key) { return storeIn(self).m_progress.record(key); };
    m_store.add_record = [](void *self, const mz_record *update) { storeIn(self).m_progress.add(*update); };
    m_store.today = [](void *) { return int64_t(QDate::currentDate().toJulianDay()); };
}

GameStore::~GameStore()
{
    waitUntilSaved();
}

void GameStore::forgetFailures()
{
    waitUntilSaved();
    m_mazeFailed = m_writeFailed = m_complained = false;
}

QString GameStore::pathOf(const QString &name)
{
    return Players::folder() + u'/' + name;
}

bool GameStore::read(const QString &path, maze_sink sink)
{
    waitUntilSaved();
    QString cause;
    const QByteArray bytes = MazeSource::file(path).bytes(cause);
    return cause.isEmpty() && sink.write(sink.context, bytes.constData(), size_t(bytes.size()));
}

QStringList GameStore::list(const QString &folder, const QString &suffix)
{
    waitUntilSaved();
    QStringList names = QDir(pathOf(folder)).entryList({u'*' + suffix}, QDir::Files, QDir::Time);
    for (QString &name : names)
        name.prepend(folder + u'/');
    names.removeIf([this](const QString &name) {
        BriefLock lock(pathOf(name));
        return pathOf(name) != m_heldPath && QFile::exists(pathOf(name) + ".lock") && !lock.tryLock() &&
               lock.error() == QLockFile::LockFailedError;
    });
    return names;
}

void GameStore::write(const QString &path, std::atomic<bool> &failed, const std::function<QString()> &work)
{
    m_writer.start([this, path, &failed, work] {
        QString trouble = AtomicFile::makeFolderFor(path);
        if (trouble.isEmpty())
            trouble = work();
        failed = !trouble.isEmpty();
        if (failed && !m_complained.exchange(true))
            emit problem(trouble);
    });
}

void GameStore::hold(const char *name)
{
    m_held.reset();
    m_heldPath = name ? pathOf(name) : QString();
    if (name && AtomicFile::makeFolderFor(m_heldPath).isEmpty()) {
        m_held = std::make_unique<BriefLock>(m_heldPath);
        m_held->tryLock();
    }
}
