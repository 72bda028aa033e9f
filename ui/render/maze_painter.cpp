#include "render/maze_painter.h"

#include "render/garden.h"
#include "render/item_sprites.h"
#include "render/raster_painter.h"
#include "render/round_pen.h"
#include "render/shapes.h"
#include "render/sprites.h"

namespace
{
QRectF grown(const QRectF &box, qreal margin)
{
    return box.adjusted(-margin, -margin, margin, margin);
}

bool wantsRaster(const QPainter &painter, const mz_grid &grid)
{
    return paintsPixels(painter) && MazePainter::isPlain(grid, pixelsPerUnit(painter));
}

void paintItems(QPainter &painter, const maze_map &maze, const QRectF &area, qreal size,
                const mz_rules *rules = nullptr, mz_state state = 0)
{
    const QRectF nearby = grown(area, size / 2);
    if (maze.start != MZ_NO_CELL && nearby.contains(centreOf(maze, maze.start)))
        Sprites::home(painter, centreOf(maze, maze.start), size);
    for (const mz_item *item = maze.items; item != maze.items + maze.item_count; ++item)
        if (nearby.contains(centreOf(maze, item->cell)))
            MazePainter::item(painter, maze, *item, size, rules && mz_rules_holds(rules, state, *item));
}

void paintNight(QPainter &painter, const QRectF &area, const Theme &theme)
{
    const qreal side = std::min(area.width(), area.height()) * 0.92;
    painter.translate(area.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.night);
    painter.drawRoundedRect(QRectF(-side / 2, -side / 2, side, side), side / 8, side / 8);
    for (const QPointF place : {QPointF(-0.32, -0.32), QPointF(0.05, -0.38), QPointF(0.35, -0.26)})
        Sprites::star(painter, place * side, side / 7, true);
    Sprites::portrait(painter, {0, side * 0.12}, side * 0.6, Sprites::Mood::Eager);
}
} // namespace

bool MazePainter::isPlain(const mz_grid &grid, qreal scale)
{
    // The allowance keeps a whole number of pixels on one side, whatever rounding has done to it.
    return scale < (mz_is_square(&grid) ? 12 : 16) - 0.001;
}

void MazePainter::floorAndWalls(QPainter &painter, const maze_map &maze, const QRectF &area,
                                const Theme &theme)
{
    if (!wantsRaster(painter, maze.grid)) {
        Garden::paint(painter, maze, area, theme);
        return;
    }
    paintRaster(painter, maze.grid, area, [&](QImage &, const mz_raster &raster) {
        return mz_raster_maze(&raster, &maze, theme.floor.rgb(), theme.wall.rgb());
    });
}

qreal MazePainter::findableSize(const QPainter &painter, qreal size)
{
    if (!paintsPixels(painter))
        return size;
    return std::max(size, leastSpritePixels / std::sqrt(std::abs(painter.worldTransform().determinant())));
}

void MazePainter::items(QPainter &painter, const maze_map &maze, const QRectF &area, const mz_rules *rules,
                        mz_state state)
{
    paintItems(painter, maze, area, findableSize(painter, maze.blocks ? 1 : 0.8), rules, state);
}

void MazePainter::item(QPainter &painter, const maze_map &maze, mz_item item, qreal size, bool held)
{
    const QPointF centre = centreOf(maze, item.cell);
    if (item.kind == MZ_DOOR)
        Sprites::door(painter, centre, size, item.value, held);
    else if (item.kind == MZ_PORTAL)
        Sprites::portal(painter, centre, size, item.value);
    else if (item.kind == MZ_ONE_WAY)
        Sprites::arrow(painter, centre, size * 0.85,
                       toQt(mz_way_direction(&maze.grid, item.cell, item.value)));
    else if (item.kind == MZ_KEY && !held)
        Sprites::key(painter, centre, size, item.value);
    else if (!held)
        Sprites::cheese(painter, centre, size);
}

void MazePainter::route(QPainter &painter, const maze_route &route, size_t moves, const QRectF &area,
                        const QColor &colour)
{
    if (wantsRaster(painter, route.grid)) {
        paintRaster(painter, route.grid, area, [&](QImage &image, const mz_raster &raster) {
            image.fill(Qt::transparent);
            mz_raster_route(&raster, &route, moves, colour.rgb());
            return true;
        });
        return;
    }
    constexpr qreal width = 0.22;
    Shapes shapes(route.grid);
    mz_draw_route(&route, moves, 1, toCore(grown(area, width)), shapes.canvas());
    RoundPen pen(painter, QColor(colour.rgb()), width);
    for (const QLineF &line : shapes.lines)
        pen.line(line);
    for (const mz_side &arc : shapes.arcs)
        pen.path(shapes.pathAlong(&arc, 1));
}

QPixmap MazePainter::thumbnail(const maze_map &maze, QSize size, qreal pixelRatio, const Theme &theme)
{
    QPixmap picture(size * pixelRatio);
    if (picture.isNull())
        return picture;
    picture.fill(Qt::transparent);
    const QRectF whole(QPointF(), toQt(maze.grid.extent));
    const QRectF area = grown(whole, maze.blocks ? 0.1 : Garden::overhang);
    qreal scale = std::min(picture.width() / area.width(), picture.height() / area.height());
    if (scale >= 3)
        scale = std::floor(scale); // keeps the corridors even

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (maze.details.dark) {
        paintNight(painter, picture.rect(), theme);
        painter.end();
        picture.setDevicePixelRatio(pixelRatio);
        return picture;
    }
    painter.translate((QRectF(picture.rect()).center() - whole.center() * scale).toPoint());
    painter.scale(scale, scale);
    // A picture is made once, so it can afford hedges on smaller cells than the board can.
    if (scale >= (maze.blocks ? 4 : 9))
        Garden::paint(painter, maze, area, theme);
    else
        floorAndWalls(painter, maze, area, theme);
    paintItems(painter, maze, area, std::max(1.0, 10 * pixelRatio / scale));
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}
