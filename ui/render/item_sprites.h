#pragma once

#include <QPainter>

// Keys, doors and the rest. Each fits a square of the given size round its centre. Nothing is told by colour
// alone: a key's colour has a shape, and a pair of portals a letter.
namespace Sprites
{
void key(QPainter &painter, QPointF centre, qreal size, int colour);
// The cell that a door or a portal fills, and the way to one of its sides, in degrees clockwise from east.
struct Cell {
    int corners = 0;
    qreal heading = 0;
};
// It hangs on that side, and ends flat against it as `open` runs from 0 to 1.
void door(QPainter &painter, QPointF centre, qreal size, int colour, Cell cell, qreal open);
// A white frame, so that the shape stands out in black and white.
void paperDoor(QPainter &painter, QPointF centre, qreal size, int colour, Cell cell);
QColor keyColour(int colour);
// The shape that goes with a key's colour.
void keyShape(QPainter &painter, QPointF centre, qreal size, int colour);
// `thrown` and `open` run from 0 to 1.
void lever(QPainter &painter, QPointF centre, qreal size, int colour, qreal thrown);
void gate(QPainter &painter, QPointF centre, qreal size, int colour, qreal open);
void portal(QPainter &painter, QPointF centre, qreal size, int pair, Cell cell = {});
// The heading is in degrees clockwise from east.
void arrow(QPainter &painter, QPointF centre, qreal size, qreal heading);
void marker(QPainter &painter, QPointF centre, qreal size);
} // namespace Sprites
