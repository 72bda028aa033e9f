#pragma once

#include "storage/match.h"

class QPainter;

// Little key caps in a cell's open passages, which show the key that takes each. In maze units.
namespace KeyHints
{
void paint(QPainter &painter, const maze_map &maze, mz_cell cell, qreal scale);
// How far they reach from the cell's centre.
qreal reach(qreal scale);
} // namespace KeyHints
