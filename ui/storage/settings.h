#pragma once

#include <QSettings>

// Where the user's things live: the platform's usual places, or all under MOUSEMAZE_HOME if that is set.
namespace Places
{
QString settingsFile();
QString dataFolder();
QString mazesFolder();
} // namespace Places

// The settings file, with its version stamped. Make one where it is needed; it writes when it goes.
class Settings : public QSettings
{
    Q_OBJECT

public:
    Settings();
    ~Settings() override;

protected:
    explicit Settings(const QString &path);
};
