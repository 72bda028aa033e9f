#include "render/landscape.h"

#include "render/scene_painter.h"
#include "render/theme.h"

#include <cmath>

namespace
{
bool isNight()
{
    return Theme::current().scenery == MZ_FIREFLIES;
}

bool isOutlined()
{
    return Theme::current().scenery == MZ_NO_SCENERY;
}

QColor moonlit(QRgb byDay)
{
    return {qRed(byDay) * 38 / 100 + 8, qGreen(byDay) * 42 / 100 + 12, qBlue(byDay) * 50 / 100 + 52};
}

void paintSunAndClouds(QPainter &painter, const QRectF &sky)
{
    const qreal unit = std::min(sky.height(), sky.width() / 9);
    for (const QPointF &place : {QPointF(0.38, 0.2), QPointF(0.63, 0.28), QPointF(0.89, 0.34)})
        Scenery::cloud(painter, sky.topLeft() + QPointF(place.x() * sky.width(), place.y() * sky.height()),
                       unit * 0.75);
    Scenery::sun(painter, sky.topLeft() + QPointF(0.42, 0.34) * unit, unit * 0.56);
}

void paintHills(QPainter &painter, const QRectF &area, qreal level, qreal height, qreal phase,
                const QBrush &fill)
{
    constexpr int steps = 96;
    QPolygonF ridge{area.bottomRight() + QPointF(9, 9), area.bottomLeft() + QPointF(-9, 9)};
    for (int step = -1; step <= steps + 1; step++) {
        const qreal along = qreal(step) / steps;
        ridge << QPointF(area.left() + along * area.width(),
                         level - height * (std::sin(along * 11 + phase) + std::sin(along * 5 - phase)) / 2);
    }
    painter.setBrush(fill);
    painter.drawPolygon(ridge);
}

void paintSky(QPainter &painter, const QRectF &area, qreal horizon)
{
    const Theme &theme = Theme::current();
    const bool day = !isNight() && !isOutlined();
    const QRectF sky(area.topLeft(), QPointF(area.right(), horizon + area.height() / 20));
    painter.fillRect(sky, Sketch::fade(sky.topLeft(), day ? QColor(0x9fdcff) : theme.backdrop,
                                       sky.bottomLeft(), day ? QColor(0xeaf9ff) : theme.backdropDeep));
}

void paintStars(QPainter &painter, const QRectF &sky)
{
    // The core's sky has its stars in the upper half, and is measured in the pixels of a small window.
    const qreal zoom = std::max(1.0, sky.width() / 1000);
    painter.save();
    painter.translate(sky.topLeft());
    painter.scale(zoom, zoom);
    mz_scene_sky(ScenePainter(painter, {0, 0, sky.width() / zoom, 2 * sky.height() / zoom}));
    painter.restore();
}

void paintLand(QPainter &painter, const QRectF &area, qreal horizon)
{
    const qreal swell = area.height() / 22;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isOutlined() ? QPen(Theme::current().floorAlternate, 2) : QPen(Qt::NoPen));
    paintHills(painter, area, horizon - swell, swell, 1, Landscape::fill(0x9fd39a));
    paintHills(
        painter, area, horizon, swell * 0.6, 4,
        Sketch::fade({0, horizon}, Landscape::fill(0xc6ea92), area.bottomLeft(), Landscape::fill(0x9bd670)));
    painter.restore();
}
} // namespace

Landscape::Landscape(QPainter &painter, QPointF centre, qreal size)
    : Sketch(painter, centre, size), m_canvas(painter)
{
    outline();
}

QColor Landscape::fill(QRgb byDay)
{
    return isOutlined() ? Theme::current().backdrop : isNight() ? moonlit(byDay) : QColor(byDay);
}

QColor Landscape::ink(QRgb byDay)
{
    return isOutlined() ? Theme::current().text : fill(byDay);
}

QColor Landscape::lamp()
{
    return isOutlined() || isNight() ? Theme::current().primary : QColor(0xbfe8ff);
}

void Landscape::outline(qreal width)
{
    setOutline(isNight() ? Theme::current().night : ink(0x4a3828), width);
}

void Landscape::box(const QRectF &box, QRgb colour, qreal rounding)
{
    m_canvas.setBrush(fill(colour));
    m_canvas.drawRoundedRect(box, rounding, rounding);
}

void Landscape::arch(QPointF foot, qreal halfWidth, qreal height, const QColor &colour)
{
    QPainterPath path(foot + QPointF(halfWidth, 0));
    path.arcTo({foot - QPointF(halfWidth, height), QSizeF(2, 2) * halfWidth}, 0, 180);
    path.lineTo(foot - QPointF(halfWidth, 0));
    path.closeSubpath();
    m_canvas.setBrush(colour);
    m_canvas.drawPath(path);
}

void Scenery::tree(QPainter &painter, QPointF foot, qreal size)
{
    Landscape sketch(painter, foot, size);
    sketch.outline(2.4);
    sketch.box({-6, -40, 12, 40}, 0x9a6230, 3);
    sketch.curve({{-22, -32},
                  {-52, -34},
                  {-46, -74},
                  {-26, -72},
                  {-26, -106},
                  {26, -106},
                  {26, -72},
                  {46, -74},
                  {52, -34},
                  {22, -32},
                  {10, -24},
                  {-10, -24},
                  {-22, -32}},
                 Landscape::fill(0x58b04a));
    sketch.clearOutline();
    for (const QPointF &apple : {QPointF(-20, -50), QPointF(4, -76), QPointF(18, -48)})
        sketch.oval(apple, 4.5, 4.5, Landscape::fill(0xf0584a));
}

void Scenery::fir(QPainter &painter, QPointF foot, qreal size)
{
    Landscape sketch(painter, foot, size);
    sketch.outline(2.4);
    sketch.box({-5, -20, 10, 20}, 0x9a6230, 2);
    for (const qreal tier : {0.0, 1.0, 2.0})
        sketch.polygon(
            {{-32 + 6 * tier, -14 - 23 * tier}, {0, -58 - 21 * tier}, {32 - 6 * tier, -14 - 23 * tier}},
            Landscape::fill(0x348a52));
}

void Scenery::toadstool(QPainter &painter, QPointF foot, qreal size)
{
    Landscape sketch(painter, foot, size);
    sketch.outline(6);
    sketch.box({-15, -50, 30, 50}, 0xfff3df, 10);
    sketch.curve({{-50, -42}, {-48, -112}, {48, -112}, {50, -42}, {20, -34}, {-20, -34}, {-50, -42}},
                 Landscape::fill(0xe8453c));
    sketch.clearOutline();
    for (const QPointF &spot : {QPointF(-24, -58), QPointF(2, -76), QPointF(24, -56)})
        sketch.oval(spot, 8, 7, Landscape::ink(0xffffff));
}

void Scenery::flowers(QPainter &painter, QPointF foot, qreal size)
{
    Landscape sketch(painter, foot, size);
    for (const QPointF &head : {QPointF(-36, -52), QPointF(0, -80), QPointF(38, -44)}) {
        sketch.setOutline(Landscape::ink(0x3f8f3c), 7);
        sketch.line({{head.x() / 4, 0}, head});
        sketch.clearOutline();
        for (int petal = 0; petal < 5; petal++)
            sketch.oval(head + QLineF::fromPolar(12, 90 + 72 * petal).p2(), 9, 9,
                        Landscape::ink(qFuzzyIsNull(head.x()) ? 0xff9ebb : 0xffffff));
        sketch.oval(head, 7, 7, Theme::current().primary);
    }
}

void Scenery::flag(QPainter &painter, QPointF foot, qreal size)
{
    Landscape sketch(painter, foot, size);
    sketch.outline(3);
    sketch.box({-3, -100, 6, 100}, 0xfff3df, 3);
    sketch.curve({{3, -96}, {20, -104}, {30, -82}, {54, -84}, {36, -62}, {22, -70}, {3, -58}},
                 Theme::current().primary);
}

void Scenery::cloud(QPainter &painter, QPointF centre, qreal size)
{
    Sketch sketch(painter, centre, size);
    for (const QRectF &puff : {QRectF(-50, -4, 100, 22), QRectF(-32, -18, 36, 32), QRectF(-8, -25, 42, 40)})
        sketch.oval(puff.center(), puff.width() / 2, puff.height() / 2, Qt::white);
}

void Scenery::sun(QPainter &painter, QPointF centre, qreal size)
{
    Sketch sketch(painter, centre, size);
    sketch.oval({}, 50, 50, QColor(255, 240, 160, 130));
    sketch.oval({}, 36, 36, QColor(0xffd84a));
}

void Scenery::meadow(QPainter &painter, const QRectF &area, qreal horizon)
{
    paintSky(painter, area, horizon);
    paintLand(painter, area, horizon);
}

void Scenery::countryside(QPainter &painter, const QRectF &area, qreal horizon)
{
    const QRectF sky(area.topLeft(), QPointF(area.right(), horizon));
    paintSky(painter, area, horizon);
    if (isNight())
        paintStars(painter, sky);
    else if (!isOutlined())
        paintSunAndClouds(painter, sky);
    paintLand(painter, area, horizon);
}
