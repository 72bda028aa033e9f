#pragma once

#include "frontend/outfits.h"

#include <QColor>

// What tells one player's mouse from another's.
struct MouseLook {
    static constexpr int FurCount = 6;

    int fur = 0; // below FurCount; 0 is grey
    mz_outfit worn = 0;

    QColor furColour() const;
    QColor lightFurColour() const;
    friend bool operator==(MouseLook a, MouseLook b) { return a.fur == b.fur && a.worn == b.worn; }

    // The mouse that the sprites show unless they are given another. Any thread may read it.
    static MouseLook current();
    static void setCurrent(MouseLook look);
    // Dresses the current mouse, and stores that for the current player.
    static void wear(mz_outfit outfit);
};
