#pragma once

#include "storage/match.h"

extern "C" {
#include "scene/sight.h"
}

class QPainter;

// The night that lies over a dark maze.
class Darkness
{
public:
    void reset(const mz_game &game);
    // Looks from every cell up to that many steps into the game. Returns the area whose light changed.
    QRectF follow(const mz_game &game, size_t steps);
    bool hasSeen(mz_cell cell) const { return m_sight && mz_bit(m_sight->seen_plane, cell); }
    // In maze units; `scale` is pixels to a unit.
    void paint(QPainter &painter, const maze_map &maze, const QRectF &area, qreal scale) const;

private:
    QRectF litArea() const;

    Handle<mz_sight, mz_sight_free> m_sight;
    size_t m_looks = 0;
};
