#pragma once

#include "storage/match.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

class Progress;

// What outlasts a match: its record, its ghost, and the run so far for Continue.
class MatchKeeper : public QObject
{
    Q_OBJECT

public:
    explicit MatchKeeper(Progress &progress, QObject *parent = nullptr);

    // Brings in the helped mark, the best time, the streak and the ghost.
    void begin(Match &match);
    void noteHelp(const Match &match);
    // Returns whether it was a new best time.
    bool finish(Match &match);

    // Written in the background. A newer call overtakes one that is still waiting.
    void saveRun(const Match &match);
    void forgetRun(const Match &match);
    void waitUntilSaved() { m_writer.waitForDone(); }

    static bool hasRun();
    // Fills in a match that is prepared and paused. Returns the problem, and then sets the files aside.
    [[nodiscard]] static QString loadRun(Match &match, const maze_monitor *monitor);

signals:
    void problem(const QString &message);

private:
    void inBackground(const std::function<QString()> &work);

    Progress &m_progress;
    bool m_mazeSaved = false;
    std::atomic<int> m_latestRun{0};
    std::atomic<bool> m_complained{false};
    QThreadPool m_writer;
};
