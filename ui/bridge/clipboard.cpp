#include "bridge/clipboard.h"

#include "bridge/messages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

void Clipboard::put(const maze_map &maze, const QImage &picture)
{
    QByteArray text;
    const auto append = [](void *context, const void *bytes, size_t size) {
        static_cast<QByteArray *>(context)->append(static_cast<const char *>(bytes),
                                                   static_cast<qsizetype>(size));
        return true;
    };
    auto *data = new QMimeData;
    if (maze_write(&maze, "maze", {append, &text}, nullptr) == MAZE_OK)
        data->setText(QString::fromUtf8(text));
    if (!picture.isNull())
        data->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(data);
}

LoadedMaze Clipboard::take()
{
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    LoadedMaze loaded;
    maze_error error{};
    if (maze_read(text.constData(), static_cast<size_t>(text.size()), nullptr, into(loaded.maze), &error) !=
        MAZE_OK)
        loaded.problem = Messages::describe(error, tr("The clipboard"));
    return loaded;
}
