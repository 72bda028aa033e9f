#pragma once

#include "handles/handles.h"

struct mz_check;
class QPainter;

// What the live check paints over the board.
struct CheckOverlays {
    bool route, sealed, distance, traps;

    // In maze units.
    void paint(QPainter &painter, const mz_check &check, const QRectF &area) const;
};
