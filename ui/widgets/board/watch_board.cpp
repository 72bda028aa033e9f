#include "widgets/board/watch_board.h"

#include "render/maze_painter.h"
#include "widgets/board/watch_marks.h"

void WatchBoard::setWatch(Watch watch)
{
    setMaze(watch ? watch->maze : nullptr);
    m_watch = std::move(watch);
}

maze_status WatchBoard::seek(uint64_t step)
{
    if (!m_watch || step == m_watch->steps || (m_watch->done && step > m_watch->steps))
        return MAZE_OK;
    std::vector<mz_word> before;
    if (m_watch->generator_kind)
        before.assign(maze()->walls, maze()->walls + mz_words(mz_edge_count(&maze()->grid)));
    const maze_status status = mz_watch_seek(m_watch.get(), step, nullptr);
    if (!before.empty())
        repaintWallsChangedFrom(before);
    update();
    return status;
}

void WatchBoard::repaintWallsChangedFrom(const std::vector<mz_word> &before)
{
    constexpr size_t mostPatches = 12; // beyond which one large area is quicker
    const mz_grid &grid = maze()->grid;
    std::vector<QRectF> changed;
    QRectF whole;
    for (uint32_t edge = 0; edge < mz_edge_count(&grid); ++edge)
        if (mz_bit(before.data(), edge) != mz_bit(maze()->walls, edge)) {
            const QPointF centre = centreOf(*maze(), edge / uint32_t(grid.kind->edges_per_cell));
            whole |= changed.emplace_back(centre - QPointF(0.5, 0.5), QSizeF(1, 1));
        }
    if (changed.size() > mostPatches)
        changed = {whole};
    for (const QRectF &area : changed)
        mazeChanged(area);
}

void WatchBoard::paintOverlay(QPainter &painter, const QRectF &area)
{
    WatchMarks::paint(painter, *maze(), m_watch->shown, area);
    if (const maze_route *route = m_watch->route; route && route->verdict == MAZE_FOUND) {
        MazePainter::route(painter, *route, maze_route_moves(route), area, Theme::current().panel);
        BoardView::paintOverlay(painter, area);
    }
}
