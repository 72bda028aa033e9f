#pragma once

#include "frontend/records.h"

#include <QDateTime>
#include <QObject>

#include <vector>

// The player's stars and best times, written atomically as they change.
class Progress : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Progress() override;

    mz_record record(const char *key);
    void add(const mz_record &update);

signals:
    // The file is damaged or cannot be written. It comes from the event loop, so a dialog may answer it.
    void problem(const QString &message);

private:
    enum class Found { Sound, Damaged, Untouchable };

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
