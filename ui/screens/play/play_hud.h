#pragma once

#include <QList>

class Countdown;
class LineLabel;
class Notice;
class InventoryBar;
class QAction;
class QLabel;
class QLayout;
class QWidget;

// Lays the play page out: name, moves and clock above the board; the tip and the buttons below it.
struct PlayHud {
    LineLabel *name, *note, *tip;
    QLabel *moves;
    Countdown *countdown;
    Notice *notice;
    InventoryBar *inventory;
    QLayout *boardPlace; // its margin makes room for a banner at the side

    // `cover` lies over `board`.
    static PlayHud build(QWidget *page, QWidget *back, QAction *pause, QWidget *board, QWidget *cover,
                         const QList<QAction *> &actions);
};
