#include "widgets/board/minimap.h"

#include "render/scene_painter.h"

void Minimap::place(const mz_camera *camera, QPointF avoided)
{
    if (!camera) {
        m_place = {};
        return;
    }
    mz_minimap_place(&m_place, camera, toCore(avoided));
    const QRectF inner = toQt(m_place.picture);
    m_toView = QTransform::fromTranslate(inner.left(), inner.top())
                   .scale(inner.width() / camera->extent.x, inner.height() / camera->extent.y);
}

QPointF Minimap::toMaze(QPointF viewPoint) const
{
    return m_toView.inverted().map(viewPoint);
}

void Minimap::paint(QPainter &painter, const maze_map &maze, const QRectF &shown, QPointF marked)
{
    const Theme &theme = Theme::current();
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    const QRectF whole(QPointF(), toQt(factsOf(maze).extent));
    const QRect inner = toQt(m_place.picture).toRect();
    if (m_theme != &theme || m_picture.size() != inner.size() * pixelRatio) {
        m_theme = &theme;
        m_picture = QPixmap(inner.size() * pixelRatio);
        m_picture.fill(theme.panel);
        QPainter picture(&m_picture);
        const qreal scale = std::min(m_picture.width() / whole.width(), m_picture.height() / whole.height());
        picture.translate((QRectF(m_picture.rect()).center() - whole.center() * scale).toPoint());
        picture.scale(scale, scale);
        picture.setOpacity(0.6); // so that the marks stand out
        mz_scene_board(ScenePainter(picture, whole), &maze);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.buttonEdge, 2));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(frame().adjusted(1, 1, -1, -1), 7, 7);
    painter.drawPixmap(inner, m_picture);

    painter.setPen(QPen(theme.focus, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_toView.mapRect(shown & whole).adjusted(-1, -1, 1, 1));
    // Cheeses are wedges, and the mouse is a dot.
    const QPolygonF wedge{{-5, 4}, {5, 4}, {3, -5}};
    painter.setPen(QPen(theme.primaryText, 1.5));
    painter.setBrush(theme.primary);
    constexpr size_t mostMarks = 64;
    maze_xy cheese;
    for (size_t i = 0; i < mostMarks && maze_exit(&maze, i, &cheese); ++i)
        painter.drawPolygon(wedge.translated(m_toView.map(toQt(mz_centre_of(&maze, cheese)))));
    painter.setPen(QPen(theme.panel, 1.5));
    painter.setBrush(theme.warning);
    if (whole.contains(marked))
        painter.drawEllipse(m_toView.map(marked), 4, 4);
}
