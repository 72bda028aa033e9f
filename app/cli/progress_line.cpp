#include "progress_line.h"

#include "windows_console.h"

#ifdef Q_OS_WIN
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

namespace
{
constexpr int StandardError = 2, UnnoticedMs = 200;

void overwriteLine(const QString &text)
{
    const QByteArray bytes = '\r' + text.toUtf8();
    writeUtf8(stderr, bytes.constData(), size_t(bytes.size()));
}
} // namespace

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
        overwriteLine(QString(2 * m_label.size() + 5, u' ') +
                      u'\r'); // a Chinese character is two columns wide
}

void ProgressLine::show(double done)
{
    const int percent = static_cast<int>(done * 100);
    if (percent == m_percent || m_running.elapsed() < UnnoticedMs)
        return;
    m_percent = percent;
    overwriteLine(m_label + QStringLiteral(" %1%").arg(percent, 3));
}
