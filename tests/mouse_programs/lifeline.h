#pragma once

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// The FIFO of `unruly child`. It tells whether that program or its child is alive, even if neither is reaped.
class Lifeline
{
public:
    Lifeline()
    {
        mkfifo(qPrintable(path()), S_IRUSR | S_IWUSR);
        m_end = open(qPrintable(path()), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    }
    Q_DISABLE_COPY_MOVE(Lifeline)
    ~Lifeline() { close(m_end); }

    QString path() const { return m_folder.filePath("lifeline"); }
    // With no writer, a read gives 0. With a silent one, it fails.
    bool isHeld() const
    {
        char byte = 0;
        return read(m_end, &byte, 1) != 0;
    }

private:
    QTemporaryDir m_folder;
    int m_end;
};
#endif
