#pragma once

#include <QImage>
#include <QPainter>

// The painter's device pixels to one of its units.
qreal pixelsPerUnit(const QPainter &painter);
// Whether it paints upright onto pixels, as opposed to paper.
bool paintsPixels(const QPainter &painter);
// Makes its units device pixels, and returns the transform from the old units to those.
QTransform switchToPixels(QPainter &painter);
// Rounds so that a tie falls the same way wherever the view has scrolled to.
QPoint wholePixel(QPointF point);

// Dots and round-ended lines on pixels, in one opaque colour. It stamps a ready-made dot and fills whole
// pixels between, which is crisp, and much quicker than stroking. It leaves the painter in device pixels.
class RoundPen
{
public:
    RoundPen(QPainter &painter, const QColor &colour, qreal width);

    void dot(QPointF centre);
    void line(const QLineF &line);
    void path(const QPainterPath &path);

private:
    QPoint stampCorner(QPointF centre) const;

    QPainter &m_painter;
    QColor m_colour;
    QTransform m_transform;
    QImage m_stamp;
};
