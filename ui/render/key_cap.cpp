#include "render/key_cap.h"

#include "render/sketch.h"

#include <QPainterPath>

namespace
{
QFont capFont()
{
    QFont font;
    font.setPixelSize(58);
    font.setBold(true);
    return font;
}

// A dark key with a raised top, in every theme, where a one-way arrow is white and flat. It leaves the
// painter at the middle of the top.
void paintBlank(QPainter &painter, Sketch &sketch, qreal width)
{
    sketch.setOutline(QColor(0xe8ecf4), 5);
    painter.setBrush(QColor(0x20242e));
    painter.drawRoundedRect(QRectF(-width / 2, -50, width, 100), 20, 20);
    sketch.clearOutline();
    painter.setBrush(QColor(0x555d70));
    painter.drawRoundedRect(QRectF(-width / 2 + 10, -43, width - 20, 72), 13, 13);
    painter.translate(0, -7);
}
} // namespace

qreal KeyCap::widthOf(const QString &name, qreal height)
{
    return std::max(100.0, QFontMetricsF(capFont()).horizontalAdvance(name) + 38) * height / 100;
}

void KeyCap::arrow(QPainter &painter, QPointF centre, qreal height, int turns)
{
    Sketch sketch(painter, centre, height);
    paintBlank(painter, sketch, 100);
    painter.rotate(90.0 * turns);
    sketch.setOutline(Qt::white, 11);
    sketch.line({{-19, 9}, {0, -12}, {19, 9}});
}

void KeyCap::named(QPainter &painter, QPointF centre, qreal height, const QString &name)
{
    const qreal width = widthOf(name, 100);
    Sketch sketch(painter, centre, height);
    paintBlank(painter, sketch, width);
    // As outlines: scaled down as text, a face with no bold of its own, as Chinese ones often are, runs into
    // a blot.
    const QFontMetricsF metrics(capFont());
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(-metrics.horizontalAdvance(name) / 2, (metrics.ascent() - metrics.descent()) / 2,
                    capFont(), name);
    painter.fillPath(letters, Qt::white);
}
