#pragma once

#include <QProcess>

// A process and those that it starts. All are killed when this is destroyed, and also if our own process ends
// first, however it ends.
class ProcessTree
{
public:
    ProcessTree() = default;
    Q_DISABLE_COPY_MOVE(ProcessTree)
    ~ProcessTree();

    // Connect to it and set its program before start().
    QProcess &root() { return m_root; }
    // Returns the cause of a failure, or nothing.
    QString start();

private:
    QProcess m_root;
#ifdef Q_OS_WIN
    void *m_job = nullptr;
#else
    QProcess m_guard;
    qint64 m_group = 0;
#endif
};
