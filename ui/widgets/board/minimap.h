#pragma once

#include "handles/camera.h"
#include "render/theme.h"

#include <QPainter>
#include <QPixmap>

// A small picture of the whole maze, in a corner of the view. Places in the view are in logical pixels.
class Minimap
{
public:
    // It keeps away from a point of the maze. With no camera it hides.
    void place(const mz_camera *camera, QPointF avoided);
    void invalidate() { m_picture = {}; }

    // Empty while hidden.
    QRect frame() const { return toQt(m_place.frame).toRect(); }
    QPointF toMaze(QPointF viewPoint) const;
    // What the view shows, and the marked point, are in maze units.
    void paint(QPainter &painter, const maze_map &maze, const QRectF &shown, QPointF marked);

private:
    mz_minimap m_place{};
    QTransform m_toView;
    QPixmap m_picture;
    const Theme *m_theme = nullptr; // of the picture
};
