#include "paint/maze_painter.h"

#include "paint/garden.h"
#include "paint/raster_painter.h"
#include "paint/round_pen.h"
#include "paint/shapes.h"
#include "paint/sprites.h"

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

void paintItems(QPainter &painter, const maze_map &maze, const QRectF &area, qreal size)
{
    const QRectF near = grown(area, size / 2);
    if (maze.start != MZ_NO_CELL && near.contains(centreOf(maze, maze.start)))
        Sprites::home(painter, centreOf(maze, maze.start), size);
    for (const mz_item *item = maze.items; item != maze.items + maze.item_count; ++item)
        if (item->kind == MZ_EXIT && near.contains(centreOf(maze, item->cell)))
            Sprites::cheese(painter, centreOf(maze, item->cell), size);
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

void MazePainter::items(QPainter &painter, const maze_map &maze, const QRectF &area, const Theme &)
{
    paintItems(painter, maze, area, findableSize(painter, maze.blocks ? 1 : 0.8));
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
