#include "widgets/board/board_cache.h"

#include "render/scene_painter.h"

#include <QElapsedTimer>
#include <QThreadPool>

#include <cstring>

namespace
{
// A large area is painted in pieces of at most this many pixels a side, on all the processor's cores.
constexpr int PieceSide = 540;
constexpr int PixelBytes = sizeof(QRgb);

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

// Only a QPixmap can scroll itself, and only a QImage can be painted on other threads.
void scroll(QImage &picture, QPoint shift)
{
    const QRect target = picture.rect() & picture.rect().translated(shift);
    for (int i = 0; i < target.height(); i++) {
        const int y = shift.y() > 0 ? target.bottom() - i : target.top() + i;
        std::memmove(picture.scanLine(y) + target.left() * PixelBytes,
                     picture.scanLine(y - shift.y()) + (target.left() - shift.x()) * PixelBytes,
                     size_t(target.width()) * PixelBytes);
    }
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
            scroll(m_picture, shift);
        const QRegion kept = QRegion(view).subtracted(m_stale).translated(shift);
        for (const QRect &pixels : QRegion(view) - kept)
            render(maze, pixels);
    } else {
        if (view != m_picture.rect())
            m_picture = QImage(view.size(), QImage::Format_RGB32);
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
    uchar *const bits = m_picture.bits();
    if (!maze || pixels.width() * pixels.height() <= PieceSide * PieceSide)
        return renderPiece(bits, maze, pixels);
    QThreadPool pool;
    for (int top = pixels.top(); top <= pixels.bottom(); top += PieceSide)
        for (int left = pixels.left(); left <= pixels.right(); left += PieceSide)
            pool.start([this, bits, maze, piece = QRect(left, top, PieceSide, PieceSide) & pixels] {
                renderPiece(bits, maze, piece);
            });
}

// Each piece is a picture of its own within the whole one's pixels, so that threads can paint side by side.
void BoardCache::renderPiece(uchar *bits, const maze_map *maze, const QRect &pixels) const
{
    if (pixels.isEmpty())
        return;
    QImage piece(bits + pixels.top() * m_picture.bytesPerLine() + pixels.left() * PixelBytes, pixels.width(),
                 pixels.height(), m_picture.bytesPerLine(), m_picture.format());
    QPainter painter(&piece);
    const QPoint origin = originOf(m_camera) - pixels.topLeft();
    painter.setBrushOrigin(origin.x() % m_lawn.width(), origin.y() % m_lawn.height());
    painter.fillRect(piece.rect(), m_lawn);
    painter.setBrushOrigin(0, 0);
    if (!maze)
        return;
    painter.translate(-pixels.topLeft());
    painter.setTransform(transformOf(m_camera), true);
    mz_scene_board(ScenePainter(painter, mazeAreaOf(m_camera, pixels)), maze);
}

void BoardCache::paint(QPainter &painter, const mz_camera &camera) const
{
    if (camera.scale == m_camera.scale) {
        painter.drawImage(0, 0, m_picture);
        return;
    }
    const QRectF target = transformOf(camera).mapRect(mazeAreaOf(m_camera, QRectF(m_picture.rect())));
    if (!target.contains(viewOf(camera)))
        painter.fillRect(viewOf(camera), Theme::current().backdrop);
    painter.drawImage(target, m_picture, m_picture.rect());
}
