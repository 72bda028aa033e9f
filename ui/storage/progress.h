#pragma once

#include "frontend/records.h"

#include <QDateTime>
#include <QMap>
#include <QObject>

#include <vector>

// The player's stars and best times, written atomically as they change.
class Progress : public QObject
{
    Q_OBJECT

public:
    explicit Progress(QObject *parent = nullptr);
    ~Progress() override;

    // From now on these are the records of the player with that folder.
    void moveTo(const QString &folder);

    mz_record record(const char *key);
    void add(const mz_record &update);

signals:
    // The file is damaged or cannot be written. It comes from the event loop, so a dialog may answer it.
    void problem(const QString &message);

private:
    enum class Found { Sound, Damaged, Untouchable };

    QString filePath() const;
    QString shownPath() const;
    std::pair<QDateTime, qint64> fileStamp() const;
    void synchronise();
    Found read();
    bool setAside();
    void write();
    void report(const QString &message);

    QString m_folder;
    mz_records m_records{};
    std::vector<mz_record> m_unsaved;
    QMap<QString, std::vector<mz_record>> m_unsavedElsewhere; // by folder
    std::pair<QDateTime, qint64> m_lastSeen;                  // the file's time and size
    int m_damagedLine = 0;
    QString m_lastProblem;
};
