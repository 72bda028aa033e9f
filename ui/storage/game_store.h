#pragma once

#include "frontend/store.h"
#include "storage/brief_lock.h"

#include <QThreadPool>

#include <atomic>
#include <memory>

class Progress;

// The core's store, on disk: files in the current player's folder, changed in the background, and records in
// the progress file.
class GameStore : public QObject
{
    Q_OBJECT
public:
    explicit GameStore(Progress &progress, QObject *parent = nullptr);
    ~GameStore() override;

    const mz_store *forCore() const { return &m_store; }
    static QString pathOf(const QString &name);
    void waitUntilSaved() { m_writer.waitForDone(); }
    // After a change of player: the next one's folder may be sound.
    void forgetFailures();

signals:
    // Only the first failure to write is reported.
    void problem(const QString &message);

private:
    bool read(const QString &path, maze_sink sink);
    QStringList list(const QString &folder, const QString &suffix);
    // `work` returns the problem, if any.
    void write(const QString &path, std::atomic<bool> &failed, const std::function<QString()> &work);
    void hold(const char *name);

    Progress &m_progress;
    mz_store m_store{};
    QString m_heldPath;
    std::unique_ptr<BriefLock> m_held;
    std::atomic<bool> m_mazeFailed{false}, m_writeFailed{false}, m_complained{false};
    QThreadPool m_writer;
};
