#pragma once

#include <QKeySequence>

// The keys that switch tabs. Qt's NextChild and PreviousChild will not do: macOS takes their Command+Tab,
// KDE's Ctrl+Comma is our Settings, and on X11 PreviousChild never matches.
struct TabKeys {
    QList<QKeySequence> next, previous;

    // `platform` is QGuiApplication::platformName().
    static TabKeys on(const QString &platform)
    {
        if (platform == u"cocoa") // where META is the Control key, and CTRL is Command
            return {{Qt::META | Qt::Key_Tab, Qt::CTRL | Qt::Key_BraceRight},
                    {Qt::META | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_BraceLeft}};
        return {{Qt::CTRL | Qt::Key_Tab}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}};
    }
};
