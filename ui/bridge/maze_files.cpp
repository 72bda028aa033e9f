#include "bridge/maze_files.h"

#include "bridge/atomic_file.h"
#include "bridge/messages.h"

extern "C" {
#include "format/formats.h"
}

#include <QFileInfo>

#include <new>

namespace
{

bool writeToDevice(void *device, const void *bytes, size_t size)
{
    return static_cast<QIODevice *>(device)->write(static_cast<const char *>(bytes), qint64(size)) ==
           qint64(size);
}

QStringList patternsOf(const mz_format &format)
{
    QStringList patterns;
    for (const char *const *extension = format.extensions; *extension; extension++)
        patterns << QString("*.") + *extension;
    return patterns;
}

} // namespace

// Returns the cause of a failure.
QString MazeFiles::read(const QString &path, QByteArray &bytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return tr("There is no such file.");
    if (info.isDir())
        return tr("This is a folder, not a maze file.");
    // Asked before opening, since opening a pipe may wait for ever.
    if (!info.isFile())
        return tr("This is a device or a pipe, not a maze file.");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return tr("The file could not be opened (%1).").arg(file.errorString());
    const qint64 size = file.size();
    if (size > MZ_MAX_FILE_SIZE) {
        maze_error error;
        mz_fail_count(&error, MAZE_FILE_TOO_LARGE, size, MZ_MAX_FILE_SIZE);
        return Messages::describe(error);
    }
    try {
        bytes = file.read(size);
    } catch (const std::bad_alloc &) {
        return Messages::describe(MAZE_NO_MEMORY);
    }
    return file.error() == QFile::NoError ? QString()
                                          : tr("The file could not be read (%1).").arg(file.errorString());
}

LoadedMaze MazeFiles::load(const QString &path)
{
    LoadedMaze loaded;
    QByteArray bytes;
    if (const QString cause = read(path, bytes); !cause.isEmpty()) {
        loaded.problem = Messages::about(path, cause);
        return loaded;
    }
    const QByteArray extension = QFileInfo(path).suffix().toUtf8();
    const mz_read_options options{nullptr, extension.constData(), nullptr};
    mz_reading reading;
    maze_error error;
    if (mz_read_file(bytes.constData(), size_t(bytes.size()), &options, &reading, into(loaded.maze),
                     &error) == MAZE_OK)
        loaded.format = reading.format;
    else
        loaded.problem = Messages::describe(error, path);
    return loaded;
}

QString MazeFiles::save(const maze_map &maze, const QString &path, const QString &format)
{
    return AtomicFile::write(path, [&](QIODevice &file) {
        maze_error error;
        const maze_status status = maze_write(&maze, format.toUtf8().constData(), sinkFor(file), &error);
        return status == MAZE_OK ? QString() : Messages::describe(error);
    });
}

maze_sink MazeFiles::sinkFor(QIODevice &device)
{
    return {writeToDevice, &device};
}

QStringList MazeFiles::readablePatterns()
{
    QStringList patterns;
    for (size_t i = 0; const mz_format *format = mz_format_at(i); i++)
        if (format->read)
            patterns << patternsOf(*format);
    return patterns;
}

QString MazeFiles::openFilter()
{
    return tr("Mazes (%1)").arg(readablePatterns().join(u' ')) + ";;" + tr("All files (*)");
}

QStringList MazeFiles::saveFormats()
{
    QStringList names;
    for (size_t i = 0; const mz_format *format = mz_format_at(i); i++)
        if (format->read && format->write)
            names << format->name;
    return names;
}

QString MazeFiles::saveFormatOf(const QString &path)
{
    const mz_format *format = mz_format_of_extension(QFileInfo(path).suffix().toUtf8().constData());
    return format && saveFormats().contains(format->name) ? format->name : QString();
}

QString MazeFiles::suffixOf(const QString &format)
{
    return mz_format_named(format.toUtf8().constData())->extensions[0];
}

QString MazeFiles::filterFor(const QString &format)
{
    return tr(".%1 files (%2)")
        .arg(suffixOf(format), patternsOf(*mz_format_named(format.toUtf8().constData())).join(u' '));
}
