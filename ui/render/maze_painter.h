#pragma once

#include "handles/handles.h"
#include "render/theme.h"

#include <QPainter>
#include <QPixmap>

// All of these paint in maze units, through the painter's transform. `area` is the part that is wanted.
namespace MazePainter
{
// No sprite is smaller on screen, in logical pixels.
constexpr qreal leastSpritePixels = 18;

// Whether cells of so many device pixels are drawn plain, which is quick however many there are.
bool isPlain(const mz_grid &grid, qreal scale);
void floorAndWalls(QPainter &painter, const maze_map &maze, const QRectF &area, const Theme &theme);
// The size for a sprite: `size`, or more where that would be too small to find.
qreal findableSize(const QPainter &painter, qreal size = 1);
// The start's mouse hole and every item. Given a game's rules and state, as they are at that point of it.
void items(QPainter &painter, const maze_map &maze, const QRectF &area, const mz_rules *rules = nullptr,
           mz_state state = 0);
// `held` is for a key or cheese that has been taken, and a door whose key has.
void item(QPainter &painter, const maze_map &maze, mz_item item, qreal size, bool held = false);
// At most the first `moves` moves of a route. The colour is taken as opaque.
void route(QPainter &painter, const maze_route &route, size_t moves, const QRectF &area,
           const QColor &colour);

// The whole maze with its items, centred on a transparent picture. Quick at any size of maze.
// A dark maze shows only the night.
QPixmap thumbnail(const maze_map &maze, QSize size, qreal pixelRatio, const Theme &theme);
} // namespace MazePainter
