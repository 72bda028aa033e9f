#pragma once

#include "screens/play/play_page.h"
#include "screens/play/play_words.h"
#include "screens/window/main_window.h"

// A test may look inside the core, as the shell may not.
extern "C" {
#include "play/match_state.h"
#include "solve/solver.h"
}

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
    // And confirms it.
    void claimNoWayOut();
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
    const mz_game &game() const { return *page().match()->game; }
    mz_match_status status() const { return page().status(); }
    // In the short ticks of a computer that is awake.
    void wait(qint64 ms) const;
    QString title() const { return window.windowTitle(); }
    QString focusName() const;
    // After a dialog, as a window manager would.
    void activate();
};

// A pack's levels, in order.
QStringList levelsOf(const char *pack);

inline QPointF centreOf(const maze_map &maze, mz_cell cell)
{
    return toQt(mz_centre(&maze.grid, cell));
}

// Runs `answer` on the next modal dialog to open; it must close the dialog. The test fails if its sandbox
// ends before one has come.
void onNextDialog(const std::function<void(QWidget *)> &answer);
// The same for the form of Quick Maze's options, which is reached through the presets.
void onQuickForm(const std::function<void(QWidget *)> &answer);
// Clicks the next question's button that goes ahead.
void acceptNextQuestion();
// Notes the text of the next message box, and closes it.
void catchMessage(QString &text);
