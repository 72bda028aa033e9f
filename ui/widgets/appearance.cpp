#include "widgets/appearance.h"

#include "render/app_icon.h"
#include "storage/preferences.h"
#include "widgets/dialog_key_filter.h"
#include "widgets/themed_style.h"

#include <QApplication>
#include <QPixmapCache>
#include <QStyleHints>
#include <QTimer>
#include <QToolTip>

#include <csignal>

namespace
{
bool desktopIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // An empty palette brings back the platform's. Nothing is painted before ours replaces it.
    QApplication::setPalette(QPalette());
    const QPalette platform = QApplication::palette();
    return platform.color(QPalette::Window).lightness() < platform.color(QPalette::WindowText).lightness();
}

void showTheme(ThemeChoice choice)
{
    if (choice == ThemeChoice::System)
        choice = desktopIsDark() ? ThemeChoice::Night : ThemeChoice::Garden;
    Theme::choose(choice);
    // This repaints every widget, and cached pictures then see that they are stale.
    QApplication::setPalette(Theme::current().palette());
    QToolTip::setPalette(Theme::current().palette());
}

// Follows the desktop's light or dark theme. It exists only while the choice is System.
class DesktopFollower : public QObject
{
public:
    DesktopFollower() : QObject(qApp)
    {
        m_update.setSingleShot(true);
        connect(&m_update, &QTimer::timeout, this, [] { showTheme(ThemeChoice::System); });
        qApp->installEventFilter(this);
    }

protected:
    // Every widget gets this event, so a timer folds them into one change of theme.
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::ThemeChange)
            m_update.start();
        return false;
    }

private:
    QTimer m_update;
};
} // namespace

#ifdef __MINGW32__
// MinGW frees a thread's own variables before it destroys them. Qt keeps one for compiled regular
// expressions, so a thread that has listed a folder crashes as it ends. Qt reads this at its first
// expression.
[[maybe_unused]] static const bool expressionsAreInterpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

void setUpApplication()
{
#ifdef SIGXFSZ
    // A limit on file size must fail the save, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QApplication::setOrganizationName("mousemaze");
    QApplication::setApplicationName("mousemaze");
    QApplication::setApplicationVersion(MOUSEMAZE_VERSION);
    QApplication::setDesktopFileName(MOUSEMAZE_ID);
    Preferences::load();
    applyLanguage(Preferences::current().language);
    QApplication::setApplicationDisplayName(QApplication::translate("MainWindow", "Mouse Maze"));
    QApplication::setWindowIcon(appIcon());
    QApplication::setStyle(new ThemedStyle);
    // Only Qt's own controls use this cache, and Qt 6.4 keeps the name of every picture that it has held.
    QPixmapCache::setCacheLimit(0);
    applyTheme(Preferences::current().theme);
    installDialogKeyFilter();
}

void applyTheme(ThemeChoice choice)
{
    static QPointer<DesktopFollower> follower;
    delete follower;
    if (choice == ThemeChoice::System)
        follower = new DesktopFollower;
    showTheme(choice);
}
