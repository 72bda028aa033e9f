#include "storage/atomic_file.h"

#include "text/messages.h"

#include <QFileInfo>
#include <QSaveFile>

QString AtomicFile::write(const QString &path, const Writer &writer)
{
    const QFileInfo info(path);
    if (info.isDir())
        return Messages::about(path, tr("This is a folder, not a file."));
    // A device or a pipe is written to, never replaced.
    QFile stream(path);
    QSaveFile atomic(path);
    const bool isStream = info.exists() && !info.isFile();
    QFileDevice &file = isStream ? static_cast<QFileDevice &>(stream) : atomic;
    if (file.open(QIODevice::WriteOnly)) {
        const QString cause = writer(file);
        if (file.error() == QFile::NoError && !cause.isEmpty())
            return Messages::about(path, cause);
        // Flushed here, because commit() overlooks a failure of its own flush.
        if (file.error() == QFile::NoError && file.flush() && (isStream || atomic.commit()))
            return {};
    }
    return Messages::about(path, tr("The file could not be saved (%1).").arg(file.errorString()));
}
