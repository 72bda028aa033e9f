#pragma once

#include <maze/format.h>

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

// A file that outlives a crash. It belongs to one running program, which holds its lock; once that program
// is gone, another may claim it. Its first line gives the version, and the rest is the owner's.
class RecoverySlot : public QObject
{
    Q_OBJECT

public:
    struct Kind {
        const char *suffix;
        int version;
    };
    // Runs on another thread, so it must own what it writes. Returns whether it succeeded.
    using Writer = std::function<bool(maze_sink)>;

    // A new slot, which touches the disk only when something is stored.
    explicit RecoverySlot(Kind kind);
    // Finishes writing, and leaves the file for the next start.
    ~RecoverySlot() override;

    // The newest that no running program holds, or null. Those of a newer version are left alone.
    static std::unique_ptr<RecoverySlot> claimAbandoned(Kind kind);

    // A file in a slot's format, which no slot owns. Writing returns the problem, or nothing.
    [[nodiscard]] static QString writeFile(Kind kind, const QString &path, const Writer &writer,
                                           const maze_monitor *monitor = nullptr);
    // Whether the file exists, and is not from a newer version.
    static bool canOffer(Kind kind, const QString &path);
    // Renames a file that cannot be read, so that it is not offered again. Returns its path.
    static QString setAside(const QString &path);

    QString path() const { return m_path; }
    // Atomic, and in the background. It replaces a store that has not begun.
    void store(const Writer &writer);
    // Cancelling ends the wait, and not the store.
    void waitUntilStored(const maze_monitor *monitor = nullptr);
    // Interrupts a store that is under way, and removes the file.
    void clear();

signals:
    void failed(const QString &problem);

private:
    RecoverySlot(Kind kind, const QString &path);
    QString lockAndWrite(const Writer &writer);

    Kind m_kind;
    QString m_path;
    QLockFile m_lock;
    std::atomic<bool> m_clearing{false};
    QThreadPool m_worker;
};
