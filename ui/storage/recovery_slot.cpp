#include "storage/recovery_slot.h"

#include "handles/progress.h"
#include "storage/atomic_file.h"
#include "storage/cancellable_output.h"
#include "storage/maze_files.h"
#include "storage/settings.h"
#include "text/messages.h"

#include <QDir>
#include <QUuid>

namespace
{
constexpr char signature[] = "mousemaze-recovery ";

QDir folder()
{
    return {Places::dataFolder() + "/recovery"};
}

// 0 if the first line is damaged.
int versionOf(const QString &path)
{
    QFile file(path);
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine(64) : QByteArray();
    return line.startsWith(signature) ? line.mid(qsizetype(qstrlen(signature))).trimmed().toInt() : 0;
}

// Passes bytes on to another sink, until a flag is set.
struct InterruptibleSink {
    maze_sink next;
    const std::atomic<bool> &interrupted;

    static bool write(void *context, const void *bytes, size_t size)
    {
        const auto *sink = static_cast<InterruptibleSink *>(context);
        return !sink->interrupted && sink->next.write(sink->next.context, bytes, size);
    }
};
} // namespace

RecoverySlot::RecoverySlot(Kind kind)
    : RecoverySlot(kind, folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + u'.' + kind.suffix))
{
}

// However old a lock looks, QLockFile cannot remove it while its program is running.
RecoverySlot::RecoverySlot(Kind kind, const QString &path)
    : m_kind(kind), m_path(path), m_lock(path + ".lock")
{
    m_worker.setMaxThreadCount(1);
}

RecoverySlot::~RecoverySlot()
{
    m_worker.waitForDone();
}

std::unique_ptr<RecoverySlot> RecoverySlot::claimAbandoned(Kind kind)
{
    const QFileInfoList files =
        folder().entryInfoList({QString("*.") + kind.suffix}, QDir::Files, QDir::Time);
    for (const QFileInfo &file : files) {
        std::unique_ptr<RecoverySlot> slot(new RecoverySlot(kind, file.filePath()));
        if (slot->m_lock.tryLock() && canOffer(kind, slot->m_path))
            return slot;
    }
    return nullptr;
}

QString RecoverySlot::writeFile(Kind kind, const QString &path, const Writer &writer,
                                const maze_monitor *monitor)
{
    if (QString problem = AtomicFile::makeFolderFor(path); !problem.isEmpty())
        return problem;
    return AtomicFile::write(path, [&](QIODevice &file) {
        file.write(signature + QByteArray::number(kind.version) + '\n');
        CancellableOutput output(file, monitor);
        // AtomicFile reports a failure of the disk itself, which leaves only these causes.
        return writer(MazeFiles::sinkFor(output))
                   ? QString()
                   : Messages::describe(output.isCancelled() ? MAZE_CANCELLED : MAZE_NO_MEMORY);
    });
}

bool RecoverySlot::canOffer(Kind kind, const QString &path)
{
    return QFileInfo(path).isFile() && versionOf(path) <= kind.version;
}

QString RecoverySlot::setAside(const QString &path)
{
    const QString aside = path + ".damaged";
    QFile::remove(aside);
    return QFile::rename(path, aside) ? aside : path;
}

void RecoverySlot::store(const Writer &writer)
{
    m_worker.clear();
    m_worker.start([this, writer] {
        if (const QString problem = lockAndWrite(writer); !problem.isEmpty() && !m_clearing)
            emit failed(problem);
    });
}

QString RecoverySlot::lockAndWrite(const Writer &writer)
{
    if (QString problem = AtomicFile::makeFolderFor(m_path); !problem.isEmpty())
        return problem;
    if (!m_lock.isLocked() && !m_lock.tryLock())
        return Messages::about(QFileInfo(m_path).path(), tr("The folder cannot be written to"));
    return writeFile(m_kind, m_path, [&](maze_sink file) {
        InterruptibleSink sink{file, m_clearing};
        return writer({InterruptibleSink::write, &sink});
    });
}

void RecoverySlot::waitUntilStored(const maze_monitor *monitor)
{
    constexpr int pollMs = 20;
    while (!m_worker.waitForDone(pollMs))
        if (!keepGoing(monitor))
            return;
}

void RecoverySlot::clear()
{
    m_clearing = true;
    m_worker.clear();
    m_worker.waitForDone();
    m_clearing = false;
    if (m_lock.isLocked())
        QFile::remove(m_path);
    if (!QFile::exists(m_path))
        m_lock.unlock();
}
