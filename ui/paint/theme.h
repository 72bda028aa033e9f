#pragma once

#include <QColor>
#include <QPalette>

// Every colour that the game shows.
struct Theme {
    QColor backdrop, backdropDeep; // pages, and what is outside a maze's shape
    QColor panel, panelEdge;       // cards and bars
    QColor text, quietText;        // on backdrop and panel
    QColor button, buttonEdge, buttonText;
    QColor primary, primaryEdge, primaryText; // the button that a page leads to
    QColor focus, warning, good;
    QColor floor, floorAlternate, wall, wallTop, wallEdge;
    QColor shadow, leaf, petal, blossom; // under hedges, and on them
    QColor trail, route, hint;

    QColor night = 0x141833; // a dark maze

    QPalette palette() const;
    static const Theme &current();
};
