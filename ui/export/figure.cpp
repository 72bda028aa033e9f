#include "export/figure.h"

#include "render/item_sprites.h"
#include "render/maze_painter.h"
#include "render/round_pen.h"
#include "render/shapes.h"
#include "render/sprites.h"

namespace
{
// Light enough to read as floor, and dark enough to show on a photocopy.
constexpr QRgb RouteColour = 0xff8a7a, StartColour = 0x7fdc8a, ExitColour = 0xffc640;
constexpr int RowsPerBand = 512;
constexpr qreal ArrowShare = 0.6;

QRectF squareAround(QPointF centre, qreal size)
{
    return {centre - QPointF(size, size) / 2, QSizeF(size, size)};
}

void paintArrow(QPainter &painter, const QLineF &line)
{
    const QPointF along = line.p2() - line.p1(), across(along.y(), -along.x());
    painter.setPen(QPen(Qt::black, line.length() / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(line);
    painter.drawPolyline(
        QPolygonF{line.pointAt(0.55) + across * 0.35, line.p2(), line.pointAt(0.55) - across * 0.35});
}
} // namespace

Figure::Figure(const maze_map &maze, const maze_route *route, Style style)
    : m_maze(maze), m_route(route), m_style(style),
      m_spriteSize(std::max(1.3, std::max(maze.grid.extent.x, maze.grid.extent.y) / 11))
{
    mz_find_gateways(&maze, &m_gateways);
    const qreal margin = style == Style::ForChild ? 0.15 : 1;
    m_bounds = QRectF(QPointF(), toQt(maze.grid.extent)).adjusted(-margin, -margin, margin, margin);
    for (int i = 0; style == Style::ForChild && i < m_gateways.count; i++)
        if (hasRoomOutside(m_gateways.at[i]))
            m_bounds |= squareAround(spritePlace(m_gateways.at[i]), m_spriteSize);
}

QColor Figure::background() const
{
    return m_style == Style::Themed ? Theme::garden().backdrop : QColor(Qt::white);
}

QColor Figure::ink() const
{
    return m_style == Style::Themed ? Theme::garden().text : QColor(Qt::black);
}

QTransform Figure::placedIn(const QRectF &area) const
{
    const qreal scale = std::min(area.width() / m_bounds.width(), area.height() / m_bounds.height());
    const QPointF offset = area.center() - m_bounds.center() * scale;
    return {scale, 0, 0, scale, offset.x(), offset.y()};
}

QPointF Figure::spritePlace(const mz_gateway &gateway) const
{
    return toQt(gateway.middle) + toQt(gateway.outwards) * m_spriteSize * (ArrowShare + 0.5);
}

// A gateway may face a notch or a hole in a shape, where a sprite would cover walls.
bool Figure::hasRoomOutside(const mz_gateway &gateway) const
{
    const QRectF sprite = squareAround(spritePlace(gateway), 0.8 * m_spriteSize);
    const std::initializer_list<QPointF> probes{sprite.center(), sprite.topLeft(), sprite.topRight(),
                                                sprite.bottomLeft(), sprite.bottomRight()};
    return std::none_of(probes.begin(), probes.end(), [this](QPointF probe) {
        return mz_is_inside(&m_maze, mz_cell_at(&m_maze.grid, toCore(probe)));
    });
}

void Figure::paintWalls(QPainter &painter, const QRectF &band) const
{
    Shapes shapes(m_maze.grid);
    if (m_maze.blocks)
        mz_draw_cells(&m_maze, toCore(band), MZ_SOLID_CELLS, shapes.canvas());
    else
        mz_draw_paper_walls(&m_maze, toCore(band), &m_gateways, shapes.canvas());

    if (paintsPixels(painter) && mz_is_square(&m_maze.grid) && m_style == Style::Plain) {
        const qreal half = m_wallWidth / 2;
        painter.save();
        const QTransform toPixels = switchToPixels(painter);
        for (const QRectF &box : shapes.boxes)
            painter.fillRect(toPixels.mapRect(box).toRect(), Qt::black);
        for (const QLineF &line : shapes.lines)
            painter.fillRect(
                toPixels.mapRect(QRectF(line.p1(), line.p2()).adjusted(-half, -half, half, half)).toRect(),
                Qt::black);
        painter.restore();
        return;
    }
    // One path, so that no viewer shows seams between its parts.
    QPainterPath path;
    for (const QRectF &box : shapes.boxes)
        path.addRect(box);
    for (const QLineF &line : shapes.lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    for (const mz_side &arc : shapes.arcs)
        path.addPath(shapes.pathAlong(&arc, 1));
    if (m_maze.blocks)
        painter.fillPath(path, Qt::black);
    else
        painter.strokePath(path, QPen(Qt::black, m_wallWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Figure::paintRoute(QPainter &painter) const
{
    if (!m_route || m_route->cells.count == 0)
        return;
    Shapes shapes(m_maze.grid);
    mz_draw_route(m_route, SIZE_MAX, 1, toCore(m_bounds), shapes.canvas());
    for (const mz_cell end : {m_route->cells.items[0], m_route->cells.items[m_route->cells.count - 1]})
        if (const mz_gateway *gateway = mz_gateway_of(&m_gateways, end))
            shapes.lines.emplace_back(centreOf(m_maze, end), toQt(gateway->middle));
    QPainterPath path;
    for (const QLineF &line : shapes.lines) {
        if (path.isEmpty() || path.currentPosition() != line.p1())
            path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    for (const mz_side &arc : shapes.arcs)
        path.addPath(shapes.pathAlong(&arc, 1));
    const QColor colour = m_style == Style::ForChild ? QColor(RouteColour).darker(115) : QColor(RouteColour);
    painter.strokePath(path,
                       QPen(colour, m_maze.blocks ? 0.45 : 0.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Figure::paintBesideGateway(QPainter &painter, const mz_gateway &gateway) const
{
    const QPointF step = toQt(gateway.outwards) * m_spriteSize * ArrowShare;
    const QPointF inner = toQt(gateway.middle) + step * 0.1, outer = inner + step * 0.7;
    if (gateway.cell == m_maze.start) {
        paintArrow(painter, {outer, inner});
        Sprites::portrait(painter, spritePlace(gateway), m_spriteSize, Sprites::Mood::Eager);
    } else {
        paintArrow(painter, {inner, outer});
        Sprites::cheese(painter, spritePlace(gateway), m_spriteSize);
    }
}

void Figure::paintEnd(QPainter &painter, mz_cell cell) const
{
    const mz_gateway *gateway = mz_gateway_of(&m_gateways, cell);
    const QPointF centre = centreOf(m_maze, cell);
    const bool start = cell == m_maze.start;
    const qreal size = m_maze.blocks ? 1.1 : 0.9;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(start ? StartColour : ExitColour));
    if (m_style == Style::Plain && start)
        painter.drawEllipse(centre, 0.28, 0.28);
    else if (m_style == Style::Plain)
        painter.drawPolygon(
            QPolygonF{{-0.32, 0.24}, {0.32, 0.24}, {0.32, -0.3}, {-0.32, 0.02}}.translated(centre));
    else if (gateway && hasRoomOutside(*gateway))
        paintBesideGateway(painter, *gateway);
    else if (start)
        Sprites::portrait(painter, centre, size, Sprites::Mood::Eager);
    else
        Sprites::cheese(painter, centre, size);
}

void Figure::paintItem(QPainter &painter, mz_item item) const
{
    const QPointF centre = centreOf(m_maze, item.cell);
    const qreal size = m_maze.blocks ? 0.96 : 0.8;
    if (item.kind == MZ_KEY) { // in grey, the route would swallow its shape
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(Qt::white));
        painter.drawEllipse(centre, size / 2, size / 2);
    }
    if (item.kind == MZ_EXIT)
        paintEnd(painter, item.cell);
    else if (item.kind == MZ_DOOR)
        Sprites::paperDoor(painter, centre, size, item.value);
    else
        MazePainter::item(painter, m_maze, item, size);
}

void Figure::paint(QPainter &painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_style == Style::Themed) {
        const Theme &theme = Theme::garden();
        MazePainter::floorAndWalls(painter, m_maze, m_bounds, theme);
        if (m_route)
            MazePainter::route(painter, *m_route, SIZE_MAX, m_bounds, theme.route);
        MazePainter::items(painter, m_maze, m_bounds);
    } else {
        paintRoute(painter);
        if (m_maze.start != MZ_NO_CELL)
            paintEnd(painter, m_maze.start);
        for (const mz_item *item = m_maze.items; item != m_maze.items + m_maze.item_count; ++item)
            paintItem(painter, *item);
        // In bands, so that a huge maze's shapes are never all in memory.
        const qreal band = mz_is_square(&m_maze.grid) ? RowsPerBand : m_bounds.height();
        for (int i = 0; i * band < m_maze.grid.extent.y; i++)
            paintWalls(painter, QRectF(0, i * band, m_bounds.width(), band - 0.01));
    }
    painter.restore();
}
