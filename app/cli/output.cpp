#include "output.h"

#include "windows_console.h"

#include "storage/maze_files.h"

#include <QBuffer>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace
{

bool writeOut(void * /*context*/, const void *bytes, size_t size)
{
    return writeUtf8(stdout, bytes, size);
}

[[noreturn]] void failOutput()
{
    const QString cause = QString::fromLocal8Bit(std::strerror(errno));
    throw Failure{Cli::tr("The output could not be written (%1).").arg(cause)};
}

} // namespace

void prepareOutput()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void finishOutput()
{
    if (std::fflush(stdout) != 0)
        failOutput();
}

void print(const QByteArray &bytes)
{
    if (!writeOut(nullptr, bytes.constData(), size_t(bytes.size())))
        failOutput();
}

void printLine(const QString &line)
{
    print(line.toUtf8() + '\n');
}

void tell(const QString &message)
{
    const QByteArray line = QByteArray(program) + ": " + message.toUtf8() + '\n';
    writeUtf8(stderr, line.constData(), size_t(line.size()));
}

void writeOutput(const QString &path, const AtomicFile::Writer &writer)
{
    const bool toFile = !path.isEmpty() && path != "-";
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (const QString problem = toFile ? AtomicFile::write(path, writer) : writer(buffer); !problem.isEmpty())
        throw Failure{problem};
    print(buffer.data());
}

void writeMaze(const maze_map &maze, const QString &path, const QByteArray &format,
               const MazeReport::Origin &origin)
{
    if (!path.isEmpty() && path != "-") {
        if (const QString problem = MazeFiles::save(maze, path, format, nullptr, origin); !problem.isEmpty())
            throw Failure{problem};
        return;
    }
    maze_error error;
    const maze_status status = MazeFiles::write(maze, format, {writeOut, nullptr}, nullptr, origin, error);
    if (status == MAZE_WRITE_FAILED)
        failOutput();
    require(status, error);
}

void note(const QString &sentence)
{
    tell(Cli::tr("note: %1").arg(sentence));
}
