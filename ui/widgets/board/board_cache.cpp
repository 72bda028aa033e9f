#include "widgets/board/board_cache.h"

#include "render/scene_painter.h"

#include <QElapsedTimer>

namespace
{
// In device pixels.
QPixmap lawnTile(qreal pixelRatio)
{
    QPixmap tile(QSize(MZ_LAWN_SIDE, MZ_LAWN_SIDE) * pixelRatio);
    QPainter painter(&tile);
    painter.scale(qreal(tile.width()) / MZ_LAWN_SIDE, qreal(tile.width()) / MZ_LAWN_SIDE);
    mz_scene_lawn(ScenePainter(painter, {}));
    return tile;
}
} // namespace

void BoardCache::invalidate()
{
    m_valid = false;
}

void BoardCache::invalidate(const QRectF &area)
{
    m_stale += (transformOf(m_camera).mapRect(area) & viewOf(m_camera)).toAlignedRect();
}

void BoardCache::refresh(const maze_map *maze, const mz_camera &camera)
{
    if (m_theme != &Theme::current() || camera.pixel_ratio != m_camera.pixel_ratio) {
        m_theme = &Theme::current();
        m_lawn = lawnTile(camera.pixel_ratio);
        m_valid = false;
    }
    const QRect view = viewOf(camera);
    const QPoint shift = originOf(camera) - originOf(m_camera);
    const bool reusable = m_valid && camera.scale == m_camera.scale && view == m_picture.rect();
    m_camera = camera;
    if (reusable) {
        if (!shift.isNull())
            m_picture.scroll(shift.x(), shift.y(), view);
        const QRegion kept = QRegion(view).subtracted(m_stale).translated(shift);
        for (const QRect &pixels : QRegion(view) - kept)
            render(maze, pixels);
    } else {
        if (view != m_picture.rect())
            m_picture = QPixmap(view.size());
        QElapsedTimer timer;
        timer.start();
        render(maze, view);
        m_fullRenderMs = timer.elapsed();
    }
    m_stale = {};
    m_valid = true;
}

bool BoardCache::isSlowToZoom(const maze_map &maze, const mz_camera &camera) const
{
    constexpr qint64 frameBudgetMs = 10;
    const bool plain = mz_is_drawn_plain(&maze, camera.scale);
    // A picture shrunk much further would leave most of the view empty.
    const bool tooSmall = plain && camera.scale < m_camera.scale / 2;
    // The time that a plain picture took says nothing about one with hedges.
    const bool slow = m_fullRenderMs > frameBudgetMs || (!plain && mz_is_drawn_plain(&maze, m_camera.scale));
    return m_valid && slow && camera.scale != m_camera.scale && !tooSmall;
}

void BoardCache::render(const maze_map *maze, const QRect &pixels)
{
    QPainter painter(&m_picture);
    painter.setClipRect(pixels);
    const QPoint intoTile = pixels.topLeft() - originOf(m_camera);
    const int side = m_lawn.width();
    painter.drawTiledPixmap(pixels, m_lawn,
                            QPoint((intoTile.x() % side + side) % side, (intoTile.y() % side + side) % side));
    if (!maze)
        return;
    painter.setTransform(transformOf(m_camera));
    mz_scene_board(ScenePainter(painter, mazeAreaOf(m_camera, pixels)), maze);
}

void BoardCache::paint(QPainter &painter, const mz_camera &camera) const
{
    if (camera.scale == m_camera.scale) {
        painter.drawPixmap(0, 0, m_picture);
        return;
    }
    const QRectF target = transformOf(camera).mapRect(mazeAreaOf(m_camera, QRectF(m_picture.rect())));
    if (!target.contains(viewOf(camera)))
        painter.fillRect(viewOf(camera), Theme::current().backdrop);
    painter.drawPixmap(target, m_picture, m_picture.rect());
}
