#include "widgets/board/minimap.h"

#include "render/maze_painter.h"

namespace
{
constexpr int gap = 12, padding = 7, clearance = 60;

QMargins allRound(int margin)
{
    return {margin, margin, margin, margin};
}
} // namespace

void Minimap::place(const maze_map &maze, QSize view, QPointF avoided)
{
    const int side = std::clamp(std::min(view.width(), view.height()) / 4, 40, 200);
    const QSizeF extent(maze.grid.extent.x, maze.grid.extent.y);
    const qreal scale = side / std::max(extent.width(), extent.height());
    const QSize size = (extent * scale).toSize().expandedTo({12, 12}).grownBy(allRound(padding));
    const auto corner = [&](bool left) {
        return QRect(
            QPoint(left ? gap : view.width() - gap - size.width(), view.height() - gap - size.height()),
            size);
    };
    const auto crowds = [&](bool left) {
        return QRectF(corner(left) + allRound(clearance)).contains(avoided);
    };
    if (crowds(m_onLeft) && !crowds(!m_onLeft))
        m_onLeft = !m_onLeft;
    m_frame = corner(m_onLeft);
    m_toView = QTransform::fromTranslate(inner().left(), inner().top())
                   .scale(inner().width() / extent.width(), inner().height() / extent.height());
}

QRect Minimap::inner() const
{
    return m_frame - allRound(padding);
}

QPointF Minimap::toMaze(QPointF viewPoint) const
{
    return m_toView.inverted().map(viewPoint);
}

void Minimap::paint(QPainter &painter, const maze_map &maze, const QRectF &shown, QPointF marked)
{
    const Theme &theme = Theme::current();
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    const QRectF whole(QPointF(), toQt(maze.grid.extent));
    if (m_theme != &theme || m_picture.size() != inner().size() * pixelRatio) {
        m_theme = &theme;
        m_picture = QPixmap(inner().size() * pixelRatio);
        m_picture.fill(m_secret ? theme.night : theme.panel);
        QPainter picture(&m_picture);
        const qreal scale = std::min(m_picture.width() / whole.width(), m_picture.height() / whole.height());
        picture.translate((QRectF(m_picture.rect()).center() - whole.center() * scale).toPoint());
        picture.scale(scale, scale);
        picture.setOpacity(0.6); // so that the marks stand out
        if (!m_secret)
            MazePainter::floorAndWalls(picture, maze, whole, theme);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.buttonEdge, 2));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(m_frame - allRound(1), padding, padding);
    painter.drawPixmap(inner(), m_picture);

    painter.setPen(QPen(theme.focus, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_toView.mapRect(shown & whole).adjusted(-1, -1, 1, 1));
    // Cheeses are wedges, and the mouse is a dot.
    const QPolygonF wedge{{-5, 4}, {5, 4}, {3, -5}};
    painter.setPen(QPen(theme.primaryText, 1.5));
    painter.setBrush(theme.primary);
    constexpr size_t mostMarks = 64;
    for (size_t i = 0; !m_secret && i < std::min(maze.item_count, mostMarks); ++i)
        if (maze.items[i].kind == MZ_EXIT)
            painter.drawPolygon(wedge.translated(m_toView.map(centreOf(maze, maze.items[i].cell))));
    painter.setPen(QPen(theme.panel, 1.5));
    painter.setBrush(theme.warning);
    if (whole.contains(marked))
        painter.drawEllipse(m_toView.map(marked), 4, 4);
}
