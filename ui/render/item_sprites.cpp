#include "render/item_sprites.h"

#include "render/sketch.h"

#include <QEasingCurve>

namespace
{
constexpr QRgb KeyColours[] = {0xf0504a, 0x4a95f5, 0x3fc46a, 0xffd62e};
constexpr QRgb PortalColours[] = {0x9b5de5, 0x00a6a6, 0xe2559b, 0xe67e22, 0x5c6bc0, 0x6d8b1f};
constexpr QRgb Outline = 0x33261c, Wood = 0xc08a52, Steel = 0xb4bcc8;

// Red is a circle, blue a square, green a triangle and yellow a diamond.
void emblem(Sketch &sketch, QPointF at, qreal reach, int colour, const QColor &fill)
{
    static const QPolygonF corners[] = {{{-0.85, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {-0.85, 0.85}},
                                        {{0, -1.15}, {1.15, 0.85}, {-1.15, 0.85}},
                                        {{0, -1.2}, {1.05, 0}, {0, 1.2}, {-1.05, 0}}};
    if (colour == 0)
        sketch.oval(at, reach, reach, fill);
    else
        sketch.polygon(QTransform(reach, 0, 0, reach, at.x(), at.y()).map(corners[colour - 1]), fill);
}

// From the middle of a cell's shape to its sides.
qreal reachOf(Sprites::Cell cell)
{
    return cell.corners == 3 ? 26 : cell.corners == 6 ? 43 : 48;
}

// With a side to the east, and round corners.
QPainterPath shapeOf(Sprites::Cell cell, qreal share = 1)
{
    const int corners = cell.corners > 0 ? cell.corners : 4;
    const qreal radius = share * reachOf(cell) / std::cos(M_PI / corners), cut = 0.16;
    const auto corner = [&](int i) { return QLineF::fromPolar(radius, (i + 0.5) * 360 / corners).p2(); };
    QPainterPath shape(corner(0) + (corner(-1) - corner(0)) * cut);
    for (int i = 0; i < corners; i++) {
        const QPointF side = corner(i + 1) - corner(i);
        shape.quadTo(corner(i), corner(i) + side * cut);
        shape.lineTo(corner(i + 1) - side * cut);
    }
    shape.closeSubpath();
    return shape;
}

// It stays upright, or a square would turn into a diamond.
void paintLock(QPainter &painter, Sprites::Cell cell, int colour, qreal keyhole)
{
    Sketch sketch(painter, {}, cell.corners == 3 ? 60 : cell.corners == 6 ? 88 : 100);
    painter.rotate(-cell.heading);
    sketch.setOutline(Outline, 5);
    emblem(sketch, {0, 0}, 31, colour, QColor(KeyColours[colour]));
    sketch.clearOutline();
    sketch.oval({0, -3}, keyhole, keyhole, QColor(Outline));
    sketch.polygon({{0, -3}, {keyhole - 1, 2 * keyhole + 2}, {1 - keyhole, 2 * keyhole + 2}},
                   QColor(Outline));
}

// The edge of an open door, with its hinges: part of the wall, and nothing like a key.
void paintDoorEdge(QPainter &painter, Sketch &sketch, Sprites::Cell cell, qreal x, qreal thickness,
                   int colour)
{
    const qreal half = cell.corners == 3 ? 33 : cell.corners == 6 ? 25 : 44;
    sketch.setOutline(Outline, cell.corners == 3 ? 2 : 3.5);
    painter.setBrush(QColor(Wood));
    painter.drawRoundedRect(QRectF(x - thickness, -half, thickness, 2 * half), 2, 2);
    painter.setBrush(QColor(KeyColours[colour]));
    for (const qreal y : {-0.7, 0.4})
        painter.drawRect(QRectF(x - thickness, y * half, thickness, 0.3 * half));
}
} // namespace

QColor Sprites::keyColour(int colour)
{
    return KeyColours[colour];
}

void Sprites::key(QPainter &painter, QPointF centre, qreal size, int colour)
{
    const QColor fill(KeyColours[colour]);
    Sketch sketch(painter, centre, size);
    sketch.setOutline(Outline, 5);
    sketch.polygon(
        {{-8, -10}, {8, -10}, {8, 16}, {24, 16}, {24, 27}, {8, 27}, {8, 35}, {28, 35}, {28, 47}, {-8, 47}},
        fill);
    emblem(sketch, {0, -20}, 26, colour, fill);
    sketch.setOutline(Outline, 3);
    sketch.oval({0, -18}, 6, 6, QColor(Qt::white));
}

void Sprites::door(QPainter &painter, QPointF centre, qreal size, int colour, Cell cell, qreal open)
{
    const qreal hinge = reachOf(cell), edge = cell.corners == 3 ? 3 : 5;
    const qreal angle = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(open) * M_PI / 2;
    const qreal thickness = 2.6 * edge * std::sin(angle);
    Sketch sketch(painter, centre, size);
    painter.rotate(cell.heading);
    if (open > 0)
        paintDoorEdge(painter, sketch, cell, hinge, thickness, colour);
    if (open >= 0.97)
        return;
    // The free edge comes towards the eye as it swings, and so looks longer.
    painter.translate(hinge - thickness, 0);
    painter.setTransform(QTransform(std::cos(angle), 0, std::sin(angle) / 420, 0, 1, 0, 0, 0, 1), true);
    painter.translate(-hinge, 0);
    const QPainterPath shape = shapeOf(cell);
    const QColor wood = QColor(Wood).darker(100 + qRound(35 * open));
    painter.fillPath(shape, wood);
    for (const qreal x : {-24.0, 0.0, 24.0}) {
        QPainterPath seam;
        seam.addRect(x * hinge / 48 - edge / 4, -50, edge / 2, 100);
        painter.fillPath(seam & shape, wood.darker(140));
    }
    sketch.setOutline(Outline, edge);
    painter.strokePath(shape, painter.pen());
    paintLock(painter, cell, colour, 8);
}

void Sprites::paperDoor(QPainter &painter, QPointF centre, qreal size, int colour, Cell cell)
{
    Sketch sketch(painter, centre, size);
    painter.rotate(cell.heading);
    sketch.setOutline(Outline, cell.corners == 3 ? 3 : 5);
    painter.setBrush(QColor(Qt::white));
    painter.drawPath(shapeOf(cell));
    paintLock(painter, cell, colour, 6);
}

void Sprites::keyShape(QPainter &painter, QPointF centre, qreal size, int colour)
{
    Sketch sketch(painter, centre, size);
    sketch.setOutline(Outline, 6);
    emblem(sketch, {0, 0}, 38, colour, QColor(KeyColours[colour]));
}

void Sprites::lever(QPainter &painter, QPointF centre, qreal size, int colour, qreal thrown)
{
    const QColor fill(KeyColours[colour]);
    const QPointF pivot(0, 30), knob = pivot + QLineF::fromPolar(53, 120 - 60 * thrown).p2();
    Sketch sketch(painter, centre, size);
    sketch.oval({1, 42}, 42, 7, Sketch::shadow());
    sketch.setOutline(Outline, 15);
    painter.drawLine(pivot, knob);
    sketch.setOutline(QColor(Steel).lighter(125), 7);
    painter.drawLine(pivot, knob);
    sketch.setOutline(Outline, 5);
    sketch.curve({{-34, 42}, {-32, 6}, {32, 6}, {34, 42}, {10, 42}, {-10, 42}, {-34, 42}}, QColor(Steel));
    emblem(sketch, knob, 20, colour, fill);
    sketch.setOutline(Outline, 3);
    sketch.oval(pivot, 5, 5, fill);
}

// Bars that the floor shows through, where a door is solid. Its leaves swing up against their posts, and
// leave a dotted frame with every side open.
void Sprites::gate(QPainter &painter, QPointF centre, qreal size, int colour, qreal open)
{
    const QColor fill(KeyColours[colour]);
    const qreal reach = 38 - 17 * open, height = 1 - 0.52 * open;
    Sketch sketch(painter, centre, size);
    for (int dot = 0; open > 0 && dot < 9; dot++) {
        const QPointF place(std::clamp(19 * (dot - 4), -38, 38),
                            40 - 17 * std::max(std::abs(dot - 4) - 2, 0));
        sketch.setOutline(Outline, 2.5 * open);
        sketch.oval(place, 4.5 * open, 4.5 * open, fill);
    }
    QPainterPath bars, posts;
    for (const qreal side : {-1.0, 1.0}) {
        const auto onLeaf = [&](qreal along, qreal y) {
            return QPointF(side * (38 - reach * along), (y + 40) * height - 40 + 9 * open * along);
        };
        for (const qreal y : {-16.0, 28.0})
            bars.addPolygon({onLeaf(0, y), onLeaf(1, y)});
        for (const qreal along : {0.4 + 0.15 * open, 0.8 + 0.2 * open})
            bars.addPolygon({onLeaf(along, -26 - 16 * along), onLeaf(along, 41)});
        posts.addPolygon({onLeaf(0, -30), onLeaf(0, 43)});
    }
    painter.setBrush(Qt::NoBrush);
    for (const bool inner : {false, true}) {
        sketch.setOutline(inner ? fill : Outline, inner ? 5 - open : 11 - 2 * open);
        painter.drawPath(bars);
    }
    for (const bool inner : {false, true}) {
        sketch.setOutline(inner ? Steel : Outline, (inner ? 7 : 14) - 2 * open);
        painter.drawPath(posts);
    }
    sketch.setOutline(Outline, 4);
    for (const qreal side : {-1.0, 1.0})
        emblem(sketch, {side * 37, -35}, 8 + 2 * open, colour, fill);
    if (open < 0.6) {
        const qreal latch = 1 - open / 0.6;
        sketch.setOutline(Outline, 4 * latch);
        sketch.oval({0, 6}, 23 * latch, 23 * latch, QColor(Qt::white));
        emblem(sketch, {0, 5}, 13 * latch, colour, fill);
    }
}

void Sprites::portal(QPainter &painter, QPointF centre, qreal size, int pair, Cell cell)
{
    const QColor colour(PortalColours[static_cast<size_t>(pair) % std::size(PortalColours)]);
    Sketch sketch(painter, centre, size);
    if (cell.corners > 0) {
        const QTransform turned = QTransform().rotate(cell.heading);
        sketch.setOutline(Outline, 2.5);
        painter.setBrush(colour);
        painter.drawPath(turned.map(shapeOf(cell)));
        sketch.clearOutline();
        for (int corner = 0; corner < cell.corners; corner++)
            sketch.oval(turned.map(QLineF::fromPolar(32, (corner + 0.5) * 360 / cell.corners).p2()), 3, 3,
                        QColor(Qt::white));
        painter.scale(0.55, 0.55);
    } else {
        sketch.setOutline(Outline, 4);
        sketch.oval({0, 0}, 47, 47, colour);
    }
    sketch.setOutline(QColor(Qt::white), 5);
    painter.setBrush(Qt::NoBrush);
    for (int arm = 0; arm < 4; arm++)
        painter.drawArc(QRectF(-38, -38, 76, 76), (90 * arm + 15) * 16, 50 * 16);
    sketch.clearOutline();
    sketch.oval({0, 0}, 29, 29, colour.darker(260));
    QFont font;
    font.setPixelSize(46);
    font.setBold(true);
    QPainterPath letter;
    letter.addText(0, 0, font, QChar('A' + pair));
    painter.fillPath(letter.translated(-letter.boundingRect().center()), Qt::white);
}

void Sprites::arrow(QPainter &painter, QPointF centre, qreal size, qreal heading)
{
    Sketch sketch(painter, centre, size);
    painter.rotate(heading);
    sketch.setOutline(Outline, 6);
    sketch.polygon({{44, 0}, {2, -38}, {2, -16}, {-38, -16}, {-38, 16}, {2, 16}, {2, 38}}, QColor(Qt::white));
}

void Sprites::marker(QPainter &painter, QPointF centre, qreal size)
{
    Sketch sketch(painter, centre, size);
    sketch.oval({-14, 36}, 22, 8, Sketch::shadow());
    const QLineF pole(-16, 36, -16, -42);
    sketch.setOutline(Outline, 12);
    painter.drawLine(pole);
    sketch.setOutline(QColor(Qt::white), 5); // for a dark floor
    painter.drawLine(pole);
    sketch.setOutline(Outline, 5);
    sketch.polygon({{-16, -42}, {38, -21}, {-16, 0}}, QColor(KeyColours[0]));
}
