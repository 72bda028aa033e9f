#include "widgets/board/edit_marks.h"

#include "render/theme.h"

#include <QPainter>

namespace
{
constexpr qreal LeastGridScale = 14;

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}
} // namespace

// Only across open passages: a wall already shows where its cells end.
void EditMarks::grid(QPainter &painter, const maze_map &maze, const QRectF &area, qreal scale, bool pastShape)
{
    if (scale < LeastGridScale)
        return;
    QList<QLineF> lines;
    mz_scan scan = mz_scan_box(&maze.grid, toCore(area.adjusted(-1, -1, 1, 1)));
    for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL; cell = mz_scan_next(&scan)) {
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        const bool outside = pastShape && !mz_is_inside(&maze, cell);
        if (!outside && !mz_is_floor(&maze, cell))
            continue;
        const int ways = mz_links(&maze.grid, cell, links);
        maze.grid.kind->sides(&maze.grid, cell, sides);
        for (int way = 0; way < ways; way++) {
            const mz_side side = sides[way];
            if (links[way].to < cell ||
                !(outside ? !mz_is_inside(&maze, links[way].to) : mz_link_open(&maze, links[way])))
                continue;
            const QPointF bend = toQt(side.radius > 0 ? mz_side_middle(&maze.grid, side) : side.to);
            lines.append({toQt(side.from), bend});
            if (side.radius > 0)
                lines.append({bend, toQt(side.to)});
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !mz_is_square(&maze.grid));
    painter.setPen(QPen(faded(Theme::current().wall, 50), 0));
    painter.drawLines(lines);
    painter.restore();
}

void EditMarks::selection(QPainter &painter, const QRectF &selected, const QRectF &area, qreal scale)
{
    const Theme &theme = Theme::current();
    const QRectF shown = selected & area.adjusted(-8 / scale, -8 / scale, 8 / scale, 8 / scale);
    painter.setBrush(faded(theme.focus, 45));
    painter.setPen(QPen(theme.panel, 4 / scale));
    painter.drawRect(shown);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.focus, 2 / scale));
    painter.drawRect(shown);
}

void EditMarks::target(QPainter &painter, const maze_map &maze, mz_target target, qreal scale)
{
    if (target.cell == MZ_NO_CELL)
        return;
    const QColor colour = Theme::current().focus;
    mz_side sides[MZ_MAX_WAYS];
    const int ways = maze.grid.kind->sides(&maze.grid, target.cell, sides);
    QPolygonF points;
    for (int way = 0; way < ways; way++)
        if (target.way < 0 || target.way == way)
            points << toQt(sides[way].from) << toQt(mz_side_middle(&maze.grid, sides[way]))
                   << toQt(sides[way].to);
    painter.setPen(QPen(colour, target.way < 0 ? 2 / scale : std::max(0.14, 3 / scale), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(faded(colour, 60));
    if (target.way < 0)
        painter.drawPolygon(points);
    else
        painter.drawPolyline(points);
}

void EditMarks::cursor(QPainter &painter, QPointF point, qreal scale)
{
    painter.setPen(QPen(Theme::current().panel, 2 / scale));
    painter.setBrush(Theme::current().focus);
    painter.drawEllipse(point, 6 / scale, 6 / scale);
}
