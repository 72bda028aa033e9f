#pragma once

#include "frontend/micromouse.h"
#include "handles/handles.h"

#include <QElapsedTimer>
#include <QTimer>

#include <optional>

class ProcessTree;
class QDir;

using Simulator = Handle<mz_simulator, mz_simulator_free>;

// Runs a program that drives a simulator's mouse. It carries their lines and the time, and ends the program
// when the simulator says so. The simulator must outlive it.
class MouseProgram : public QObject
{
    Q_OBJECT

public:
    explicit MouseProgram(mz_simulator *simulator);
    ~MouseProgram() override;

    // The first word is the program. Returns the problem, or nothing.
    [[nodiscard]] QString start(const QStringList &command, const QString &folder);
    bool isRunning() const { return m_processes != nullptr; }
    // Empty unless the run ended by its exit, and that was no crash.
    std::optional<int> exitCode() const;

signals:
    // Every frame while it runs, and once more when it has ended.
    void ticked(bool pictureChanged);

private:
    static QString adviceFor(const QString &name, const QDir &folder);
    void sendReplies();
    void tick();

    mz_simulator *m_simulator;
    std::unique_ptr<ProcessTree> m_processes;
    std::optional<int> m_exitCode;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
};
