#include "process/process_tree.h"

#ifndef Q_OS_WIN
#include <csignal>
#include <unistd.h>

// The root leads a new process group. We cannot kill that once we are dead, so a guard stands by: it reads
// the group's number, and kills the group when our end of its pipe closes. It is told nothing else.
QString ProcessTree::start()
{
    for (QProcess *process : {&m_guard, &m_root})
        process->setChildProcessModifier([] { setsid(); });
    m_guard.start("/bin/sh", {"-c", "read group || exit; read end; kill -s KILL -- -$group"});
    if (!m_guard.waitForStarted())
        return m_guard.errorString();
    m_root.start();
    if (!m_root.waitForStarted())
        return m_root.errorString();
    m_group = m_root.processId();
    m_guard.write(QByteArray::number(m_group) + '\n');
    m_guard.waitForBytesWritten();
    return {};
}

ProcessTree::~ProcessTree()
{
    m_root.disconnect();
    if (m_group > 0)
        kill(pid_t(-m_group), SIGKILL);
    for (QProcess *process : {&m_guard, &m_root}) {
        process->kill();
        process->waitForFinished();
    }
}
#endif
