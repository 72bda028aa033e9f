#pragma once

#include "handles/handles.h"
#include "render/theme.h"

#include <QPainter>
#include <QPixmap>

namespace Garden
{
// How far the picture of a wall may reach beyond its cell, in maze units.
constexpr qreal overhang = 0.4;

// Sandy paths between hedges, in maze units. The larger the cells, the more detail they get.
void paint(QPainter &painter, const maze_map &maze, const QRectF &area, const Theme &theme);

// Stars and a moon over an area, in pixels, if the theme has a night sky.
void sky(QPainter &painter, const QRect &area, const Theme &theme);

// A tile of the backdrop, with the theme's scenery. It is in device pixels.
QPixmap lawn(qreal pixelRatio, const Theme &theme);
} // namespace Garden
