#pragma once

#include <QPainter>

// A key of the keyboard, `height` high round its centre.
namespace KeyCap
{
// Quarter turns clockwise from up.
void arrow(QPainter &painter, QPointF centre, qreal height, int turns);
void named(QPainter &painter, QPointF centre, qreal height, const QString &name);
qreal widthOf(const QString &name, qreal height);
} // namespace KeyCap
