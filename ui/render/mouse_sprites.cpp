#include "render/sketch.h"
#include "render/sprites.h"
#include "render/theme.h"

#include <QtMath>

using Sprites::Mood;

namespace
{
// The mouse is the same in every theme.
constexpr QColor outline(0x4a, 0x38, 0x44), eye(0x2a, 0x1e, 0x28), shine(0xff, 0xff, 0xff);
constexpr QColor fur(0xaa, 0xa4, 0xb8), lightFur(0xd6, 0xd1, 0xdf), muzzle(0xfb, 0xf4, 0xf2);
constexpr QColor pink(0xff, 0xb0, 0xbe), nose(0xf0, 0x62, 0x86), blush(0xff, 0x8f, 0xa8, 130);
constexpr QColor scarf(0xe8, 0x45, 0x3c), tear(0x7c, 0xc8, 0xff), starlight(0xff, 0xd6, 0x2e);
constexpr qreal sides[] = {-1, 1};

void paintLimb(Sketch &sketch, const QPolygonF &points, const QColor &colour, qreal width, qreal edge)
{
    sketch.setOutline(outline, width + 2 * edge);
    sketch.curve(points);
    sketch.setOutline(colour, width);
    sketch.curve(points);
}

void paintBody(Sketch &sketch, Mood mood)
{
    paintLimb(sketch, {{12, 42}, {34, 48}, {44, 40}, {38, 31}, {35, 25}, {41, 20}, {46, 24}}, pink, 2.2, 1.3);
    const bool pawsUp = mood == Mood::Happy || mood == Mood::Caught;
    if (pawsUp)
        for (const qreal side : sides)
            paintLimb(sketch, {{side * 12, 31}, {side * 20, 31}, {side * 24, 29}, {side * 27, 24}}, fur, 5,
                      1.5);
    sketch.setOutline(outline, 1.6);
    sketch.curve({{-13, 16}, {-24, 32}, {-24, 46}, {0, 46}, {24, 46}, {24, 32}, {13, 16}}, fur);
    sketch.clearOutline();
    sketch.oval({0, 36}, 11, 8.8, muzzle);
    sketch.setOutline(outline, 1.5);
    for (const qreal side : sides) {
        sketch.oval({side * 12, 45.5}, 7.5, 3.4, pink);
        sketch.oval(pawsUp ? QPointF(side * 28, 23) : QPointF(side * 10, 34), 4, 3.6, pink);
    }
    sketch.curve({{-16, 18}, {-17, 27}, {-6, 27}, {0, 32}, {6, 27}, {17, 27}, {16, 18}}, scarf);
}

void paintHead(Sketch &sketch, Mood mood)
{
    const QPointF ear = mood == Mood::Sad      ? QPointF(30, -19)
                        : mood == Mood::Asleep ? QPointF(29, -24)
                                               : QPointF(27, -29);
    for (const qreal side : sides) {
        sketch.setOutline(outline, 1.6);
        sketch.oval({side * ear.x(), ear.y()}, 18.5, 18.5, fur);
        sketch.clearOutline();
        sketch.oval({side * (ear.x() - 0.5), ear.y() + 1}, 12.5, 12.5, pink);
    }
    sketch.setOutline(outline, 1.6);
    sketch.curve({{0, -29},
                  {17, -29},
                  {27, -16},
                  {30, -1},
                  {33, 15},
                  {16, 23},
                  {0, 23},
                  {-16, 23},
                  {-33, 15},
                  {-30, -1},
                  {-27, -16},
                  {-17, -29},
                  {0, -29}},
                 Sketch::fade({0, -29}, lightFur, {0, 30}, fur));
    sketch.curve({{-5, -28},
                  {-6, -32},
                  {-4, -35},
                  {-2, -36},
                  {-2, -33},
                  {-1, -32},
                  {0, -31},
                  {1, -33},
                  {3, -35},
                  {6, -34},
                  {4, -32},
                  {4, -30},
                  {4, -28}},
                 lightFur);
    sketch.clearOutline();
    sketch.oval({0, 11}, 14.5, 10.5, muzzle);
    for (const qreal side : sides)
        sketch.oval({side * 21, 6}, 5.5, 3.8, blush);
}

void paintEye(Sketch &sketch, qreal side, Mood mood)
{
    const QPointF centre(side * 12, -5), half(5, 0);
    sketch.setOutline(eye, 2.2);
    if (mood == Mood::Happy || mood == Mood::Asleep) {
        sketch.bow(centre - half, centre + half, mood == Mood::Happy ? -4.5 : 3);
        return;
    }
    if (mood == Mood::Caught) {
        QPolygonF spiral;
        for (int step = 0; step <= 32; step++)
            spiral << centre + QLineF::fromPolar(0.2 * step, side * 25 * step).p2();
        sketch.clearOutline();
        sketch.oval(centre, 7.4, 7.4, shine);
        sketch.setOutline(eye, 1.4);
        sketch.line(spiral);
        return;
    }
    sketch.clearOutline();
    sketch.oval(centre, 5, 6.3, eye);
    sketch.oval(centre + QPointF(-1.5, -2.4), 2, 2.2, shine);
    sketch.oval(centre + QPointF(1.8, 2.4), 0.9, 0.9, shine);
    sketch.setOutline(outline, 1.3);
    if (mood == Mood::Sad)
        sketch.bow({side * 7, -17}, {side * 17, -13}, 0.8);
    else
        sketch.bow({side * 8.5, -16}, {side * 16, -15}, -1.4);
}

void paintSnout(Sketch &sketch, Mood mood)
{
    sketch.setOutline(outline, 1.3);
    if (mood == Mood::Sad) {
        sketch.bow({-5, 16}, {5, 16}, -3);
        sketch.clearOutline();
        sketch.curve({{16, 1}, {23, 12}, {9, 12}, {16, 1}}, tear);
    } else if (mood == Mood::Caught) {
        sketch.oval({3, 17}, 2.8, 3.4, nose);
        sketch.curve({{-8, 14}, {-5, 11}, {-3, 17}, {0, 14}, {3, 11}, {5, 17}, {8, 13}});
    } else if (mood == Mood::Asleep) {
        sketch.oval({0, 14.5}, 2.2, 2.6, nose);
    } else {
        const qreal gape = mood == Mood::Happy ? 23.5 : 19.5;
        sketch.curve({{-7.5, 10.5}, {-6, gape}, {6, gape}, {7.5, 10.5}, {3, 12}, {-3, 12}, {-7.5, 10.5}},
                     outline);
        sketch.clearOutline();
        sketch.oval({0, gape - 5}, 3.4, mood == Mood::Happy ? 2.2 : 1.2, nose);
        sketch.polygon({{-2.5, 11.6}, {2.5, 11.6}, {2.2, 14.2}, {-2.2, 14.2}}, shine);
    }
    sketch.setOutline(outline, 1.1);
    sketch.curve({{0, 2}, {8, 2}, {3.5, 8.5}, {0, 8.5}, {-3.5, 8.5}, {-8, 2}, {0, 2}}, nose);
    sketch.setOutline(outline, 0.8);
    const qreal droop = mood == Mood::Sad ? 5 : 0;
    for (const qreal side : sides)
        for (const qreal row : {-1.0, 0.0, 1.0})
            sketch.bow({side * 18, 11 + row * 2}, {side * (42 - std::abs(row) * 2), 9 + row * 6 + droop}, -1);
    sketch.clearOutline();
    sketch.oval({-1.3, 3.9}, 1.5, 0.8, shine);
}

void paintSnores(Sketch &sketch, QPainter &painter)
{
    sketch.setOutline(Theme::current().text, 1.4); // they float over the page
    for (const QRectF &z : {QRectF(-6, -44, 4, 4.5), QRectF(2, -49, 6.5, 7.5)})
        painter.drawPolyline(QPolygonF{z.topLeft(), z.topRight(), z.bottomLeft(), z.bottomRight()});
}

// They go once round the head for each unit of `turns`.
void paintDizzyStars(Sketch &sketch, QPointF centre, QSizeF orbit, qreal reach, qreal turns)
{
    sketch.setOutline(outline, reach / 5);
    for (int star = 0; star < 3; star++) {
        const QPointF spoke = QLineF::fromPolar(1, 360 * turns + 120 * star + 90).p2();
        const QPointF place = centre + QPointF(spoke.x() * orbit.width(), spoke.y() * orbit.height());
        QPolygonF points;
        for (int corner = 0; corner < 10; corner++)
            points << place + QLineF::fromPolar(corner % 2 ? reach / 2 : reach, 90 + corner * 36).p2();
        sketch.polygon(points, starlight);
    }
}

void paintSkidMarks(Sketch &sketch)
{
    for (const bool inner : {false, true}) {
        sketch.setOutline(inner ? shine : tear.darker(130), inner ? 2.4 : 5);
        for (const qreal side : sides) {
            sketch.line({{-47, side * 33}, {-24, side * 33}});
            sketch.line({{-48, side * 22}, {-38, side * 22}});
        }
    }
}
} // namespace

void Sprites::mouse(QPainter &painter, QPointF centre, qreal size, MousePose pose)
{
    Sketch sketch(painter, centre, size);
    const bool skidding = pose.mood == MZ_SKIDDING, dizzy = pose.mood == MZ_DIZZY;
    const qreal swing = skidding || dizzy ? 0 : std::sin(pose.stride * M_PI);
    painter.translate(2, 4);
    painter.rotate(pose.heading);
    sketch.oval({0, 0}, 35, 23, Sketch::shadow());
    painter.rotate(-pose.heading);
    painter.translate(-2, -4);
    painter.rotate(pose.heading + swing * 3);
    if (skidding) {
        paintSkidMarks(sketch);
        painter.rotate(9 * std::sin(pose.stride * 2));
    }

    paintLimb(sketch,
              {{-28, 0}, {-40, -swing * 8}, {-48, 4 - swing * 8}, {-43, 15 - swing * 6 - swing * swing * 12}},
              pink, 3.4, 1.6);
    for (const qreal side : sides) {
        const QPointF hind(-17 + side * swing * 6, side * (skidding || dizzy ? 29 : 21));
        const QPointF fore = skidding ? QPointF(28, side * 31) : QPointF(-1 - side * swing * 5, side * 19);
        if (skidding || dizzy)
            paintLimb(sketch, {{-12, 0}, {-12, 0}, hind, hind}, fur, 6, 2);
        if (skidding)
            paintLimb(sketch, {{8, 0}, {8, 0}, fore, fore}, fur, 5, 2);
        sketch.setOutline(outline, 2.2);
        sketch.oval(hind, 7, 4.5, pink);
        sketch.oval(fore, 5, 4, pink);
    }
    sketch.setOutline(outline, 2.6);
    sketch.oval({-9, 0}, 24, 20, fur.darker(122));
    sketch.clearOutline();
    sketch.oval({-13, 0}, 14, 10, fur);
    sketch.setOutline(outline, 2.2);
    sketch.curve({{6, -16}, {-3, -14}, {-4, -6}, {-11, swing * 3}, {-4, 6}, {-3, 14}, {6, 16}}, scarf);
    sketch.setOutline(outline, 1.4);
    for (const qreal side : sides)
        for (const qreal tip : {30.0, 37.0, 43.0})
            sketch.bow({35, side * 5}, {tip, side * (22 - (tip - 30) * 0.35)}, 0);
    sketch.setOutline(outline, 2.6);
    sketch.curve({{43, 0},
                  {38, -10},
                  {26, -18},
                  {16, -17},
                  {-3, -15},
                  {-3, 15},
                  {16, 17},
                  {26, 18},
                  {38, 10},
                  {43, 0}},
                 Sketch::fade({8, 0}, fur, {42, 0}, muzzle));
    for (const qreal side : sides) {
        sketch.setOutline(outline, 2.4);
        sketch.oval({9, side * 19}, 11.5, 13, fur);
        sketch.clearOutline();
        sketch.oval({10.5, side * 19.5}, 7, 8.5, pink);
        if (dizzy) {
            sketch.setOutline(eye, 1.8);
            sketch.oval({27, side * 7}, 4.8, 4.8, shine);
            sketch.oval({27 + side * 1.5, side * 6}, 0.9, 0.9, eye);
            continue;
        }
        sketch.oval({27, side * 7}, 4.3, 3.7, eye);
        sketch.oval({28, side * 7 - 1}, 1.4, 1.4, shine);
    }
    sketch.setOutline(outline, 1.6);
    sketch.oval({43, 0}, 4.2, 4.6, nose);
    if (dizzy)
        paintDizzyStars(sketch, {12, 0}, {29, 36}, 11, pose.stride + 0.25);
}

void Sprites::portrait(QPainter &painter, QPointF centre, qreal size, Mood mood)
{
    Sketch sketch(painter, centre, size);
    paintBody(sketch, mood);
    paintHead(sketch, mood);
    for (const qreal side : sides)
        paintEye(sketch, side, mood);
    paintSnout(sketch, mood);
    if (mood == Mood::Asleep)
        paintSnores(sketch, painter);
    if (mood == Mood::Caught)
        paintDizzyStars(sketch, {0, -37}, {22, 6}, 7, 0);
}
