#include "board/key_hints.h"

#include "board/direction_keys.h"
#include "paint/theme.h"

#include <QPainter>

namespace
{
qreal capSize(qreal scale)
{
    return std::max(0.42, 15 / scale);
}

qreal capDistance(qreal scale)
{
    return std::max(0.95, 1.5 * capSize(scale));
}

// On a cap 20 units across.
void paintCap(QPainter &painter, mz_direction key)
{
    const Theme &theme = Theme::current();
    painter.setPen(QPen(theme.text, 1.2));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(-10, -10, 20, 20), 5, 5);
    if (key > MZ_LEFT) {
        QFont font = painter.font();
        font.setPixelSize(14);
        font.setBold(true);
        painter.setFont(font);
        painter.drawText(QRectF(-30, -10, 60, 20), Qt::AlignCenter, directionKeyName(key));
        return;
    }
    painter.rotate(90.0 * key);
    painter.setBrush(theme.text);
    painter.drawPolygon(QPolygonF{{0, -6}, {5, 0}, {1, 0}, {1, 6}, {-1, 6}, {-1, 0}, {-5, 0}});
}
} // namespace

qreal KeyHints::reach(qreal scale)
{
    return capDistance(scale) + 1.5 * capSize(scale);
}

void KeyHints::paint(QPainter &painter, const maze_map &maze, mz_cell cell, qreal scale)
{
    mz_direction keys[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_keys_for(&maze, cell, keys); way < ways; way++) {
        if (keys[way] == MZ_DIRECTIONS)
            continue;
        painter.save();
        painter.translate(centreOf(maze, cell) +
                          toQt(mz_way_direction(&maze.grid, cell, way)) * capDistance(scale));
        painter.scale(capSize(scale) / 20, capSize(scale) / 20);
        paintCap(painter, keys[way]);
        painter.restore();
    }
}
