#include "process/mouse_program.h"

#include "process/process_tree.h"

#include <QDir>

namespace
{
// A long gap between ticks was ours, or the computer's, and is not held against the program.
constexpr int tickMs = 16, longestTickMs = 250;
} // namespace

MouseProgram::MouseProgram(mz_simulator *simulator) : m_simulator(simulator)
{
    connect(&m_clock, &QTimer::timeout, this, &MouseProgram::tick);
}

MouseProgram::~MouseProgram() = default;

QString MouseProgram::start(const QStringList &command, const QString &folder)
{
    if (!QDir(folder).exists())
        return tr("There is no folder \"%1\".").arg(folder);
    auto processes = std::make_unique<ProcessTree>();
    QProcess *process = &processes->root();
    // Windows would look for ./mouse in our folder and not in the program's.
    const QString name = QDir::fromNativeSeparators(command.value(0));
    process->setProgram(name.contains(u'/') ? QDir(folder).absoluteFilePath(name) : name);
    process->setArguments(command.mid(1));
    process->setWorkingDirectory(folder);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const char *value = nullptr;
    for (size_t i = 0; const char *variable = mz_simulator_variable(m_simulator, i, &value); i++)
        environment.insert(variable, value);
    process->setProcessEnvironment(environment);

    connect(process, &QProcess::readyReadStandardOutput, this, [this, process] {
        const QByteArray bytes = process->readAllStandardOutput();
        mz_simulator_read_output(m_simulator, bytes.constData(), size_t(bytes.size()));
        sendReplies();
    });
    connect(process, &QProcess::readyReadStandardError, this, [this, process] {
        const QByteArray bytes = process->readAllStandardError();
        mz_simulator_read_log(m_simulator, bytes.constData(), size_t(bytes.size()));
    });
    connect(process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        if (status == QProcess::NormalExit)
            m_exitCode = code;
        mz_simulator_program_exited(m_simulator);
    });
    if (const QString cause = processes->start(); !cause.isEmpty())
        return (tr("The program \"%1\" could not be started (%2).").arg(command.value(0), cause) + u' ' +
                adviceFor(name, folder))
            .trimmed();
    m_processes = std::move(processes);
    m_sinceTick.start();
    m_clock.start(tickMs);
    return {};
}

// For the two mistakes that beginners make with a file in the folder.
QString MouseProgram::adviceFor(const QString &name, const QDir &folder)
{
    const QFileInfo file(folder, name);
    if (file.isFile() && !file.isExecutable())
        return tr("A script needs its language first, as in python3 mouse.py, and C must be built.");
    return file.isFile() && !name.contains(u'/') ? tr("To run the one in the folder, write ./%1").arg(name)
                                                 : QString();
}

// Whether a program that is being ended gets to exit first is a matter of luck.
std::optional<int> MouseProgram::exitCode() const
{
    return mz_simulator_status_of(m_simulator).ending == MZ_ENDED_BY_EXIT ? m_exitCode : std::nullopt;
}

void MouseProgram::sendReplies()
{
    QProcess &process = m_processes->root();
    size_t size = 0;
    const char *replies = mz_simulator_take_replies(m_simulator, size_t(process.bytesToWrite()), &size);
    if (size > 0 && process.state() == QProcess::Running)
        process.write(replies, qint64(size));
}

void MouseProgram::tick()
{
    const bool changed =
        mz_simulator_pass_time(m_simulator, std::min<qint64>(m_sinceTick.restart(), longestTickMs));
    sendReplies();
    if (mz_simulator_status_of(m_simulator).ending != MZ_NOT_ENDED) {
        m_clock.stop();
        m_processes.reset();
    }
    emit ticked(changed);
}
