#pragma once

#include <QPainter>
#include <QPainterPath>

// What the sprites are drawn with: a square from -50 to 50 each way. It restores the painter when it is
// destroyed.
class Sketch
{
public:
    Sketch(QPainter &painter, QPointF centre, qreal size) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(centre);
        painter.scale(size / 100, size / 100);
        painter.setPen(Qt::NoPen);
    }
    Q_DISABLE_COPY_MOVE(Sketch)
    ~Sketch() { m_painter.restore(); }

    // The outline of what follows.
    void setOutline(const QColor &colour, qreal width)
    {
        m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    void clearOutline() { m_painter.setPen(Qt::NoPen); }

    void oval(QPointF centre, qreal rx, qreal ry, const QBrush &fill)
    {
        m_painter.setBrush(fill);
        m_painter.drawEllipse(centre, rx, ry);
    }

    void polygon(const QPolygonF &corners, const QBrush &fill)
    {
        m_painter.setBrush(fill);
        m_painter.drawPolygon(corners);
    }

    void line(const QPolygonF &points) { m_painter.drawPolyline(points); }

    // Bézier curves: a start, then two controls and an end for each.
    void curve(const QPolygonF &points, const QBrush &fill = Qt::NoBrush)
    {
        QPainterPath path(points.first());
        for (qsizetype i = 1; i + 2 < points.size(); i += 3)
            path.cubicTo(points[i], points[i + 1], points[i + 2]);
        m_painter.setBrush(fill);
        m_painter.drawPath(path);
    }

    // A line that sags by `sag`, or arches if that is negative.
    void bow(QPointF from, QPointF to, qreal sag)
    {
        const QPointF third = (to - from) / 3, drop(0, sag * 4 / 3);
        curve({from, from + third * 0.7 + drop, to - third * 0.7 + drop, to});
    }

    static QLinearGradient fade(QPointF from, const QColor &first, QPointF to, const QColor &last)
    {
        QLinearGradient gradient(from, to);
        gradient.setStops({{0, first}, {1, last}});
        return gradient;
    }

    static QColor shadow() { return {70, 45, 10, 50}; }

private:
    QPainter &m_painter;
};
