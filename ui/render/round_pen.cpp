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

QPoint wholePixel(QPointF point)
{
    constexpr qreal justOverHalf = 0.5001;
    return {qFloor(point.x() + justOverHalf), qFloor(point.y() + justOverHalf)};
}

RoundPen::RoundPen(QPainter &painter, const QColor &colour, qreal width)
    : m_painter(painter), m_colour(colour)
{
    const int pixels = std::max(1, qRound(width * pixelsPerUnit(painter)));
    m_transform = switchToPixels(painter);
    m_stamp = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    m_stamp.fill(Qt::transparent);
    QPainter stamp(&m_stamp);
    stamp.setRenderHint(QPainter::Antialiasing);
    stamp.setPen(Qt::NoPen);
    stamp.setBrush(colour);
    stamp.drawEllipse(m_stamp.rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, pixels, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
}

QPoint RoundPen::stampCorner(QPointF centre) const
{
    return wholePixel(m_transform.map(centre) - QPointF(m_stamp.width(), m_stamp.height()) / 2);
}

void RoundPen::dot(QPointF centre)
{
    m_painter.drawImage(stampCorner(centre), m_stamp);
}

void RoundPen::line(const QLineF &line)
{
    if (line.x1() != line.x2() && line.y1() != line.y2()) {
        m_painter.drawLine(m_transform.map(line));
        dot(line.p1());
        dot(line.p2());
        return;
    }
    const int width = m_stamp.width();
    const QPoint from = stampCorner(line.p1()), to = stampCorner(line.p2());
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

void RoundPen::path(const QPainterPath &path)
{
    m_painter.drawPath(m_transform.map(path));
    dot(path.elementAt(0));
    dot(path.currentPosition());
}
