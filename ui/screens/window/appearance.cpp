#include "screens/window/appearance.h"

#include "bridge/preferences.h"
#include "paint/app_icon.h"

#include <QApplication>

#include <csignal>

void setUpApplication()
{
#ifdef SIGXFSZ
    // A limit on file size must fail the save, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QApplication::setOrganizationName("mousemaze");
    QApplication::setApplicationName("mousemaze");
    QApplication::setApplicationVersion(MOUSEMAZE_VERSION);
    Preferences::load();
    applyLanguage(Preferences::current().language);
    QApplication::setApplicationDisplayName(QApplication::translate("MainWindow", "Mouse Maze"));
    QApplication::setWindowIcon(appIcon());
    // The native styles ignore a palette, and the game's colours must reach every dialog.
    QApplication::setStyle("Fusion");
    applyTheme(Preferences::current().theme);
}

void applyTheme(ThemeChoice choice)
{
    Theme::choose(choice);
    QApplication::setPalette(Theme::current().palette());
}
