#pragma once

#include "handles/handles.h"

#include <QPainter>

// How an algorithm's thinking looks. Every mark has a shape as well as a colour, and every set a number.
namespace WatchMarks
{
// `set` is 0 for a cell in none.
QColor colour(mz_mark mark, uint32_t set);
void paintSymbol(QPainter &painter, mz_mark mark, uint32_t set, const QRectF &box);

// The marks and the items. The painter is in maze units.
void paint(QPainter &painter, const maze_map &maze, const mz_algorithm_marks &insight, const QRectF &area);
} // namespace WatchMarks
