#include "screens/editor/checker.h"

namespace
{
constexpr int DebounceMs = 60;

struct Ticket {
    const std::atomic<unsigned> *latest;
    unsigned number;

    bool isLatest() const { return *latest == number; }
};
} // namespace

Checker::Checker(QObject *parent) : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(DebounceMs);
    connect(&m_debounce, &QTimer::timeout, this, &Checker::checkSnapshot);
}

Checker::~Checker()
{
    ++m_latest;
    m_worker.waitForDone();
}

void Checker::request(const maze_map &maze)
{
    ++m_latest;
    m_maze = &maze;
    if (mz_is_quick_to_check(&maze)) {
        m_debounce.stop();
        finish(checkMaze(&maze, nullptr));
        return;
    }
    m_debounce.start();
    if (!std::exchange(m_busy, true))
        emit started();
    if (result() && !mz_check_fits(result(), &maze)) {
        m_outcome = {};
        emit resultChanged();
    }
}

Checker::Outcome Checker::checkMaze(const maze_map *maze, const maze_monitor *monitor)
{
    Outcome outcome;
    Handle<mz_check, mz_check_free> check;
    if (maze)
        mz_check_maze(maze, monitor, into(check), &outcome.error);
    else
        outcome.error.status = MAZE_NO_MEMORY;
    outcome.check = std::move(check);
    return outcome;
}

void Checker::checkSnapshot()
{
    const std::shared_ptr<const maze_map> snapshot = Maze(mz_maze_copy(m_maze));
    m_worker.clear();
    m_worker.start([this, snapshot, ticket = Ticket{&m_latest, m_latest}]() mutable {
        const maze_monitor monitor{
            [](void *context, double) { return static_cast<Ticket *>(context)->isLatest(); }, &ticket};
        const auto deliver = [this, ticket, outcome = checkMaze(snapshot.get(), &monitor)] {
            if (ticket.isLatest())
                finish(outcome);
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void Checker::finish(const Outcome &outcome)
{
    m_outcome = outcome;
    m_busy = false;
    emit resultChanged();
}
