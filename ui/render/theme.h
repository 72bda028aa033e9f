#pragma once

#include "frontend/scene.h"
#include "storage/theme_choice.h"

#include <QColor>
#include <QPalette>

// Every colour that the game shows. Themes never change or move, so any thread may read one, and a cached
// picture can tell by the address whether it is stale.
struct Theme {
    mz_scenery scenery = MZ_NO_SCENERY;
    QColor backdrop, backdropDeep; // pages, and what is outside a maze's shape
    QColor panel, panelEdge;       // cards and bars
    QColor text, quietText;        // on backdrop and panel
    QColor button, buttonEdge, buttonText;
    QColor chosen;                            // a button that stays down
    QColor primary, primaryEdge, primaryText; // a page's main button
    QColor focus, warning, good;
    QColor floor, floorAlternate, wall, wallTop, wallEdge;
    QColor shadow, leaf, petal, blossom; // under hedges, and on them
    QColor trail, route, hint;
    QColor night; // a dark maze

    QPalette palette() const;
    mz_palette forCore() const;
    // What lies round a maze of that look.
    QColor backdropFor(mz_look look) const;

    // For pictures, paper and the program's icon, whatever the screen shows.
    static const Theme &garden();
    static const Theme &current();
    // System means Garden here: applyTheme() is what asks the desktop.
    static void choose(ThemeChoice choice);
};
