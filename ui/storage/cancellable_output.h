#pragma once

#include "handles/progress.h"

#include <QIODevice>

// Passes bytes on until the work is cancelled, which stops whatever is writing them.
class CancellableOutput : public QIODevice
{
public:
    CancellableOutput(QIODevice &output, const maze_monitor *monitor) : m_output(output), m_monitor(monitor)
    {
        QIODevice::open(WriteOnly);
    }
    bool isCancelled() const { return !keepGoing(m_monitor, 1); }

protected:
    qint64 readData(char *, qint64) override { return -1; }
    qint64 writeData(const char *bytes, qint64 size) override
    {
        return isCancelled() ? -1 : m_output.write(bytes, size);
    }

private:
    QIODevice &m_output;
    const maze_monitor *m_monitor;
};
