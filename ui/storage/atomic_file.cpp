#include "storage/atomic_file.h"

#include "text/messages.h"

#include <QDir>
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

QString AtomicFile::write(const QString &path, const QByteArray &bytes)
{
    return write(path, [&](QIODevice &file) {
        file.write(bytes);
        return QString();
    });
}

// Without this, a folder that cannot be made would be reported as a file that does not exist.
QString AtomicFile::makeFolderFor(const QString &path)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (QDir().mkpath(folder))
        return {};
    QFileInfo parent(folder);
    while (!parent.exists() && !parent.isRoot())
        parent.setFile(parent.absolutePath());
    return Messages::about(parent.absoluteFilePath(),
                           parent.isDir()
                               ? tr("This folder is read-only or full, so nothing can be saved in it.")
                               : tr("This is a file, where a folder is needed."));
}
