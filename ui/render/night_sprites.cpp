#include "render/night_sprites.h"

#include "render/sketch.h"
#include "render/sprites.h"

void NightSprites::glow(QPainter &painter, const mz_sprite &sprite)
{
    QColor colour(sprite.colour), halo = colour, clear = colour;
    halo.setAlpha(110);
    clear.setAlpha(0);
    QRadialGradient glow({}, sprite.size / 2);
    glow.setStops({{0.14, colour}, {0.24, halo}, {1, clear}});
    painter.fillRect(QRectF(-sprite.size / 2, -sprite.size / 2, sprite.size, sprite.size), glow);
}

void NightSprites::moon(QPainter &painter, const mz_sprite &sprite)
{
    QPainterPath disc, bite;
    disc.addEllipse(QPointF(), 19, 19);
    bite.addEllipse(QPointF(9, -6), 17, 17);
    painter.scale(sprite.size / 38, sprite.size / 38);
    painter.fillPath(disc - bite, QColor(sprite.colour));
}

void NightSprites::light(QPainter &painter, const mz_sprite &sprite)
{
    QRadialGradient pool({}, sprite.size / 2);
    for (int stop = 0; stop <= 8; stop++) {
        QColor colour = QColor::fromRgba(sprite.colour);
        colour.setAlpha(qRound(colour.alpha() * (1 + std::cos(stop * M_PI / 8)) / 2));
        pool.setColorAt(stop / 8.0, colour);
    }
    painter.fillRect(QRectF(-sprite.size / 2, -sprite.size / 2, sprite.size, sprite.size), pool);
}

void NightSprites::lantern(QPainter &painter, const mz_sprite &sprite)
{
    const QColor iron(0x3a, 0x28, 0x1c), brass(0xc8, 0x7a, 0x28), glass(0xff, 0xdc, 0x6a);
    Sketch sketch(painter, {}, sprite.size);
    painter.rotate(10 * std::sin(sprite.stride * M_PI));
    sketch.setOutline(iron, 6);
    sketch.oval({0, -36}, 11, 11, Qt::NoBrush);
    sketch.polygon({{-23, -16}, {23, -16}, {28, 34}, {-28, 34}}, glass);
    sketch.polygon({{-10, -30}, {10, -30}, {30, -15}, {-30, -15}}, brass);
    sketch.polygon({{-31, 34}, {31, 34}, {29, 45}, {-29, 45}}, brass);
    sketch.clearOutline();
    sketch.curve({{0, -8}, {26, 36}, {-26, 36}, {0, -8}}, QColor(0xff, 0x8a, 0x1e));
    sketch.oval({0, 17}, 4, 7, QColor(Qt::white));
}

void NightSprites::thumbnail(QPainter &painter, const mz_sprite &sprite)
{
    const auto add = [&](auto paint, QPointF place, qreal size, mz_colour colour) {
        mz_sprite part{};
        part.size = size;
        part.colour = colour;
        const Sketch moved(painter, place, 100);
        paint(painter, part);
    };
    const Sketch sketch(painter, {}, sprite.size);
    painter.setBrush(QColor(sprite.colour));
    painter.drawRoundedRect(QRectF(-50, -50, 100, 100), 12, 12);
    add(light, {6, 6}, 88, 0xd0ffb450);
    add(moon, {29, -31}, 22, 0xffe8eeff);
    Sprites::portrait(painter, {-12, 12}, 60, Sprites::Mood::Eager, {});
    add(lantern, {26, 20}, 38, 0);
}
