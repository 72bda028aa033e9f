#pragma once

#include "handles/camera.h"
#include "handles/handles.h"
#include "widgets/board/board_cache.h"
#include "widgets/board/minimap.h"

#include <QTimer>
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
    // The colour round the maze, which goes by its look.
    QColor backdrop() const;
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
    // While this is on, the left button pans too.
    void setPanning(bool panning);

    qreal scale() const; // pixels to a maze unit
    QPointF toView(QPointF point) const;
    QPointF toMaze(QPointF viewPoint) const;
    // Empty while the whole maze is in view.
    QRect minimapRect() const;
    // Schedules a repaint of an area given in maze units, with room for a sprite of the least size.
    void updateArea(const QRectF &area);

signals:
    void viewChanged();

protected:
    // See mz_camera_keep_centred() and mz_camera_glide_to_fit().
    void keepCentred(bool centred) { mz_camera_keep_centred(&m_camera, centred); }
    bool isCentred() const { return m_camera.centred; }
    bool glideToFit();

    // By default, the items.
    virtual void paintOverlay(const mz_scene *scene);
    // The point that the minimap marks. Call updateArea() when it moves.
    virtual QPointF pointOfInterest() const;

    // Pointer events that the view did not take for panning or the minimap, in maze units.
    virtual void pointerPressed(QPointF point, QMouseEvent *event);
    virtual void pointerMoved(QPointF point, QMouseEvent *event);
    virtual void pointerReleased(QPointF point, QMouseEvent *event);

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    enum class Drag { None, Pan, Minimap };
    void reframe();
    void cameraZoomed();
    void cameraMoved();
    void placeMinimap();
    void dragTo(QPointF viewPoint);
    void showCursor();

    const maze_map *m_maze = nullptr;
    mz_camera m_camera = mz_default_camera();
    mz_look m_look = MZ_GARDEN;
    BoardCache m_cache;
    Minimap m_minimap;
    QTimer m_zooming; // runs until a zoom has settled
    bool m_panning = false;
    Drag m_drag = Drag::None;
    QPointF m_dragPoint;
};
