#pragma once

#include "screens/play/play_page.h"
#include "screens/window/main_window.h"

#include <QTest>

#include <functional>

// The real window, open and active, with someone at its keyboard. Make a Sandbox first.
class Player
{
public:
    Player();

    MainWindow window;

    // Keys go in through the window system, to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void take(int way);
    // Plays the shortest route from where the mouse stands.
    void runToCheese();

    // The visible child with that object name; the test stops if there is none.
    template <typename Widget = QWidget>
    Widget *find(const char *name) const
    {
        const auto found = window.findChildren<Widget *>(name);
        for (Widget *widget : found)
            if (widget->isVisible())
                return widget;
        qFatal("Nothing called %s is showing", name);
    }
    void click(const char *name);

    PlayPage &page() const;
    const mz_game &game() const { return page().game(); }
    QString title() const { return window.windowTitle(); }
    QString focusName() const;
    // After a dialog, as a window manager would.
    void activate();
};

// Runs `answer` on the next modal dialog to open; it must close the dialog.
void onNextDialog(const std::function<void(QWidget *)> &answer);
// Notes the text of the next message box, and closes it.
void catchMessage(QString &text);
