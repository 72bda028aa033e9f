#include "storage/progress.h"

#include "storage/brief_lock.h"
#include "storage/players.h"

#include <QDir>
#include <QSaveFile>

namespace
{
constexpr qint64 largestFile = 64 << 20;
} // namespace

Progress::Progress(QObject *parent) : QObject(parent), m_folder(Players::folder()) {}

QString Progress::filePath() const
{
    return m_folder + "/progress.txt";
}

QString Progress::shownPath() const
{
    return QDir::toNativeSeparators(filePath());
}

std::pair<QDateTime, qint64> Progress::fileStamp() const
{
    const QFileInfo file(filePath());
    return {file.lastModified(), file.size()};
}

Progress::~Progress()
{
    const QStringList folders = m_unsavedElsewhere.keys();
    for (const QString &folder : folders)
        moveTo(folder);
    if (!m_unsaved.empty())
        synchronise();
    mz_records_free(&m_records);
}

void Progress::moveTo(const QString &folder)
{
    if (folder == m_folder)
        return;
    if (!m_unsaved.empty())
        synchronise();
    if (!m_unsaved.empty())
        m_unsavedElsewhere[m_folder] = m_unsaved;
    m_unsaved = m_unsavedElsewhere.take(folder);
    m_folder = folder;
    mz_records_free(&m_records);
    m_records = {};
    m_lastSeen = {{}, -1};
}

mz_record Progress::record(const char *key)
{
    if (fileStamp() != m_lastSeen)
        synchronise();
    return mz_records_get(&m_records, key);
}

void Progress::add(const mz_record &update)
{
    m_unsaved.push_back(update);
    synchronise();
}

// Another running copy may have written since we last looked, so our changes go on top of the file's.
// What cannot be saved now still counts, and is tried again with the next change.
void Progress::synchronise()
{
    QDir().mkpath(m_folder);
    BriefLock lock(filePath());
    const bool locked = lock.take();
    const Found found = read();
    if (found == Found::Damaged || (found == Found::Sound && !m_unsaved.empty())) {
        if (!locked && lock.error() == QLockFile::LockFailedError)
            report(tr("Your progress cannot be saved for now, because another program is using %1.")
                       .arg(shownPath()));
        else if (!locked)
            report(tr("Your progress cannot be saved, because the folder of %1 cannot be written to.")
                       .arg(shownPath()));
        else if (found == Found::Sound || setAside())
            write();
    }
    m_lastSeen = fileStamp();
}

Progress::Found Progress::read()
{
    QFile file(filePath());
    maze_error error{};
    maze_status status = MAZE_OK;
    bool readable = true;
    if (file.exists()) {
        const QByteArray text =
            file.open(QIODevice::ReadOnly) ? file.read(qMin(file.size(), largestFile)) : QByteArray();
        readable = file.error() == QFile::NoError;
        status = mz_records_read(&m_records, text.constData(), size_t(text.size()), &error);
    }
    for (const mz_record &update : m_unsaved)
        if (mz_records_add(&m_records, &update) != MAZE_OK)
            status = MAZE_NO_MEMORY;
    m_damagedLine = error.line;

    if (!readable)
        report(tr("Your progress in %1 cannot be read: %2").arg(shownPath(), file.errorString()));
    else if (status == MAZE_NO_MEMORY || file.size() > largestFile)
        report(tr("Your progress in %1 is too large to read.").arg(shownPath()));
    else if (status == MAZE_NEWER_VERSION)
        report(
            tr("%1 comes from a newer Mouse Maze (format version %2). It is left as it is, so new stars and times will not be saved.")
                .arg(shownPath(), QString::number(error.found)));
    else
        return status == MAZE_OK ? Found::Sound : Found::Damaged;
    return Found::Untouchable;
}

// It is copied, not moved, so that the sound lines are still in place if writing then fails.
bool Progress::setAside()
{
    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); number++)
        aside = m_folder + QStringLiteral("/progress-damaged-%1.txt").arg(number);
    const bool copied = QFile::copy(filePath(), aside);
    const QString line = QString::number(m_damagedLine);
    report(
        copied
            ? tr("Your progress file was damaged at line %1. What could be read is kept, and the old file is now %2.")
                  .arg(line, QDir::toNativeSeparators(aside))
            : tr("%1 is damaged at line %2 and cannot be set aside, so new stars and times will not be saved.")
                  .arg(shownPath(), line));
    return copied;
}

void Progress::write()
{
    QByteArray text(qsizetype(mz_records_write(&m_records, nullptr)), Qt::Uninitialized);
    mz_records_write(&m_records, text.data());
    QSaveFile file(filePath());
    // Flushed here, because commit() overlooks a failure of its own flush.
    if (file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush() && file.commit()) {
        m_unsaved.clear();
        m_lastProblem.clear();
    } else {
        report(tr("Your progress cannot be saved in %1: %2").arg(shownPath(), file.errorString()));
    }
}

void Progress::report(const QString &message)
{
    if (std::exchange(m_lastProblem, message) != message)
        QMetaObject::invokeMethod(
            this, [this, message] { emit problem(message); }, Qt::QueuedConnection);
}
