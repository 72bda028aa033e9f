#include "render/key_cap.h"

#include "render/sketch.h"
#include "render/theme.h"

#include <QPainterPath>

namespace
{
QFont capFont()
{
    QFont font;
    font.setPixelSize(62);
    font.setBold(true);
    return font;
}

void paintBlank(QPainter &painter, Sketch &sketch, qreal width)
{
    sketch.setOutline(Theme::current().text, 6);
    painter.setBrush(Theme::current().panel);
    painter.drawRoundedRect(QRectF(-width / 2, -50, width, 100), 24, 24);
}
} // namespace

qreal KeyCap::widthOf(const QString &name, qreal height)
{
    return std::max(100.0, QFontMetricsF(capFont()).horizontalAdvance(name) + 30) * height / 100;
}

void KeyCap::arrow(QPainter &painter, QPointF centre, qreal height, int turns)
{
    Sketch sketch(painter, centre, height);
    paintBlank(painter, sketch, 100);
    painter.rotate(90.0 * turns);
    sketch.polygon({{0, -30}, {25, 0}, {5, 0}, {5, 30}, {-5, 30}, {-5, 0}, {-25, 0}}, Theme::current().text);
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
    painter.fillPath(letters, Theme::current().text);
}
