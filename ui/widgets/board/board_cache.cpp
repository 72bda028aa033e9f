#include "widgets/board/board_cache.h"

#include "render/scene_painter.h"

#include <QElapsedTimer>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <cstring>

namespace
{
// A large area is painted in pieces that fit the processor's cache, on all its cores.
constexpr QSize PieceSize(480, 360);
constexpr int PixelBytes = sizeof(QRgb);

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

// Its threads stay, since starting them would take a good part of a frame.
QThreadPool &paintingPool()
{
    static QThreadPool pool;
    pool.setExpiryTimeout(-1);
    return pool;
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
        m_valid = false;
    }
    m_backdrop = m_theme->backdropFor(maze ? factsOf(*maze).details->look : MZ_GARDEN);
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
    if (pixels.width() * pixels.height() <= PieceSize.width() * PieceSize.height())
        return renderPiece(bits, maze, pixels);
    std::vector<QRect> pieces;
    for (int top = pixels.top(); top <= pixels.bottom(); top += PieceSize.height())
        for (int left = pixels.left(); left <= pixels.right(); left += PieceSize.width())
            pieces.push_back(QRect({left, top}, PieceSize) & pixels);
    std::atomic<size_t> next = 0;
    const auto takePieces = [&] {
        for (size_t i = next++; i < pieces.size(); i = next++)
            renderPiece(bits, maze, pieces[i]);
    };
    QSemaphore finished;
    const int helpers = std::min(paintingPool().maxThreadCount(), int(pieces.size())) - 1;
    for (int i = 0; i < helpers; i++)
        paintingPool().start([&] {
            takePieces();
            finished.release();
        });
    takePieces();
    finished.acquire(helpers);
}

// Each piece is a picture of its own within the whole one's pixels, so that threads can paint side by side.
void BoardCache::renderPiece(uchar *bits, const maze_map *maze, const QRect &pixels) const
{
    if (pixels.isEmpty())
        return;
    QImage piece(bits + pixels.top() * m_picture.bytesPerLine() + pixels.left() * PixelBytes, pixels.width(),
                 pixels.height(), m_picture.bytesPerLine(), m_picture.format());
    QPainter painter(&piece);
    painter.translate(-pixels.topLeft());
    painter.setTransform(transformOf(m_camera), true);
    const QPoint corner = pixels.topLeft() - originOf(m_camera);
    const mz_surface surface{reinterpret_cast<uint32_t *>(piece.bits()),
                             size_t(piece.bytesPerLine() / PixelBytes),
                             piece.width(),
                             piece.height(),
                             corner.x(),
                             corner.y(),
                             m_camera.scale};
    mz_scene_board_on_lawn(ScenePainter(painter, mazeAreaOf(m_camera, pixels)), maze, &surface);
}

void BoardCache::paint(QPainter &painter, const mz_camera &camera) const
{
    if (camera.scale == m_camera.scale) {
        painter.drawImage(0, 0, m_picture);
        return;
    }
    const QRectF target = transformOf(camera).mapRect(mazeAreaOf(m_camera, QRectF(m_picture.rect())));
    if (!target.contains(viewOf(camera)))
        painter.fillRect(viewOf(camera), m_backdrop);
    painter.drawImage(target, m_picture, m_picture.rect());
}
