#pragma once

#include <maze/status.h>

#include <QtGlobal>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

class QString;
class QWidget;

// Runs work on another thread and waits for it. If that takes more than a moment, the window stays alive
// behind a progress bar with Cancel. Returns false if the player cancelled.
bool runJob(QWidget *parent, const QString &label, const std::function<void(const maze_monitor *)> &work);

// The same, for work that cannot be interrupted or is slow to stop. Cancel returns at once and leaves the
// work to end unseen, so it must own all that it uses. The application waits for it before quitting.
bool runDetachableJob(QWidget *parent, const QString &label,
                      const std::function<void(const maze_monitor *)> &work);

// The result of a detachable job, or nothing if the player cancelled. The work may take a monitor.
template <typename Work>
auto computeInJob(QWidget *parent, const QString &label, Work work)
{
    if constexpr (std::is_invocable_v<Work>) {
        return computeInJob(parent, label, [work](const maze_monitor *) mutable { return work(); });
    } else {
        using Result = std::optional<std::invoke_result_t<Work, const maze_monitor *>>;
        const auto result = std::make_shared<Result>();
        const bool finished = runDetachableJob(
            parent, label, [result, work](const maze_monitor *monitor) mutable { *result = work(monitor); });
        return finished ? std::move(*result) : Result();
    }
}

// Work on another thread that nobody waits for, such as a preview. It must own all that it uses.
class BackgroundJob
{
public:
    // What the work returns is called on the window's thread, unless the job has been cancelled by then.
    using Work = std::function<std::function<void()>(const maze_monitor *)>;

    BackgroundJob() = default;
    Q_DISABLE_COPY_MOVE(BackgroundJob)
    ~BackgroundJob() { cancel(); }

    // Cancels the work before it.
    void start(const Work &work);
    void cancel();

private:
    std::shared_ptr<std::atomic<bool>> m_cancelled;
};
