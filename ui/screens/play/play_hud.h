#pragma once

#include <QList>

class Countdown;
class LineLabel;
class Notice;
class InventoryBar;
class QAction;
class QLabel;
class QWidget;

// Lays the play page out: name, moves and clock above the board; the tip and the buttons below it.
struct PlayHud {
    LineLabel *name, *note, *tip;
    QLabel *moves;
    Countdown *countdown;
    Notice *notice;
    InventoryBar *inventory;
    QWidget *controls; // the tip and the buttons, in whose place the banner shows

    // `cover` lies over `board`.
    static PlayHud build(QWidget *page, QWidget *back, QAction *pause, QWidget *board, QWidget *cover,
                         QWidget *banner, const QList<QAction *> &actions);
};
