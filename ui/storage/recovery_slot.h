#pragma once

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

class QIODevice;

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
    using Writer = std::function<bool(QIODevice &)>;

    // A new slot, which touches the disk only when something is stored.
    explicit RecoverySlot(Kind kind);
    // Finishes writing, and leaves the file for the next start.
    ~RecoverySlot() override;

    // The newest that no running program holds, or null. Those of a newer version are left alone.
    static std::unique_ptr<RecoverySlot> claimAbandoned(Kind kind);

    QString path() const { return m_path; }
    // Atomic, and in the background. It overtakes a store that has not begun.
    void store(const Writer &writer);
    void clear();
    // Keeps a file that cannot be read, under a name that is not offered again. Returns its path.
    QString setAside();

signals:
    void failed(const QString &cause);

private:
    RecoverySlot(Kind kind, const QString &path);
    void write(const Writer &writer);

    Kind m_kind;
    QString m_path;
    QLockFile m_lock;
    QThreadPool m_worker;
};
