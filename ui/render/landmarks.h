#pragma once

#include <QPointF>

class QPainter;

// The picture that stands for a pack of levels, in a square of the given size. A pack with none of its own
// gets the hedge.
void paintLandmark(QPainter &painter, const char *pack, QPointF centre, qreal size);
