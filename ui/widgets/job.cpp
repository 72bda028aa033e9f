#include "widgets/job.h"

#include "handles/progress.h"
#include "widgets/labels.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>
#include <QTimer>

namespace
{
constexpr int DialogDelayMs = 150, PollMs = 20, ProgressSteps = 1000;

struct JobState {
    std::atomic<int> stepsDone{0};
    std::atomic<bool> cancelled{false};
};

bool reportProgress(void *context, double done)
{
    auto *state = static_cast<JobState *>(context);
    state->stepsDone = static_cast<int>(done * ProgressSteps);
    return !state->cancelled;
}

// Cancel, Esc and closing only ask the work to stop. The dialog stays until it has, so that nothing can touch
// what the work uses.
class JobDialog : public QProgressDialog
{
public:
    JobDialog(QWidget *parent, const QString &label) : QProgressDialog(parent)
    {
        auto *text = new QLabel(oneLine(label));
        text->setTextFormat(Qt::PlainText);
        text->setWordWrap(true);
        setLabel(text);
        setRange(0, ProgressSteps + 1);
        setWindowModality(Qt::ApplicationModal);
        disconnect(this, SIGNAL(canceled()), this, SLOT(cancel()));
    }

    void reject() override { emit canceled(); }

protected:
    void closeEvent(QCloseEvent *event) override
    {
        event->ignore();
        reject();
    }
};

// This is not Qt's global pool, on which the window's thread waits when it converts a picture.
QThreadPool &backgroundPool()
{
    constexpr int mostThreads = 8; // cancelled work that is still running must not hold up new work
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool(qApp);
        created->setMaxThreadCount(mostThreads);
        // The work may be using fonts, so it must end before the application does.
        qAddPostRoutine([] { backgroundPool().waitForDone(); });
        return created;
    }();
    return *pool;
}
} // namespace

bool runJob(QWidget *parent, const QString &label, const std::function<void(const maze_monitor *)> &work)
{
    JobState state;
    const maze_monitor monitor{reportProgress, &state};
    const std::unique_ptr<QThread> thread(QThread::create([&] { work(&monitor); }));
    thread->start();
    if (thread->wait(DialogDelayMs))
        return true;

    JobDialog dialog(parent, label);
    dialog.show();
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        state.cancelled = true;
        dialog.setLabelText(QCoreApplication::translate("Job", "Stopping…"));
    });
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        dialog.setValue(state.stepsDone);
        if (thread->isFinished())
            loop.quit();
    });
    poll.start(PollMs);
    loop.exec();
    // The loop ends early if the application is exiting.
    state.cancelled = state.cancelled || !thread->isFinished();
    thread->wait();
    return !state.cancelled;
}

bool runDetachableJob(QWidget *parent, const QString &label,
                      const std::function<void(const maze_monitor *)> &work)
{
    const auto state = std::make_shared<JobState>();
    const auto finished = std::make_shared<QSemaphore>();
    backgroundPool().start([work, state, finished] {
        const maze_monitor monitor{reportProgress, state.get()};
        work(&monitor);
        finished->release();
    });
    return runJob(parent, label, [&](const maze_monitor *monitor) {
        while (!state->cancelled && !finished->tryAcquire(1, PollMs))
            state->cancelled = !keepGoing(monitor, double(state->stepsDone) / ProgressSteps);
    });
}

void BackgroundJob::start(const Work &work)
{
    cancel();
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    backgroundPool().start([work, cancelled = m_cancelled] {
        const auto mayGoOn = [](void *flag, double) { return !*static_cast<std::atomic<bool> *>(flag); };
        const maze_monitor monitor{mayGoOn, cancelled.get()};
        QMetaObject::invokeMethod(&backgroundPool(), [cancelled, deliver = work(&monitor)] {
            if (!*cancelled)
                deliver();
        });
    });
}

void BackgroundJob::cancel()
{
    if (m_cancelled)
        *m_cancelled = true;
}
