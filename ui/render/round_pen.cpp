#include "render/round_pen.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QtMath>

qreal pixelsPerUnit(const QPainter &painter)
{
    return std::sqrt(std::abs(painter.deviceTransform().determinant()));
}

bool paintsPixels(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster && !painter.deviceTransform().isRotating();
}

QTransform switchToPixels(QPainter &painter)
{
    const QTransform toPixels = painter.deviceTransform();
    painter.resetTransform();
    painter.setWorldTransform(painter.deviceTransform().inverted());
    return toPixels;
}

RoundPen::RoundPen(QPainter &painter, const QColor &colour, qreal width, QPointF offset)
    : m_painter(painter), m_colour(colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(offset);
    if (paintsPixels(painter)) {
        const int pixels = std::max(1, qRound(width * pixelsPerUnit(painter)));
        width = pixels;
        m_transform = switchToPixels(painter);
        m_stamp = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        m_stamp.fill(Qt::transparent);
        QPainter stamp(&m_stamp);
        stamp.setRenderHint(QPainter::Antialiasing);
        stamp.setPen(Qt::NoPen);
        stamp.setBrush(colour);
        stamp.drawEllipse(m_stamp.rect());
    }
    painter.setPen(
        QPen(colour, width, Qt::SolidLine, m_stamp.isNull() ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
}

RoundPen::~RoundPen()
{
    m_painter.restore();
}

QPoint RoundPen::pixelAt(QPointF point, qreal inset) const
{
    // Just over a half, so that a tie falls the same way wherever the view has scrolled to.
    constexpr qreal half = 0.5001;
    const QPointF at = m_transform.map(point);
    return {qFloor(at.x() - inset + half), qFloor(at.y() - inset + half)};
}

void RoundPen::dot(QPointF centre)
{
    if (m_stamp.isNull())
        m_painter.drawPoint(centre);
    else
        m_painter.drawImage(pixelAt(centre, m_stamp.width() / 2.0), m_stamp);
}

void RoundPen::line(const QLineF &line)
{
    if (m_stamp.isNull()) {
        m_painter.drawLine(line);
        return;
    }
    if (line.x1() != line.x2() && line.y1() != line.y2()) {
        m_painter.drawLine(m_transform.map(line));
        dot(line.p1());
        dot(line.p2());
        return;
    }
    const int width = m_stamp.width();
    const QPoint from = pixelAt(line.p1(), width / 2.0), to = pixelAt(line.p2(), width / 2.0);
    const QPoint corner(std::min(from.x(), to.x()), std::min(from.y(), to.y()));
    const int length = (to - from).manhattanLength() + width % 2;
    m_painter.drawImage(from, m_stamp);
    if (from == to)
        return;
    m_painter.drawImage(to, m_stamp);
    m_painter.fillRect(from.y() == to.y() ? QRect(corner.x() + width / 2, corner.y(), length, width)
                                          : QRect(corner.x(), corner.y() + width / 2, width, length),
                       m_colour);
}

void RoundPen::box(const QRectF &box)
{
    if (m_stamp.isNull())
        m_painter.fillRect(box, m_colour);
    else
        m_painter.fillRect(QRect(pixelAt(box.topLeft(), 0), pixelAt(box.bottomRight(), 1)), m_colour);
}

void RoundPen::path(const QPainterPath &path)
{
    m_painter.drawPath(m_transform.map(path));
    dot(path.elementAt(0));
    dot(path.currentPosition());
}
