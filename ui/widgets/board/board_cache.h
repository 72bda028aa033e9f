#pragma once

#include "handles/camera.h"
#include "handles/handles.h"
#include "render/theme.h"

#include <QImage>
#include <QPainter>

// The backdrop, floor and walls that a camera sees, in a picture of the view's size.
class BoardCache
{
public:
    void invalidate();
    // Frees the picture too.
    void clear() { *this = {}; }
    // In maze units.
    void invalidate(const QRectF &area);
    // Renders what is new or has changed, and scrolls the rest.
    void refresh(const maze_map *maze, const mz_camera &camera);
    // Whether a stretched picture should stand in while the camera zooms.
    bool isSlowToZoom(const maze_map &maze, const mz_camera &camera) const;
    // The painter is in device pixels. Without a refresh(), the picture is stretched to suit the camera.
    void paint(QPainter &painter, const mz_camera &camera) const;

private:
    void render(const maze_map *maze, const QRect &pixels);
    void renderPiece(uchar *bits, const maze_map *maze, const QRect &pixels) const;

    QImage m_picture;
    QColor m_backdrop;
    mz_camera m_camera = mz_default_camera(); // that the picture is for
    const Theme *m_theme = nullptr;
    QRegion m_stale;
    bool m_valid = false;
    qint64 m_fullRenderMs = 0;
};
