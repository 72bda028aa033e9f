#pragma once

#include "bridge/handles.h"

#include <QWidget>

// The one view of a maze. Floor and walls are cached in a pixmap of the view's size; subclasses paint the
// rest over it. It zooms (wheel, pinch), pans (middle button) and shows a minimap when the maze overflows.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    // The maze must outlive its showing. It is fitted to the view. Accepts null.
    void setMaze(const maze_map *maze);
    const maze_map *maze() const;
    // Walls changed within an area, in maze units; or anywhere, the maze's size included.
    void mazeChanged(const QRectF &area);
    void mazeChanged();

    // Shows the whole maze, now and after a resize, until the next zoom or pan.
    void fit();
    // The same, unless cells would be under `leastScale` pixels: then at that scale, round `point`.
    void fitOrShow(QPointF point, qreal leastScale);
    void zoomBy(qreal factor);
    void zoomBy(qreal factor, QPointF viewAnchor);
    void panBy(QPointF pixels);
    // Scrolls as little as will keep a point well away from the edges.
    void keepInView(QPointF point);

    qreal scale() const; // pixels to a maze unit
    QPointF toView(QPointF point) const;
    QPointF toMaze(QPointF viewPoint) const;
    // Schedules a repaint of an area given in maze units.
    void updateArea(const QRectF &area);

signals:
    void viewChanged();

protected:
    // The painter is in maze units, antialiased. `area` is what needs painting. By default, the items.
    virtual void paintOverlay(QPainter &painter, const QRectF &area);
    // The point that the minimap marks. Call updateArea() when it moves.
    virtual QPointF pointOfInterest() const;

    // Pointer events that the view did not take for panning or the minimap, in maze units.
    virtual void pointerPressed(QPointF point, QMouseEvent *event);
    virtual void pointerMoved(QPointF point, QMouseEvent *event);
    virtual void pointerReleased(QPointF point, QMouseEvent *event);
};
