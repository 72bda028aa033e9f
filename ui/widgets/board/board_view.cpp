#include "widgets/board/board_view.h"

#include "render/garden.h"
#include "render/maze_painter.h"

#include <QMouseEvent>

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
    m_framing = Framing();
    m_drag = Drag::None;
    mazeChanged();
}

const maze_map *BoardView::maze() const
{
    return m_maze;
}

void BoardView::mazeChanged(const QRectF &area)
{
    // A hedge joins up with its neighbours, and a distant view has many cells to a pixel.
    const qreal reach = 1 + Garden::overhang + 1 / m_camera.scale();
    const QRectF changed = area.adjusted(-reach, -reach, reach, reach);
    m_cache.invalidate(changed);
    m_minimap.invalidate();
    updateArea(changed);
}

void BoardView::mazeChanged()
{
    if (m_maze)
        m_camera.setExtent({m_maze->grid.extent.x, m_maze->grid.extent.y});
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
    m_framing = Framing{point, leastScale};
    reframe();
}

void BoardView::reframe()
{
    const qreal ratio = devicePixelRatio();
    m_camera.setView(QSize(int(std::ceil(width() * ratio)), int(std::ceil(height() * ratio))), ratio);
    if (!m_framing)
        m_camera.panBy({});
    else if (m_camera.fittedScale() < m_framing->leastScale * ratio)
        m_camera.show(m_framing->point, m_framing->leastScale * ratio);
    else
        m_camera.fit();
    cameraMoved();
}

void BoardView::zoomBy(qreal factor)
{
    const QPointF interest = toView(pointOfInterest());
    zoomBy(factor, QRectF(rect()).contains(interest) ? interest : QRectF(rect()).center());
}

void BoardView::zoomBy(qreal factor, QPointF viewAnchor)
{
    m_camera.zoomBy(factor, viewAnchor * m_camera.pixelRatio());
    if (m_maze && m_cache.isSlowToZoom(*m_maze, m_camera))
        m_zooming.start();
    else
        m_zooming.stop();
    if (m_camera.isZoomedOut()) {
        fit();
    } else {
        m_framing.reset();
        cameraMoved();
    }
}

void BoardView::panBy(QPointF pixels)
{
    m_framing.reset();
    m_camera.panBy(pixels * m_camera.pixelRatio());
    cameraMoved();
}

void BoardView::keepInView(QPointF point)
{
    if (m_framing)
        m_framing->point = point;
    if (m_drag != Drag::None || !m_camera.overflows())
        return;
    const QPoint before = m_camera.origin();
    m_camera.keepInView(point);
    if (m_camera.origin() != before)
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
    if (m_maze && m_camera.overflows())
        m_minimap.place(*m_maze, size(), toView(pointOfInterest()));
    else
        m_minimap.hide();
    update(m_minimap.frame());
}

qreal BoardView::scale() const
{
    return m_camera.scale() / m_camera.pixelRatio();
}

QPointF BoardView::toView(QPointF point) const
{
    return m_camera.transform().map(point) / m_camera.pixelRatio();
}

QPointF BoardView::toMaze(QPointF viewPoint) const
{
    return m_camera.toMaze(viewPoint * m_camera.pixelRatio());
}

QRect BoardView::minimapRect() const
{
    return m_minimap.frame();
}

void BoardView::updateArea(const QRectF &area)
{
    const qreal room = scale() < 2 * MazePainter::leastSpritePixels ? MazePainter::leastSpritePixels : 2;
    const QRectF pixels(toView(area.topLeft()), toView(area.bottomRight()));
    update((pixels.normalized().adjusted(-room, -room, room, room) & rect()).toAlignedRect());
    placeMinimap();
}

void BoardView::paintOverlay(QPainter &painter, const QRectF &area)
{
    MazePainter::items(painter, *m_maze, area);
}

QPointF BoardView::pointOfInterest() const
{
    return m_maze && m_maze->start != MZ_NO_CELL ? centreOf(*m_maze, m_maze->start) : QPointF(-1, -1);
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
    if (devicePixelRatio() != m_camera.pixelRatio())
        reframe(); // the window has moved to another screen
    if (!m_maze || !m_zooming.isActive() || !m_cache.isSlowToZoom(*m_maze, m_camera))
        m_cache.refresh(m_maze, m_camera);

    QPainter painter(this);
    const QTransform fromPixels = QTransform::fromScale(1 / m_camera.pixelRatio(), 1 / m_camera.pixelRatio());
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
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(m_camera.transform() * fromPixels);
        paintOverlay(painter, QRectF(toMaze(pixels.topLeft()), QSizeF(pixels.size()) / scale()));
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
    m_minimap.paint(painter, *m_maze, m_camera.toMaze(QRectF(m_camera.view())), pointOfInterest());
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
    } else if (m_camera.overflows()) {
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
