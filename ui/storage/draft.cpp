#include "storage/draft.h"

#include "storage/settings.h"

#include <QDateTime>
#include <QFileInfo>

namespace
{
constexpr qint64 longestLine = 1 << 17;

QByteArray fieldLine(const QByteArray &name, const QString &value)
{
    return name + '=' + value.toUtf8().toPercentEncoding("/") + '\n';
}

QString readField(QFile &file, const QByteArray &name)
{
    const QByteArray line = file.readLine(longestLine).trimmed();
    return line.startsWith(name + '=')
               ? QString::fromUtf8(QByteArray::fromPercentEncoding(line.mid(name.size() + 1)))
               : QString();
}

bool writeWithFields(const SeenFile &original, const QByteArray &text, maze_sink sink)
{
    const QByteArray bytes = fieldLine("file", original.path) + fieldLine("seen", original.stamp) + text;
    return sink.write(sink.context, bytes.constData(), size_t(bytes.size()));
}

bool writeDraft(const maze_map &maze, const SeenFile &original, maze_sink sink)
{
    return writeWithFields(original, {}, sink) && maze_write(&maze, "maze", sink, nullptr) == MAZE_OK;
}
} // namespace

SeenFile SeenFile::at(const QString &path)
{
    return of(QFileInfo(path));
}

SeenFile SeenFile::of(const QFileInfo &file)
{
    return {file.absoluteFilePath(),
            file.exists()
                ? QStringLiteral("%1-%2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size())
                : QString()};
}

bool SeenFile::hasChanged() const
{
    const QString now = at(path).stamp;
    return !now.isEmpty() && now != stamp;
}

RecoverySlot::Writer Draft::writer(Maze snapshot, const SeenFile &original)
{
    return [original, maze = std::shared_ptr<maze_map>(std::move(snapshot))](maze_sink sink) {
        return writeDraft(*maze, original, sink);
    };
}

RecoverySlot::Writer Draft::writer(const QByteArray &text, const SeenFile &original)
{
    return [text, original](maze_sink sink) { return writeWithFields(original, text, sink); };
}

QString Draft::discardedPath()
{
    return Places::dataFolder() + "/discarded.maze";
}

bool Draft::hasDiscarded()
{
    return RecoverySlot::canOffer(kind, discardedPath());
}

QString Draft::writeDiscarded(const maze_map &maze, const SeenFile &original, const maze_monitor *monitor)
{
    return RecoverySlot::writeFile(
        kind, discardedPath(), [&](maze_sink sink) { return writeDraft(maze, original, sink); }, monitor);
}

// To the .maze reader, the lines above the maze are a comment.
Draft Draft::read(const QString &path)
{
    Draft draft{MazeFiles::load(path), {}};
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        file.readLine(longestLine);
        draft.original.path = readField(file, "file");
        draft.original.stamp = readField(file, "seen");
    }
    return draft;
}
