#pragma once

#include "handles/handles.h"
#include "render/theme.h"

#include <QPainter>
#include <QPixmap>

// A small picture of the whole maze, in a corner of the view. Places in the view are in logical pixels.
class Minimap
{
public:
    // Takes the right-hand corner, unless that would be close to `avoided`.
    void place(const maze_map &maze, QSize view, QPointF avoided);
    void hide() { m_frame = {}; }
    void invalidate() { m_picture = {}; }
    // A secret one shows only where the view and the marked point are.
    void setSecret(bool secret) { m_secret = secret; }

    // Empty while hidden.
    QRect frame() const { return m_frame; }
    QPointF toMaze(QPointF viewPoint) const;
    // What the view shows, and the marked point, are in maze units.
    void paint(QPainter &painter, const maze_map &maze, const QRectF &shown, QPointF marked);

private:
    QRect inner() const;

    QRect m_frame;
    QTransform m_toView;
    QPixmap m_picture;
    const Theme *m_theme = nullptr; // of the picture
    bool m_onLeft = false, m_secret = false;
};
