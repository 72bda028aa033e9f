#pragma once

#include "render/sketch.h"

// A sketch of scenery whose colours are given as they are by day. By night they are dimmed, and in high
// contrast there are only outlines.
class Landscape : public Sketch
{
public:
    Landscape(QPainter &painter, QPointF centre, qreal size);

    static QColor fill(QRgb byDay);
    static QColor ink(QRgb byDay);
    // A window, which is lit at night.
    static QColor lamp();

    // What follows has the usual outline.
    void outline(qreal width = 1.5);
    void box(const QRectF &box, QRgb colour, qreal rounding = 1);
    // A door or a window with a round top.
    void arch(QPointF foot, qreal halfWidth, qreal height, const QColor &colour);

private:
    QPainter &m_canvas;
};

// Each stands on `foot`, and is about `size` tall.
namespace Scenery
{
void tree(QPainter &painter, QPointF foot, qreal size);
void fir(QPainter &painter, QPointF foot, qreal size);
void toadstool(QPainter &painter, QPointF foot, qreal size);
void flowers(QPainter &painter, QPointF foot, qreal size);
void flag(QPainter &painter, QPointF foot, qreal size);
// These two go by their centres.
void cloud(QPainter &painter, QPointF centre, qreal size);
void sun(QPainter &painter, QPointF centre, qreal size);
// Sky and hills, with a meadow from the horizon down. The second has a sun and clouds, or a moon and stars.
void meadow(QPainter &painter, const QRectF &area, qreal horizon);
void countryside(QPainter &painter, const QRectF &area, qreal horizon);
} // namespace Scenery
