#include "widgets/board/board_view.h"

#include "render/scene_painter.h"

#include <QMouseEvent>
#include <QtMath>

#include <cmath>

namespace
{
constexpr int settleMs = 120;
constexpr qreal zoomPerNotch = 1.25, pixelsPerNotch = 80;
} // namespace

BoardView::BoardView(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_zooming.setSingleShot(true);
    m_zooming.setInterval(settleMs);
    connect(&m_zooming, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void BoardView::setMaze(const maze_map *maze)
{
    m_maze = maze;
    mz_camera_frame(&m_camera, {}, 0);
    m_drag = Drag::None;
    mazeChanged();
}

const maze_map *BoardView::maze() const
{
    return m_maze;
}

void BoardView::mazeChanged(const QRectF &area)
{
    if (m_maze && factsOf(*m_maze).details->look != m_look)
        return mazeChanged();
    // A hedge joins up with its neighbours, and a distant view has many cells to a pixel.
    const qreal reach = 1 + MZ_WALL_OVERHANG + 1 / m_camera.scale;
    const QRectF changed = area.adjusted(-reach, -reach, reach, reach);
    m_cache.invalidate(changed);
    m_minimap.invalidate();
    // A change of shape may cover or uncover some scenery.
    const qreal scenery = qreal(MZ_LARGEST_PROP_PIXELS) / scale();
    updateArea(changed.adjusted(-scenery, -scenery, scenery, scenery));
}

QColor BoardView::backdrop() const
{
    return Theme::current().backdropFor(m_look);
}

void BoardView::mazeChanged()
{
    const mz_look look = m_maze ? factsOf(*m_maze).details->look : MZ_GARDEN;
    if (std::exchange(m_look, look) != look)
        for (QWidget *round = parentWidget(); round; round = round->parentWidget())
            round->update(); // the page takes its backdrop, and is not repainted with the window
    m_cache.invalidate();
    m_minimap.invalidate();
    reframe();
}

void BoardView::fit()
{
    fitOrShow({}, 0);
}

void BoardView::fitOrShow(QPointF point, qreal leastScale)
{
    mz_camera_frame(&m_camera, toCore(point), leastScale);
    reframe();
}

void BoardView::reframe()
{
    const qreal ratio = devicePixelRatio();
    mz_camera_resize(&m_camera, qCeil(width() * ratio), qCeil(height() * ratio), ratio,
                     m_maze ? factsOf(*m_maze).extent : m_camera.extent);
    cameraMoved();
}

void BoardView::zoomBy(qreal factor)
{
    const QPointF interest = toView(pointOfInterest());
    zoomBy(factor, QRectF(rect()).contains(interest) ? interest : QRectF(rect()).center());
}

void BoardView::zoomBy(qreal factor, QPointF viewAnchor)
{
    mz_camera_zoom(&m_camera, factor, toCore(viewAnchor * m_camera.pixel_ratio));
    cameraZoomed();
}

bool BoardView::glideToFit()
{
    const bool arrived = mz_camera_glide_to_fit(&m_camera, toCore(pointOfInterest()));
    cameraZoomed();
    return arrived;
}

void BoardView::cameraZoomed()
{
    if (m_maze && m_cache.isSlowToZoom(*m_maze, m_camera))
        m_zooming.start();
    else
        m_zooming.stop();
    cameraMoved();
}

void BoardView::panBy(QPointF pixels)
{
    mz_camera_pan(&m_camera, toCore(pixels * m_camera.pixel_ratio));
    cameraMoved();
}

void BoardView::keepInView(QPointF point)
{
    if ((m_drag == Drag::None || isCentred()) && mz_camera_follow(&m_camera, toCore(point)))
        cameraMoved();
}

void BoardView::setPanning(bool panning)
{
    m_panning = panning;
    showCursor();
}

void BoardView::cameraMoved()
{
    placeMinimap();
    update();
    emit viewChanged();
}

void BoardView::placeMinimap()
{
    if (m_drag == Drag::Minimap)
        return;
    update(m_minimap.frame());
    m_minimap.place(m_maze ? &m_camera : nullptr, pointOfInterest());
    update(m_minimap.frame());
}

qreal BoardView::scale() const
{
    return m_camera.scale / m_camera.pixel_ratio;
}

QPointF BoardView::toView(QPointF point) const
{
    return transformOf(m_camera).map(point) / m_camera.pixel_ratio;
}

QPointF BoardView::toMaze(QPointF viewPoint) const
{
    return (viewPoint * m_camera.pixel_ratio - toQt(m_camera.origin)) / m_camera.scale;
}

QRect BoardView::minimapRect() const
{
    return m_minimap.frame();
}

void BoardView::updateArea(const QRectF &area)
{
    const qreal room = scale() < 2 * MZ_LEAST_SPRITE_PIXELS ? MZ_LEAST_SPRITE_PIXELS : 2;
    const QRectF pixels(toView(area.topLeft()), toView(area.bottomRight()));
    update((pixels.normalized().adjusted(-room, -room, room, room) & rect()).toAlignedRect());
    placeMinimap();
}

void BoardView::paintOverlay(const mz_scene *scene)
{
    mz_scene_items(scene, m_maze);
}

QPointF BoardView::pointOfInterest() const
{
    maze_xy start;
    return m_maze && maze_start(m_maze, &start) ? toQt(mz_centre_of(m_maze, start)) : QPointF(-1, -1);
}

void BoardView::pointerPressed(QPointF, QMouseEvent *) {}

void BoardView::pointerMoved(QPointF, QMouseEvent *) {}

void BoardView::pointerReleased(QPointF, QMouseEvent *) {}

bool BoardView::event(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + gesture->value(), gesture->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent *event)
{
    if (devicePixelRatio() != m_camera.pixel_ratio)
        reframe(); // the window has moved to another screen
    if (!m_maze || !m_zooming.isActive() || !m_cache.isSlowToZoom(*m_maze, m_camera))
        m_cache.refresh(m_maze, m_camera);

    QPainter painter(this);
    const QTransform fromPixels = QTransform::fromScale(1 / m_camera.pixel_ratio, 1 / m_camera.pixel_ratio);
    painter.setTransform(fromPixels);
    m_cache.paint(painter, m_camera);
    if (!m_maze)
        return;

    // The minimap is repainted with every move. Painting round it keeps the overlay's area small.
    const QRect minimap = m_minimap.frame();
    const auto overlay = [&](const QRect &pixels) {
        if (pixels.isEmpty())
            return;
        painter.save();
        painter.setTransform(transformOf(m_camera) * fromPixels);
        {
            const ScenePainter scene(painter,
                                     QRectF(toMaze(pixels.topLeft()), QSizeF(pixels.size()) / scale()));
            if (!isCentred()) // in the dark, it would tell where the maze ends
                mz_scene_scenery(scene, m_maze, toCore(mazeAreaOf(m_camera, QRectF(viewOf(m_camera)))));
            paintOverlay(scene);
        }
        painter.restore();
    };
    painter.resetTransform();
    const QRect changed = (event->region() - minimap).boundingRect();
    painter.setClipRect(changed);
    overlay(changed);
    if (!event->region().intersects(minimap))
        return;
    if (!changed.contains(minimap)) {
        painter.setClipRegion(QRegion(minimap) - changed);
        overlay(minimap);
    }
    painter.setClipping(false);
    m_minimap.paint(painter, *m_maze, mazeAreaOf(m_camera, QRectF(viewOf(m_camera))), pointOfInterest());
}

// The picture is as large as the window, and every page has its own.
void BoardView::hideEvent(QHideEvent * /*event*/)
{
    m_cache.clear();
}

void BoardView::resizeEvent(QResizeEvent *)
{
    reframe();
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() & Qt::ControlModifier) {
        zoomBy(std::pow(zoomPerNotch, notches.y()), event->position());
    } else if (mz_camera_overflows(&m_camera)) {
        const QPointF pixels = event->pixelDelta().isNull() ? notches * pixelsPerNotch : event->pixelDelta();
        const bool sideways = event->modifiers() & Qt::ShiftModifier && pixels.x() == 0;
        panBy(sideways ? pixels.transposed() : pixels);
    } else {
        event->ignore();
    }
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    if (!m_maze || m_drag != Drag::None)
        return;
    const bool left = event->button() == Qt::LeftButton;
    m_dragPoint = event->position();
    if (left && m_minimap.frame().contains(event->pos())) {
        m_drag = Drag::Minimap;
        dragTo(event->position());
    } else if (event->button() == Qt::MiddleButton || (left && m_panning)) {
        m_drag = Drag::Pan;
        showCursor();
    } else {
        pointerPressed(toMaze(event->position()), event);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag != Drag::None)
        dragTo(event->position());
    else if (m_maze)
        pointerMoved(toMaze(event->position()), event);
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_drag == Drag::None) {
        if (m_maze)
            pointerReleased(toMaze(event->position()), event);
    } else if (event->buttons() == Qt::NoButton) {
        m_drag = Drag::None;
        showCursor();
        placeMinimap();
    }
}

void BoardView::dragTo(QPointF viewPoint)
{
    panBy(m_drag == Drag::Pan ? viewPoint - m_dragPoint
                              : QRectF(rect()).center() - toView(m_minimap.toMaze(viewPoint)));
    m_dragPoint = viewPoint;
}

void BoardView::showCursor()
{
    if (m_drag == Drag::Pan)
        setCursor(Qt::ClosedHandCursor);
    else if (m_panning)
        setCursor(Qt::OpenHandCursor);
    else
        unsetCursor();
}
