#pragma once

#include "frontend/check.h"
#include "handles/handles.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

// Keeps a check of a changing maze: a small one at once, a large one on a snapshot in another thread.
class Checker : public QObject
{
    Q_OBJECT

public:
    explicit Checker(QObject *parent = nullptr);
    ~Checker() override;

    // Cancels any earlier request. The maze must last until the next call.
    void request(const maze_map &maze);

    bool isBusy() const { return m_busy; }
    // The latest result, which lags while busy but always fits the maze's grid. Null if there is none.
    const mz_check *result() const { return m_outcome.check.get(); }
    // Why the latest check gave no result.
    const maze_error &error() const { return m_outcome.error; }

signals:
    void started();
    void resultChanged();

private:
    struct Outcome {
        std::shared_ptr<const mz_check> check;
        maze_error error{};
    };

    static Outcome checkMaze(const maze_map *maze, const maze_monitor *monitor);
    void checkSnapshot();
    void finish(const Outcome &outcome);

    const maze_map *m_maze = nullptr;
    Outcome m_outcome;
    bool m_busy = false;
    std::atomic<unsigned> m_latest{0};
    QTimer m_debounce; // even a snapshot takes time, so it waits for a pause in the drawing
    QThreadPool m_worker;
};
