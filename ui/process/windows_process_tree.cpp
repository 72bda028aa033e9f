#include "process/process_tree.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

// Windows kills a job's processes when its last handle closes, and closes ours when we end.
QString ProcessTree::start()
{
    m_job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    m_root.start();
    if (!m_root.waitForStarted())
        return m_root.errorString();
    if (HANDLE root = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(m_root.processId()))) {
        AssignProcessToJobObject(m_job, root);
        CloseHandle(root);
    }
    return {};
}

ProcessTree::~ProcessTree()
{
    m_root.disconnect();
    if (m_job)
        CloseHandle(m_job);
    m_root.kill();
    m_root.waitForFinished();
}
#endif
