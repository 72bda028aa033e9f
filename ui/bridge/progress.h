#pragma once

#include "bridge/handles.h"

#include <QObject>

struct Record {
    int stars = 0;       // 0 until the first win
    qint64 bestMs = -1;  // of unhelped wins; -1 if there is none
    bool helped = false; // since the latest win
};

// The player's stars and best times, written atomically as they change.
class Progress : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    // A record belongs to a maze's content.
    static QByteArray keyOf(const maze_map &maze);

    Record record(const QByteArray &key);
    void markHelped(const QByteArray &key);
    // Clears the helped mark. Returns whether this is a new best time.
    bool addWin(const QByteArray &key, int stars, qint64 ms, bool helped);

signals:
    void changed();
    // The file is damaged or cannot be written.
    void problem(const QString &message);
};
