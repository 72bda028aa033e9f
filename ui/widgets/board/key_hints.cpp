#include "widgets/board/key_hints.h"

#include "render/key_cap.h"
#include "widgets/direction_keys.h"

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
} // namespace

qreal KeyHints::reach(qreal scale)
{
    return capDistance(scale) + 1.5 * capSize(scale);
}

void KeyHints::paint(QPainter &painter, const maze_map &maze, mz_cell cell, qreal scale)
{
    mz_direction keys[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_keys_for(&maze, cell, keys); way < ways; way++) {
        const QPointF place =
            centreOf(maze, cell) + toQt(mz_way_direction(&maze.grid, cell, way)) * capDistance(scale);
        if (keys[way] <= MZ_LEFT)
            KeyCap::arrow(painter, place, capSize(scale), keys[way]);
        else if (keys[way] != MZ_DIRECTIONS)
            KeyCap::named(painter, place, capSize(scale), directionKeyName(keys[way]));
    }
}
