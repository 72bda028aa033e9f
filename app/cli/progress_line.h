#pragma once

#include <maze/status.h>

#include <QElapsedTimer>
#include <QString>

// A percentage on standard error, if that is a terminal and the work takes long enough to notice.
class ProgressLine
{
public:
    explicit ProgressLine(QString label);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    const maze_monitor *monitor() const { return &m_monitor; }

private:
    void show(double done);

    QString m_label;
    maze_monitor m_monitor{};
    QElapsedTimer m_running;
    int m_percent = -1;
};
