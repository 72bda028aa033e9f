#include "widgets/board/board_cache.h"

#include "render/scene_painter.h"

#include <QElapsedTimer>
#include <QMutex>
#include <QThreadPool>

namespace
{
// A large area is painted in pieces of at most this many pixels a side, on all the processor's cores.
constexpr int PieceSide = 540;

// In device pixels.
QImage lawnTile(qreal pixelRatio)
{
    QImage tile(QSize(MZ_LAWN_SIDE, MZ_LAWN_SIDE) * pixelRatio, QImage::Format_RGB32);
    QPainter painter(&tile);
    const qreal scale = tile.width() / qreal(MZ_LAWN_SIDE);
    painter.scale(scale, scale);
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
    if (!maze || pixels.width() * pixels.height() <= PieceSide * PieceSide) {
        painter.setClipRect(pixels);
        return paintPiece(painter, maze, pixels);
    }
    QMutex mutex;
    QThreadPool pool;
    for (int top = pixels.top(); top <= pixels.bottom(); top += PieceSide)
        for (int left = pixels.left(); left <= pixels.right(); left += PieceSide)
            pool.start([&, piece = QRect(left, top, PieceSide, PieceSide) & pixels] {
                QImage picture(piece.size(), QImage::Format_RGB32);
                QPainter piecePainter(&picture);
                piecePainter.translate(-piece.topLeft());
                paintPiece(piecePainter, maze, piece);
                const QMutexLocker lock(&mutex);
                painter.drawImage(piece.topLeft(), picture);
            });
}

void BoardCache::paintPiece(QPainter &painter, const maze_map *maze, const QRect &pixels) const
{
    painter.setBrushOrigin(originOf(m_camera));
    painter.fillRect(pixels, m_lawn);
    painter.setBrushOrigin(0, 0);
    if (!maze)
        return;
    painter.setTransform(transformOf(m_camera), true);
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
