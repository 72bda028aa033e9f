#pragma once

#include <QImage>
#include <QPainter>

// The painter's device pixels to one of its units.
qreal pixelsPerUnit(const QPainter &painter);
// Whether it paints upright onto pixels, as opposed to paper.
bool paintsPixels(const QPainter &painter);
// Makes its units device pixels, and returns the transform from the old units to those.
QTransform switchToPixels(QPainter &painter);

// Dots and round-ended lines in one opaque colour. On pixels it stamps a ready-made dot and fills whole
// pixels between, which is crisp, and much quicker than stroking. It has the painter for its lifetime.
class RoundPen
{
public:
    RoundPen(QPainter &painter, const QColor &colour, qreal width, QPointF offset = {});
    Q_DISABLE_COPY_MOVE(RoundPen)
    ~RoundPen();

    void dot(QPointF centre);
    void line(const QLineF &line);
    void box(const QRectF &box);
    void path(const QPainterPath &path);

private:
    QPoint pixelAt(QPointF point, qreal inset) const;

    QPainter &m_painter;
    QColor m_colour;
    QTransform m_transform;
    QImage m_stamp; // null on paper
};
