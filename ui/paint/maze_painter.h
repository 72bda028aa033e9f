#pragma once

#include "bridge/handles.h"
#include "paint/theme.h"

#include <QPainter>
#include <QPixmap>

// All of these paint in maze units, through the painter's transform. `area` is the part that is wanted.
namespace MazePainter
{
void floorAndWalls(QPainter &painter, const maze_map &maze, const QRectF &area, const Theme &theme);
// The start's mouse hole and every item.
void items(QPainter &painter, const maze_map &maze, const QRectF &area, const Theme &theme);
// At most the first `moves` moves of a route.
void route(QPainter &painter, const maze_route &route, size_t moves, const QRectF &area,
           const QColor &colour);

// The whole maze with its items, centred on a transparent picture. Quick at any size of maze.
QPixmap thumbnail(const maze_map &maze, QSize size, qreal pixelRatio, const Theme &theme);
} // namespace MazePainter
