#include "render/little_sprites.h"

#include "render/sketch.h"

void Sprites::hand(QPainter &painter, QPointF fingertip, qreal size)
{
    const Sketch sketch(painter, fingertip, size);
    painter.rotate(-24);
    QPainterPath glove;
    glove.setFillRule(Qt::WindingFill);
    for (const QRectF &finger :
         {QRectF(-9, -4, 18, 66), QRectF(8, 26, 16, 36), QRectF(22, 30, 15, 34), QRectF(35, 36, 14, 32)})
        glove.addRoundedRect(finger, 8, 8);
    glove.addRoundedRect(QRectF(-9, 44, 58, 44), 18, 18);
    QPainterPath thumb;
    thumb.addRoundedRect(QRectF(-9, -42, 18, 46), 9, 9);
    glove = glove.united(QTransform().translate(6, 78).rotate(-42).map(thumb)).simplified();

    // White with a dark edge shows on the floor of every theme.
    const QPen edge(QColor(0x33, 0x2b, 0x40), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.fillPath(glove.translated(3, 6), Sketch::shadow());
    painter.setPen(edge);
    painter.setBrush(Qt::white);
    painter.drawPath(glove);
    painter.setBrush(QColor(0x4f, 0xa3, 0xe8));
    painter.drawRoundedRect(QRectF(-3, 84, 47, 15), 6, 6);
    painter.setPen(QPen(edge.color(), 3, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF &crease : {QLineF(9, 32, 9, 47), QLineF(23, 35, 23, 49), QLineF(36, 40, 36, 52)})
        painter.drawLine(crease);
}

void Sprites::house(QPainter &painter, QPointF centre, qreal size)
{
    Sketch sketch(painter, centre, size);
    const QColor timber(0x5e, 0x3a, 0x1c), tiles(0xe0, 0x52, 0x40);
    sketch.setOutline(timber, 4.5);
    sketch.polygon({{18, -38}, {30, -38}, {30, -10}, {18, -10}}, tiles.darker(125));
    sketch.polygon({{-32, -4}, {32, -4}, {32, 41}, {-32, 41}}, QColor(0xff, 0xf1, 0xd0));
    sketch.polygon({{-45, 0}, {0, -42}, {45, 0}}, tiles);
    sketch.curve({{-12, 41}, {-12, 20}, {-12, 12}, {0, 12}, {12, 12}, {12, 20}, {12, 41}}, timber);
}

void Sprites::cheeseWheel(QPainter &painter, QPointF centre, qreal size)
{
    Sketch sketch(painter, centre, size);
    const QColor side(0xff, 0xc8, 0x28), hole(0xd7, 0x8b, 0x11);
    sketch.setOutline(QColor(0x8f, 0x52, 0x08), 3.5);
    sketch.curve({{-46, -14},
                  {-46, 0},
                  {-46, 0},
                  {-46, 16},
                  {-46, 44},
                  {46, 44},
                  {46, 16},
                  {46, 0},
                  {46, 0},
                  {46, -14}},
                 side);
    sketch.oval({0, -14}, 46, 21, QColor(0xff, 0xe8, 0x7a));
    sketch.clearOutline();
    for (const QPointF place : {QPointF(-31, 14), QPointF(-9, 25), QPointF(12, 17), QPointF(32, 15)})
        sketch.oval(place, 5.5, 6, hole);
    for (const QPointF place : {QPointF(-22, -14), QPointF(4, -23), QPointF(18, -8)})
        sketch.oval(place, 8, 4, side);
}
