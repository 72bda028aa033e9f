#pragma once

#include "widgets/board/edit_board.h"

// What the editor paints over a maze, in maze units. `scale` is pixels to a unit.
namespace EditMarks
{
// With `pastShape`, also the cells that are cut out.
void grid(QPainter &painter, const maze_map &maze, const QRectF &area, qreal scale, bool pastShape);
void selection(QPainter &painter, const QRectF &selected, const QRectF &area, qreal scale);
void target(QPainter &painter, const maze_map &maze, mz_target target, qreal scale);
void cursor(QPainter &painter, QPointF point, qreal scale);
} // namespace EditMarks
