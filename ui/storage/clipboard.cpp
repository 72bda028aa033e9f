#include "storage/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

void Clipboard::put(const maze_map &maze, const QImage &picture)
{
    QByteArray text;
    auto *data = new QMimeData;
    if (maze_write(&maze, "maze", sinkFor(text), nullptr) == MAZE_OK)
        data->setText(QString::fromUtf8(text));
    if (!picture.isNull())
        data->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(data);
}

MazeSource Clipboard::source()
{
    const QMimeData nothing, *data = QGuiApplication::clipboard()->mimeData();
    return MazeSource::offered(data ? *data : nothing, tr("The clipboard"));
}
