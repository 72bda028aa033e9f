#include "storage/settings.h"

#include "storage/brief_lock.h"

#include <QDir>
#include <QStandardPaths>

namespace
{
constexpr int settingsVersion = 1;

QString place(const QString &underHome, QStandardPaths::StandardLocation usual, const QString &underUsual)
{
    const QString home = qEnvironmentVariable("MOUSEMAZE_HOME");
    return QDir::cleanPath(home.isEmpty() ? QDir(QStandardPaths::writableLocation(usual)).filePath(underUsual)
                                          : QDir(home).absoluteFilePath(underHome));
}
} // namespace

QString Places::settingsFile()
{
    return place("settings.ini", QStandardPaths::GenericConfigLocation, "mousemaze/settings.ini");
}

QString Places::dataFolder()
{
    return place(".", QStandardPaths::GenericDataLocation, "mousemaze");
}

QString Places::mazesFolder()
{
    return place("mazes", QStandardPaths::DocumentsLocation, "Mouse Maze");
}

Settings::Settings() : Settings(Places::settingsFile()) {}

Settings::Settings(const QString &path) : QSettings(path, IniFormat)
{
    // Removes a lock left by a killed program, because QSettings would freeze on it.
    if (BriefLock lock(fileName()); QFile::exists(lock.fileName()))
        lock.take();
}

// The version is added last, and never to an empty file, so that merely reading settings creates no file.
Settings::~Settings()
{
    while (!group().isEmpty())
        endGroup();
    if (!contains("version") && !allKeys().isEmpty())
        setValue("version", settingsVersion);
}
