#pragma once

#include <QTemporaryDir>

// Sends settings, progress and the user's mazes to a fresh folder for as long as it lives.
// Programs that a test starts inherit it.
class Sandbox
{
public:
    Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)
    // Fails the test if it still awaits a dialog.
    ~Sandbox();

    // The name of each of the application's timers that is waiting to answer one.
    static constexpr char awaitedDialog[] = "awaitedDialog";

    QString path(const QString &name) const { return m_folder.filePath(name); }
    // Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};
