// Failing disks, for this process and the programs that it starts. Unix only.
#pragma once

#include <QDir>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

// No file can grow past a few bytes while this lives.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes = 20)
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit little{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &little);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

// No file can be made in the folder while this lives, though those in it stay writable.
// Permissions do not bind root, so root acts as another user meanwhile.
class ReadOnlyFolder
{
public:
    explicit ReadOnlyFolder(const QString &path) : m_path(path)
    {
        const QFileInfoList files = QDir(path).entryInfoList(QDir::Files);
        for (const QFileInfo &file : files)
            chmod(QFile::encodeName(file.filePath()).constData(), 0666);
        chmod(QFile::encodeName(path).constData(), 0555);
        if (m_user == 0 && seteuid(nobody) != 0)
            qFatal("Cannot act as another user");
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)
    ~ReadOnlyFolder()
    {
        if (seteuid(m_user) != 0)
            qFatal("Cannot act as the first user again");
        chmod(QFile::encodeName(m_path).constData(), 0700);
    }

    // For a child process: Qt refuses to start with two different users.
    static void settleUser()
    {
        if (const uid_t user = geteuid(); setreuid(user, user) != 0)
            _exit(1);
    }

private:
    static constexpr uid_t nobody = 65534;

    QString m_path;
    uid_t m_user = geteuid();
};
