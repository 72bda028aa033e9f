#include "widgets/board/board_cache.h"

#include "render/garden.h"
#include "render/maze_painter.h"

#include <QElapsedTimer>

void BoardCache::invalidate()
{
    m_valid = false;
}

void BoardCache::invalidate(const QRectF &area)
{
    m_stale += (m_camera.transform().mapRect(area) & m_camera.view()).toAlignedRect();
}

void BoardCache::refresh(const maze_map *maze, const Camera &camera)
{
    if (m_theme != &Theme::current() || camera.pixelRatio() != m_camera.pixelRatio()) {
        m_theme = &Theme::current();
        m_lawn = Garden::lawn(camera.pixelRatio(), *m_theme);
        m_valid = false;
    }
    const QRect view = camera.view();
    const QPoint shift = camera.origin() - m_camera.origin();
    const bool reusable = m_valid && camera.scale() == m_camera.scale() && view == m_picture.rect();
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

bool BoardCache::isSlowToZoom(const maze_map &maze, const Camera &camera) const
{
    constexpr qint64 frameBudgetMs = 10;
    const bool plain = MazePainter::isPlain(maze.grid, camera.scale());
    // A picture shrunk much further would leave most of the view empty.
    const bool tooSmall = plain && camera.scale() < m_camera.scale() / 2;
    // The time that a plain picture took says nothing about one with hedges.
    const bool slow =
        m_fullRenderMs > frameBudgetMs || (!plain && MazePainter::isPlain(maze.grid, m_camera.scale()));
    return m_valid && slow && camera.scale() != m_camera.scale() && !tooSmall;
}

void BoardCache::render(const maze_map *maze, const QRect &pixels)
{
    QPainter painter(&m_picture);
    painter.setClipRect(pixels);
    const QPoint intoTile = pixels.topLeft() - m_camera.origin();
    const int side = m_lawn.width();
    painter.drawTiledPixmap(pixels, m_lawn,
                            QPoint((intoTile.x() % side + side) % side, (intoTile.y() % side + side) % side));
    if (!maze)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(m_camera.transform());
    MazePainter::floorAndWalls(painter, *maze, m_camera.toMaze(QRectF(pixels)), Theme::current());
}

void BoardCache::paint(QPainter &painter, const Camera &camera) const
{
    if (camera.scale() == m_camera.scale()) {
        painter.drawPixmap(0, 0, m_picture);
        return;
    }
    const QRectF target = camera.transform().mapRect(m_camera.toMaze(QRectF(m_picture.rect())));
    if (!target.contains(camera.view()))
        painter.fillRect(camera.view(), Theme::current().backdrop);
    painter.drawPixmap(target, m_picture, m_picture.rect());
}
