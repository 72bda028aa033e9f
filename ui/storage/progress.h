#pragma once

#include "handles/handles.h"

extern "C" {
#include "play/records.h"
}

#include <QDateTime>
#include <QObject>

#include <vector>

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
    ~Progress() override;

    // A record belongs to a maze's content.
    static QByteArray keyOf(const maze_map &maze) { return keyOf(mz_maze_hash(&maze)); }
    static QByteArray keyOf(quint64 mazeHash);
    static QByteArray keyOf(QDate dailyMaze);
    static QDate dayOf(const QByteArray &dailyKey);

    Record record(const QByteArray &key);
    int dailyStreak(QDate today = QDate::currentDate());
    void markHelped(const QByteArray &key);
    // Clears the helped mark. Returns whether this is a new best time.
    bool addWin(const QByteArray &key, int stars, qint64 ms, bool helped);

signals:
    // The file is damaged or cannot be written. It comes from the event loop, so a dialog may answer it.
    void problem(const QString &message);

private:
    enum class Found { Sound, Damaged, Untouchable };

    bool add(const mz_record &news);
    void synchronise();
    Found read();
    bool setAside();
    void write();
    void report(const QString &message);

    mz_records m_records{};
    std::vector<mz_record> m_unsaved;
    std::pair<QDateTime, qint64> m_lastSeen; // the file's time and size
    int m_damagedLine = 0;
    QString m_lastProblem;
};
