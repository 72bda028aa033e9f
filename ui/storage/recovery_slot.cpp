#include "storage/recovery_slot.h"

#include "storage/settings.h"

#include <QDir>
#include <QSaveFile>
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
        if (slot->m_lock.tryLock() && QFile::exists(slot->m_path) && versionOf(slot->m_path) <= kind.version)
            return slot;
    }
    return nullptr;
}

void RecoverySlot::store(const Writer &writer)
{
    m_worker.clear();
    m_worker.start([this, writer] { write(writer); });
}

void RecoverySlot::write(const Writer &writer)
{
    QDir().mkpath(QFileInfo(m_path).path());
    if (!m_lock.isLocked() && !m_lock.tryLock()) {
        emit failed(tr("The folder cannot be written to"));
        return;
    }
    QSaveFile file(m_path);
    const QByteArray heading = signature + QByteArray::number(m_kind.version) + '\n';
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(heading) != heading.size() ||
        !writer(file) || !file.commit())
        emit failed(file.errorString());
}

void RecoverySlot::clear()
{
    m_worker.clear();
    m_worker.waitForDone();
    if (m_lock.isLocked())
        QFile::remove(m_path);
    if (!QFile::exists(m_path))
        m_lock.unlock();
}

QString RecoverySlot::setAside()
{
    const QString aside = m_path + ".damaged";
    return QFile::rename(m_path, aside) ? aside : m_path;
}
