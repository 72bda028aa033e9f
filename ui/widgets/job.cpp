#include "widgets/job.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <atomic>
#include <memory>

namespace
{
constexpr int UnnoticedMs = 150, PollMs = 40, Steps = 1000;

struct Shared {
    std::atomic<int> done{0};
    std::atomic<bool> cancelled{false};
};

bool report(void *context, double done)
{
    auto *shared = static_cast<Shared *>(context);
    shared->done = static_cast<int>(done * Steps);
    return !shared->cancelled;
}
} // namespace

bool runJob(QWidget *parent, const QString &label, const std::function<void(const maze_monitor *)> &work)
{
    Shared shared;
    const maze_monitor monitor{report, &shared};
    const std::unique_ptr<QThread> thread(QThread::create([&] { work(&monitor); }));
    thread->start();
    if (thread->wait(UnnoticedMs))
        return true;

    QProgressDialog dialog(parent);
    auto *text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setRange(0, Steps + 1);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();

    // The dialog stays up until the work has really stopped, so nothing can touch what it uses.
    QEventLoop loop;
    QTimer poll;
    QObject::disconnect(&dialog, SIGNAL(canceled()), &dialog, SLOT(cancel()));
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] { shared.cancelled = true; });
    QObject::connect(&dialog, &QDialog::rejected, &loop, [&] {
        shared.cancelled = true;
        loop.quit();
    });
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        dialog.setValue(shared.done);
        if (thread->isFinished())
            loop.quit();
    });
    poll.start(PollMs);
    loop.exec();
    shared.cancelled = shared.cancelled || !thread->isFinished();
    thread->wait();
    return !shared.cancelled;
}
