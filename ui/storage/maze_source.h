#pragma once

#include <QCoreApplication>
#include <QImage>

class QFile;
class QMimeData;

// Where a maze is to be read from. No more is ever taken in than the largest file may hold.
class MazeSource
{
    Q_DECLARE_TR_FUNCTIONS(MazeSource)

public:
    // Not touched until bytes() is called. Devices and pipes are refused, so it never waits. The path may
    // be one that levelPath() gave.
    static MazeSource file(const QString &path);
    // A file, a pipe, or "-" for standard input. The last two are read to their end at once.
    static MazeSource argument(const QString &word);
    // What was dropped or copied: a file, or else text or a picture.
    static MazeSource offered(const QMimeData &data, const QString &name);
    static MazeSource pixels(const QImage &picture);
    static bool isOffered(const QMimeData &data);

    // The same source, for one level of a pack, from 1.
    MazeSource withLevel(int level) const;
    // Stands for a level wherever a maze's path is kept, as in a saved run: "gift.mazepack#3".
    static QString levelPath(const QString &packPath, int level);

    // 0 unless one was picked.
    int level() const { return m_level; }
    // What a message calls it.
    const QString &name() const { return m_name; }
    // Empty unless it is a file.
    const QString &path() const { return m_path; }
    // Null unless it came as pixels.
    const QImage &picture() const { return m_picture; }
    // `cause` is empty unless it fails.
    QByteArray bytes(QString &cause) const;
    // No more than its first bytes. Empty if it cannot be read.
    QByteArray head(qsizetype size) const;

private:
    static QByteArray readAll(QFile &file, bool opened, QString &cause);

    QString m_name, m_path, m_cause;
    QByteArray m_bytes;
    QImage m_picture;
    int m_level = 0;
};
