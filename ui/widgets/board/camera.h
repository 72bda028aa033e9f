#pragma once

#include <QRect>
#include <QTransform>

// Which part of a maze a view shows. It works in device pixels, and keeps the maze's corner on a whole one,
// so that a picture can be scrolled instead of painted again.
class Camera
{
public:
    // Keeps the middle of the view where it is.
    void setView(QSize pixels, qreal pixelRatio);
    void setExtent(QSizeF extent) { m_extent = extent; }

    void fit();
    void show(QPointF point, qreal scale);
    void zoomBy(qreal factor, QPointF anchor);
    void panBy(QPointF pixels);
    void keepInView(QPointF point);

    QRect view() const { return {QPoint(), m_view}; }
    qreal pixelRatio() const { return m_pixelRatio; }
    qreal scale() const { return m_scale; }
    qreal fittedScale() const;
    QPoint origin() const { return m_origin.toPoint(); }
    QTransform transform() const;
    QRectF toMaze(const QRectF &pixels) const;
    QPointF toMaze(QPointF pixel) const { return (pixel - origin()) / m_scale; }
    bool overflows() const;
    bool isZoomedOut() const { return m_wantedScale <= fittedScale(); }

private:
    qreal margin() const;
    QPointF middle() const { return QRectF(view()).center(); }

    QSize m_view;
    QSizeF m_extent{1, 1};
    qreal m_pixelRatio = 1;
    qreal m_scale = 1;
    // Before rounding, so that many small steps add up.
    qreal m_wantedScale = 1;
    QPointF m_origin;
};
