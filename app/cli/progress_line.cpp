#include "progress_line.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

namespace
{
constexpr int StandardError = 2, UnnoticedMs = 200;
}

ProgressLine::ProgressLine(QString label) : m_label(std::move(label))
{
    m_running.start();
    const auto report = [](void *line, double done) {
        static_cast<ProgressLine *>(line)->show(done);
        return true;
    };
    if (isatty(StandardError))
        m_monitor = {report, this};
}

ProgressLine::~ProgressLine()
{
    if (m_percent >= 0)
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(m_label.size()) + 5, "");
}

void ProgressLine::show(double done)
{
    const int percent = static_cast<int>(done * 100);
    if (percent == m_percent || m_running.elapsed() < UnnoticedMs)
        return;
    m_percent = percent;
    std::fprintf(stderr, "\r%s %3d%%", qPrintable(m_label), percent);
}
