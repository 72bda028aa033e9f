#pragma once

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

// The files of this computer that are being dragged.
inline QStringList filesIn(const QDropEvent &event)
{
    QStringList paths;
    const QList<QUrl> urls = event.mimeData()->urls();
    for (const QUrl &url : urls)
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

// Accepts a drag or a drop that has any. Always as a copy, since a file manager may delete what was moved.
inline void acceptFiles(QDropEvent &event)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!filesIn(event).isEmpty());
}

// Hands over a drop's paths later, so that the program that was dragged from does not wait for a message.
template <typename Take>
void takeFiles(QDropEvent &event, QObject *receiver, Take take)
{
    acceptFiles(event);
    QTimer::singleShot(0, receiver, [take, paths = filesIn(event)] { take(paths); });
}
