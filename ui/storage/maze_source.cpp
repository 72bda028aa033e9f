#include "storage/maze_source.h"

#include "frontend/files.h"
#include "text/messages.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

#include <new>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <sys/stat.h>
#endif

namespace
{
constexpr auto Reading = QIODevice::ReadOnly | QIODevice::Unbuffered;

bool isPipe(const QString &path)
{
#ifdef Q_OS_WIN
    return path.startsWith(R"(\\.\pipe\)");
#else
    struct stat facts = {};
    return stat(QFile::encodeName(path).constData(), &facts) == 0 && S_ISFIFO(facts.st_mode);
#endif
}

bool openStandardInput(QFile &file)
{
#ifdef Q_OS_WIN
    _setmode(0, _O_BINARY);
#endif
    return file.open(0, Reading);
}

QString fileIn(const QMimeData &data)
{
    return data.urls().value(0).toLocalFile();
}
} // namespace

MazeSource MazeSource::file(const QString &path)
{
    MazeSource source;
    const qsizetype mark = path.lastIndexOf(u'#');
    const int level = mark < 0 ? 0 : QStringView(path).mid(mark + 1).toInt();
    // A file that really has such a name is that file.
    if (level > 0 && !QFileInfo::exists(path) && (mark == 0 || QFileInfo::exists(path.left(mark))))
        source.m_level = level;
    source.m_name = source.m_path = source.m_level > 0 ? path.left(mark) : path;
    return source;
}

MazeSource MazeSource::withLevel(int level) const
{
    MazeSource source = *this;
    source.m_level = level;
    return source;
}

QString MazeSource::levelPath(const QString &packPath, int level)
{
    return packPath + u'#' + QString::number(level);
}

MazeSource MazeSource::argument(const QString &word)
{
    const bool standard = word == u"-";
    if (!standard && !isPipe(word))
        return file(word);
    MazeSource source;
    QFile stream(standard ? QString() : word);
    source.m_name = standard ? tr("Standard input") : word;
    source.m_bytes =
        readAll(stream, standard ? openStandardInput(stream) : stream.open(Reading), source.m_cause);
    return source;
}

MazeSource MazeSource::pixels(const QImage &picture)
{
    MazeSource source;
    source.m_picture = picture;
    return source;
}

bool MazeSource::isOffered(const QMimeData &data)
{
    return !fileIn(data).isEmpty() || data.hasImage() || (data.hasText() && !data.hasUrls());
}

MazeSource MazeSource::offered(const QMimeData &data, const QString &name)
{
    if (const QString path = fileIn(data); !path.isEmpty())
        return file(path);
    MazeSource source;
    source.m_name = name;
    // Text is exact, so it wins. But beside a browser's picture stands one line: its address.
    const QString text = data.text();
    if (data.hasImage() && !text.trimmed().contains(u'\n'))
        source.m_picture = qvariant_cast<QImage>(data.imageData());
    else
        source.m_bytes = text.toUtf8();
    if (source.m_picture.isNull() && source.m_bytes.isEmpty())
        source.m_cause = tr("There is no text, picture or file here.");
    return source;
}

QByteArray MazeSource::bytes(QString &cause) const
{
    cause = m_cause;
    if (m_path.isEmpty())
        return m_bytes;
    const QFileInfo info(m_path);
    if (!info.exists())
        cause = tr("There is no such file.");
    else if (info.isDir())
        cause = tr("This is a folder, not a maze file.");
    else if (!info.isFile()) // asked before opening, since opening a pipe may wait for ever
        cause = tr("This is a device or a pipe, not a maze file.");
    QFile file(m_path);
    return cause.isEmpty() ? readAll(file, file.open(Reading), cause) : QByteArray();
}

QByteArray MazeSource::head(qsizetype size) const
{
    QFile file(m_path);
    return QFileInfo(m_path).isFile() && file.open(Reading) ? file.read(size) : m_bytes.left(size);
}

QByteArray MazeSource::readAll(QFile &file, bool opened, QString &cause)
{
    if (!opened) {
        cause = tr("The file could not be opened (%1).").arg(file.errorString());
        return {};
    }
    constexpr qint64 firstRoom = 1 << 16, limit = MZ_MAX_FILE_SIZE;
    QByteArray bytes;
    qint64 size = 0;
    // The room is always more than is expected, so a read that leaves some has met the end.
    for (qint64 room = file.isSequential() ? firstRoom : file.size() + 1; room <= limit + 1 && size <= limit;
         room = std::min(2 * room, limit) + 1) {
        try {
            bytes.reserve(room); // exactly: resizing alone might double it
        } catch (const std::bad_alloc &) {
        }
        if (bytes.capacity() < room) {
            cause = Messages::describe(MAZE_NO_MEMORY);
            return {};
        }
        bytes.resize(room);
        size += std::max<qint64>(file.read(bytes.data() + size, room - size), 0);
        if (file.error() != QFile::NoError) {
            cause = tr("The file could not be read (%1).").arg(file.errorString());
            return {};
        }
        if (size < room) {
            bytes.truncate(size);
            return bytes;
        }
    }
    maze_error error{};
    error.status = MAZE_FILE_TOO_LARGE;
    error.expected = limit;
    cause = Messages::describe(error);
    return {};
}
