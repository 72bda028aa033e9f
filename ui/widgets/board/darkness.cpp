#include "widgets/board/darkness.h"

#include "render/theme.h"

#include <QPainter>
#include <QtMath>

void Darkness::reset(const mz_game &game)
{
    m_sight.reset(game.rules.maze->details.dark ? mz_sight_create(game.rules.maze) : nullptr);
    m_looks = 0;
    follow(game, game.step_count);
}

QRectF Darkness::litArea() const
{
    QRectF area;
    for (int i = 0; i < m_sight->visible_count; i++)
        area |= QRectF(centreOf(*m_sight->maze, m_sight->visible[i]) - QPointF(2, 2), QSizeF(4, 4));
    return area;
}

QRectF Darkness::follow(const mz_game &game, size_t steps)
{
    if (!m_sight || m_looks > steps)
        return {};
    QRectF changed = litArea();
    for (; m_looks <= steps; m_looks++) {
        mz_sight_look(m_sight.get(), mz_state_cell(&game.rules, mz_game_state_after(&game, m_looks)));
        changed |= litArea();
    }
    return changed;
}

void Darkness::paint(QPainter &painter, const maze_map &maze, const QRectF &area, qreal scale) const
{
    // The whole view goes dark, or the maze's outline would show. The picture lies on a fixed lattice, so
    // that parts painted at different times agree.
    const qreal pitch = 1 / std::min(8.0, scale / 3);
    const QRect cells =
        QRectF(area.topLeft() / pitch, area.size() / pitch).toAlignedRect().adjusted(-2, -2, 2, 2);
    const QRectF covered(QPointF(cells.topLeft()) * pitch, QSizeF(cells.size()) * pitch);
    QImage shade(cells.size(), QImage::Format_Indexed8);
    QColor night = Theme::current().night;
    if (!m_sight || shade.isNull()) {
        if (maze.details.dark)
            painter.fillRect(area, night);
        return;
    }
    shade.setColorCount(256);
    for (int alpha = 0; alpha < 256; alpha++) {
        night.setAlpha(alpha);
        shade.setColor(alpha, night.rgba());
    }
    mz_sight_shade(m_sight.get(), toCore(covered), shade.bits(), shade.width(), shade.height(),
                   static_cast<size_t>(shade.bytesPerLine()));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(covered, shade.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    painter.restore();
}
