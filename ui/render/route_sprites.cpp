#include "render/route_sprites.h"

#include "render/sketch.h"

namespace
{
constexpr QRgb LabelInk = 0x1c1c24;

// As outlines, so that an SVG needs no font.
void paintNumberIn(QPainter &painter, const QRectF &box, uint32_t number)
{
    QFont font;
    font.setPixelSize(64);
    font.setBold(true);
    QPainterPath digits;
    digits.addText(0, 0, font, QString::number(number));
    const QRectF bounds = digits.boundingRect();
    if (bounds.isEmpty())
        return;
    const qreal scale = std::min(box.width() / bounds.width(), box.height() / bounds.height());
    digits = QTransform::fromScale(scale, scale).map(digits.translated(-bounds.center()));
    painter.fillPath(digits.translated(box.center()), QColor(LabelInk));
}
} // namespace

void RouteSprites::legNumber(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(sprite.colour, 9);
    sketch.oval({}, 45, 45, QColor(Qt::white));
    paintNumberIn(painter, {-33, -26, 66, 52}, sprite.value);
}

void RouteSprites::wait(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(sprite.colour, 8);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(-46, -46, 92, 92), 16, 16);
    const bool several = sprite.value > 1;
    const qreal x = several ? -20 : 0, half = several ? 13 : 20;
    sketch.setOutline(LabelInk, 6);
    sketch.polygon({{x - half, -28}, {x + half, -28}, {x, 0}}, Qt::NoBrush);
    sketch.polygon({{x - half, 28}, {x + half, 28}, {x, 0}}, QColor(LabelInk));
    if (several)
        paintNumberIn(painter, {2, -25, 35, 50}, sprite.value);
}
