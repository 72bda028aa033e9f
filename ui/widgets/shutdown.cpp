#include "widgets/shutdown.h"

#include <QGuiApplication>
#include <QSessionManager>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace
{
// A signal handler can do almost nothing safely, so it passes the signal to the event loop through a pipe.
int signalPipe[2];

void forwardSignal(int number)
{
    const int savedErrno = errno;
    const auto byte = static_cast<unsigned char>(number);
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &byte, 1);
    errno = savedErrno;
}

void catchSignal(int number)
{
    struct sigaction action = {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) // as under nohup
        return;
    action.sa_handler = forwardSignal;
    // A second Ctrl+C ends the program at once, in case it has hung.
    action.sa_flags = static_cast<int>(number == SIGINT ? SA_RESTART | SA_RESETHAND : SA_RESTART);
    sigaction(number, &action, nullptr);
}

void saveOnSignals(QObject *context, const std::function<void()> &save)
{
    if (pipe(signalPipe) != 0)
        return;
    for (const int end : signalPipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [save] {
        unsigned char number = 0;
        if (read(signalPipe[0], &number, 1) != 1)
            return;
        save();
        // Quitting in the usual way would ask about unsaved changes, and nobody is there to answer.
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        catchSignal(number);
}
} // namespace
#endif

void saveOnShutdown(QObject *context, const std::function<void()> &save)
{
#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, context, save, Qt::DirectConnection);
#endif
#ifdef Q_OS_UNIX
    saveOnSignals(context, save);
#endif
}
