#pragma once

#include <QPainter>

// The pictures that stand in for words in Little Mouse.
namespace Sprites
{
// It points up and to the left, and hangs from its fingertip.
void hand(QPainter &painter, QPointF fingertip, qreal size);
void house(QPainter &painter, QPointF centre, qreal size);
void cheeseWheel(QPainter &painter, QPointF centre, qreal size);
} // namespace Sprites
