#include "render/sprites.h"

#include "render/sketch.h"
#include "render/theme.h"

namespace
{
// Cheese, gold and wood are the same in every theme.
constexpr QColor rind(0x8f, 0x52, 0x08), paleGold(0xff, 0xe8, 0x7a), gold(0xff, 0xc8, 0x28),
    deepGold(0xe8, 0x96, 0x12);
constexpr QColor bark(0x5e, 0x3a, 0x1c), wood(0xd0, 0x92, 0x55), darkWood(0xa8, 0x6a, 0x35),
    paleWood(0xf6, 0xdf, 0xb4), glass(0xa8, 0xe0, 0xff);
} // namespace

void Sprites::cheese(QPainter &painter, QPointF centre, qreal size)
{
    Sketch sketch(painter, centre, size);
    sketch.oval({2, 29}, 45, 11, Sketch::shadow());
    sketch.setOutline(rind, 3.5);
    sketch.polygon({{-43, 1}, {42, -11}, {42, 25}, {-43, 33}},
                   Sketch::fade({0, -10}, gold, {0, 90}, deepGold));
    sketch.curve({{-43, 1},
                  {-25, -12},
                  {-5, -26},
                  {10, -35},
                  {26, -33},
                  {39, -24},
                  {42, -11},
                  {14, -7},
                  {-15, -3},
                  {-43, 1}},
                 paleGold);
    sketch.clearOutline();
    for (const QRectF &hole : {QRectF(-32, 11, 13, 13), QRectF(-9, 3, 10, 10), QRectF(15, 0, 18, 18),
                               QRectF(0, 18, 8, 7), QRectF(6, -26, 16, 8), QRectF(-12, -14, 10, 5)})
        sketch.oval(hole.center(), hole.width() / 2, hole.height() / 2,
                    hole.top() < 0 ? gold : deepGold.darker(108));
}

void Sprites::home(QPainter &painter, QPointF centre, qreal size)
{
    Sketch sketch(painter, centre, size);
    const auto arch = [&](qreal half, qreal top, const QBrush &fill) {
        const qreal bend = half * 0.6;
        sketch.curve({{-half, 32},
                      {-half - 2, 0},
                      {-half, top},
                      {0, top},
                      {half, top},
                      {half + 2, 0},
                      {half, 32},
                      {bend, 32},
                      {-bend, 32},
                      {-half, 32}},
                     fill);
    };
    sketch.oval({1, 33}, 46, 9, Sketch::shadow());
    sketch.setOutline(bark, 3.5);
    arch(38, -38, Sketch::fade({0, -38}, wood, {0, 32}, darkWood));
    sketch.setOutline(bark, 2);
    for (const int angle : {0, 45, 90, 135, 180})
        painter.drawLine(QLineF::fromPolar(37, angle));
    // A door, since a dark opening would be taken for a hole in the floor.
    arch(25, -24, QColor(paleWood));
    for (const qreal x : {-9.0, 9.0})
        painter.drawLine(QLineF(x, -21, x, 32));
    sketch.oval({0, -6}, 9, 9, QColor(glass));
    sketch.oval({17, 14}, 3.5, 3.5, QColor(bark));
    sketch.oval({0, 34}, 24, 6, wood);
}

void Sprites::star(QPainter &painter, QPointF centre, qreal size, bool earned)
{
    // One that is not earned is smaller as well as empty.
    Sketch sketch(painter, centre, earned ? size : size * 0.72);
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner)
        points << QLineF::fromPolar(corner % 2 ? 22 : 43, 90 + corner * 36).p2() + QPointF(0, 4);
    const Theme &theme = Theme::current();
    const QBrush fill = earned ? QBrush(Sketch::fade({0, -45}, paleGold, {0, 20}, gold)) : theme.panel;
    // Two fat outlines round the points off.
    sketch.setOutline(earned ? rind : theme.palette().color(QPalette::Mid), 14);
    sketch.polygon(points, Qt::NoBrush);
    painter.setPen(QPen(fill, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    sketch.polygon(points, fill);
    if (earned) {
        sketch.setOutline(QColor(255, 255, 255, 200), 5);
        sketch.bow({-7, -10}, {-1, -24}, 0);
    }
}
