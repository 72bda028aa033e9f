#pragma once

#include <QList>

class Countdown;
class LineLabel;
class Notice;
class QAction;
class QLabel;
class QWidget;

// Lays the play page out: name, moves and clock above the board; the tip and the buttons below it.
struct PlayHud {
    LineLabel *name, *note, *tip;
    QLabel *moves;
    Countdown *countdown;
    Notice *notice;

    // `cover` lies over `board`.
    static PlayHud build(QWidget *page, QWidget *back, QAction *pause, QWidget *board, QWidget *cover,
                         const QList<QAction *> &actions);
};
