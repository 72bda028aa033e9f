#include "render/ground_sprites.h"

#include "render/sketch.h"

#include <QtMath>

namespace
{
constexpr QRgb Timber = 0xe6b066, DarkTimber = 0xb47a3c, TimberEdge = 0x54341a;
constexpr QRgb Earth = 0x9a6c44, EarthRim = 0xc9a372, Depths = 0x1c120e, Stone = 0xd9c6ae, Crack = 0x4a3626;
constexpr int RimPoints = 24;

// The cell's shape, with blunt corners and a ragged edge.
QPolygonF pitRim(const mz_sprite &sprite)
{
    const int sides = sprite.value == 3 || sprite.value == 6 ? int(sprite.value) : 4;
    const qreal toSide = sides == 3 ? 31 : sides == 6 ? 43 : 46, toCorner = sides == 4 ? 57 : 48;
    QPolygonF rim;
    for (int point = 0; point < RimPoints; point++) {
        const qreal angle = 360.0 * point / RimPoints;
        const qreal reach = toSide / std::cos(qDegreesToRadians(std::remainder(angle, 360.0 / sides)));
        rim << QLineF::fromPolar(std::min(reach, toCorner) - point * 7 % 5 * 0.6, angle - sprite.heading)
                   .p2();
    }
    return rim;
}

QPolygonF scaledAbout(const QPolygonF &shape, QPointF centre, qreal scale)
{
    return QTransform::fromScale(scale, scale).map(shape.translated(-centre)).translated(centre);
}

// Its far side is lit, and its pale rim shows it on a dark floor.
void paintPit(Sketch &sketch, const QPolygonF &rim, bool printed)
{
    sketch.setOutline(printed ? Crack : EarthRim, 5);
    sketch.polygon(scaledAbout(rim, {}, 0.97), QColor(Earth).darker(printed ? 80 : 125));
    sketch.clearOutline();
    sketch.polygon(scaledAbout(rim, {0, 36}, 0.82), QColor(Depths));
}

// The slab's pieces, which meet along crooked cracks that run from near its middle to the rim.
QList<QPolygonF> shardsOf(const QPolygonF &rim)
{
    static constexpr int cracks[] = {1, 6, 10, 15, 20, RimPoints + 1};
    const QPointF middle(3, -2);
    const auto kink = [&](int point, qreal along, qreal aside) {
        const QPointF spoke = rim[point % RimPoints] - middle;
        return middle + spoke * along + QPointF(-spoke.y(), spoke.x()) * aside;
    };
    QList<QPolygonF> shards;
    for (size_t i = 0; i + 1 < std::size(cracks); i++) {
        const int first = cracks[i], last = cracks[i + 1];
        QPolygonF shard{middle, kink(first, 0.4, 0.13), kink(first, 0.62, -0.1)};
        for (int point = first; point <= last; point++)
            shard << rim[point % RimPoints];
        shards << (shard << kink(last, 0.62, -0.1) << kink(last, 0.4, 0.13));
    }
    return shards;
}
} // namespace

void GroundSprites::hole(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    paintPit(sketch, pitRim(sprite), sprite.printed);
}

void GroundSprites::crumbling(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    const QPolygonF rim = pitRim(sprite);
    if (sprite.change > 0)
        paintPit(sketch, rim, sprite.printed);
    const QList<QPolygonF> shards = shardsOf(rim);
    for (qsizetype i = 0; i < shards.size(); i++) {
        // The cracks open together, and then the pieces fall one after another.
        const qreal fall = std::clamp((sprite.change - 0.15 - 0.08 * qreal(i * 2 % 5)) / 0.5, 0.0, 1.0);
        if (fall >= 1)
            continue;
        const qreal scale = (1 - 0.8 * std::min(sprite.change, 0.2)) * (1 - fall);
        const QColor stone = sprite.printed ? QColor(0xf4eee6) : QColor(Stone).lighter(100 + int(i % 3) * 4);
        const QPointF towards = shards[i].boundingRect().center() * (1 - fall / 2) + QPointF(0, 14 * fall);
        sketch.setOutline(Crack, 3.4);
        sketch.polygon(scaledAbout(shards[i], towards, scale), stone.darker(100 + int(130 * fall)));
    }
}

// Pale, flat boards with no frame, so that nobody takes it for a crate to push.
void GroundSprites::filledHole(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(EarthRim, 6);
    sketch.polygon(scaledAbout(pitRim(sprite), {}, 0.97), QColor(EarthRim));
    const qreal half = sprite.value == 3 ? 22 : sprite.value == 6 ? 31 : 38;
    sketch.setOutline(Earth, 3);
    painter.setBrush(QColor(Timber).lighter(106));
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 5, 5);
    sketch.setOutline(DarkTimber, 2.4);
    for (const qreal y : {-half / 3, half / 3})
        sketch.line({{-half + 2, y}, {half - 2, y}});
}

void GroundSprites::crate(QPainter &painter, const mz_sprite &sprite)
{
    const qreal sunk = sprite.change, side = 14 * (1 - sunk);
    Sketch sketch(painter, {}, sprite.size * (1 - 0.12 * sunk));
    const QColor timber(sprite.printed ? 0xf8e2bc : Timber);
    if (!sprite.printed) {
        painter.setBrush(Sketch::shadow());
        painter.drawRoundedRect(QRectF(-40, -36, 84 + side / 3, 80 + side / 2), 8, 8);
    }
    sketch.setOutline(TimberEdge, 4.5);
    painter.setBrush(QColor(DarkTimber).darker(125));
    painter.drawRoundedRect(QRectF(-42, -30, 84, 74), 6, 6);

    const QRectF lid(-42, -44, 84, 88 - side), panel = lid.adjusted(12, 12, -12, -12);
    painter.setBrush(timber);
    painter.drawRoundedRect(lid, 6, 6);
    sketch.setOutline(DarkTimber, 2.4);
    for (const qreal y : {-14.0, 14.0})
        if (sunk > 0)
            sketch.line({{-38, y}, {38, y}});
    painter.setOpacity(painter.opacity() * (1 - sunk * sunk));
    sketch.setOutline(TimberEdge, 3);
    painter.setBrush(sprite.printed ? timber.darker(115) : QColor(DarkTimber));
    painter.drawRect(panel);
    for (const qreal way : {-1.0, 1.0}) {
        const QPointF top(way * panel.left(), panel.top()), foot(way * panel.right(), panel.bottom());
        const QPointF across(way * 9, 0), down(0, 8);
        sketch.polygon({top, top + across, foot - down, foot, foot - across, top + down}, timber);
    }
    sketch.clearOutline();
    for (const qreal x : {-35.0, 35.0})
        for (const qreal y : {lid.top() + 7, lid.bottom() - 7})
            sketch.oval({x, y}, 2, 2, QColor(TimberEdge));
}

void GroundSprites::ice(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(0x5aa6d0, 4);
    painter.setBrush(QColor(sprite.printed ? 0xe2f3fb : 0xbfe6f8));
    painter.drawRoundedRect(QRectF(-45, -45, 90, 90), 12, 12);
    sketch.setOutline(sprite.printed ? 0x5aa6d0 : 0xffffff, 7);
    sketch.line({{-28, 6}, {6, -28}});
    sketch.line({{-14, 20}, {22, -16}});
    sketch.line({{14, 26}, {26, 14}});
}

void GroundSprites::bridge(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    painter.fillRect(QRectF(-48, -22, 96, 44), QColor(EarthRim));
    painter.fillRect(QRectF(-38, -22, 76, 44), QColor(Earth).darker(130));
    painter.fillRect(QRectF(-26, -44, 52, 88), QColor(Timber));
    sketch.setOutline(DarkTimber, 3);
    for (const qreal y : {-44.0, -27.0, -9.0, 9.0, 27.0, 44.0})
        sketch.line({{-26, y}, {26, y}});
    for (const bool inner : {false, true}) {
        sketch.setOutline(inner ? DarkTimber : TimberEdge, inner ? 4.5 : 11);
        for (const qreal side : {-1.0, 1.0})
            sketch.line({{side * 35, -44}, {side * 26, -31}, {side * 26, 31}, {side * 35, 44}});
    }
}
