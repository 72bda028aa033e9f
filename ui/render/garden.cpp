#include "render/garden.h"

#include "render/round_pen.h"
#include "render/shapes.h"

#include <QtMath>

namespace
{
constexpr qreal leastDetailedScale = 16;
constexpr qreal leastLeafyPixels = 5.5, leastFlowerPixels = 9; // of a hedge's width

// Luck that is tied to a place, so that a hedge looks the same whichever part of it is painted.
class Luck
{
public:
    explicit Luck(QPointF place)
        : m_random(mz_random_from(
              mz_hash_add(uint64_t(qRound(place.x() * 16)) << 32, uint64_t(qRound(place.y() * 16)))))
    {
    }
    bool oneIn(uint32_t odds) { return mz_random_below(&m_random, odds) == 0; }
    qreal within(qreal reach) { return (mz_random_below(&m_random, 201) / 100.0 - 1) * reach; }
    QPointF offset(qreal reach) { return QPointF{within(reach), within(reach)}; }

private:
    mz_random m_random;
};

struct Hedge {
    qreal width, height;
    int tuftsPerUnit;
};

struct Foliage {
    std::vector<QPointF> tufts, lightLeaves, darkLeaves, whiteFlowers, pinkFlowers;

    void growAt(QPointF place, qreal width)
    {
        Luck luck(place);
        tufts.push_back(place + luck.offset(width * 0.07));
        const QPointF spot = place + luck.offset(width * 0.22);
        if (luck.oneIn(17))
            (luck.oneIn(2) ? whiteFlowers : pinkFlowers).push_back(spot);
        else if (!luck.oneIn(4))
            (luck.oneIn(3) ? darkLeaves : lightLeaves).push_back(spot);
    }
};

Foliage foliageOn(const Shapes &walls, const Hedge &hedge)
{
    Foliage foliage;
    for (const QPointF place : walls.beads(hedge.tuftsPerUnit))
        foliage.growAt(place, hedge.width);
    return foliage;
}

void paintDots(QPainter &painter, const std::vector<QPointF> &centres, const QColor &colour, qreal width,
               QPointF offset = {})
{
    if (centres.empty())
        return;
    RoundPen pen(painter, colour, width, offset);
    for (const QPointF &centre : centres)
        pen.dot(centre);
}

void paintFlowers(QPainter &painter, const std::vector<QPointF> &centres, const QColor &colour, qreal size,
                  const Theme &theme)
{
    std::vector<QPointF> petals;
    for (const QPointF &centre : centres)
        for (int petal = 0; petal < 5; ++petal)
            petals.push_back(centre + QLineF::fromPolar(size * 0.3, 90 + petal * 72).p2());
    paintDots(painter, petals, colour, size * 0.42);
    paintDots(painter, centres, theme.primary, size * 0.34);
}

void paintGlows(QPainter &painter, const std::vector<QPointF> &centres, const QColor &colour, qreal size)
{
    QColor halo = colour, clear = colour;
    halo.setAlpha(110);
    clear.setAlpha(0);
    for (const QPointF &centre : centres) {
        QRadialGradient glow(centre, size / 2);
        glow.setStops({{0.14, colour}, {0.24, halo}, {1, clear}});
        painter.fillRect(QRectF(centre - QPointF(size, size) / 2, QSizeF(size, size)), glow);
    }
}

void paintShapes(QPainter &painter, const Shapes &shapes, const QColor &colour, qreal width,
                 QPointF offset = {}, qreal spread = 0)
{
    RoundPen pen(painter, colour, width, offset);
    for (const QRectF &box : shapes.boxes)
        pen.box(box.adjusted(-spread, -spread, spread, spread));
    for (const QLineF &line : shapes.lines)
        pen.line(line);
    for (const mz_side &arc : shapes.arcs)
        pen.path(shapes.pathAlong(&arc, 1));
}

// Hedges cover the edges, so those need no smoothing. The hairline closes the seams.
void paintPolygons(QPainter &painter, const Shapes &shapes, const QColor &colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colour, paintsPixels(painter) ? 0 : 0.05));
    painter.setBrush(colour);
    for (const QPainterPath &polygon : shapes.polygons)
        painter.drawPath(polygon);
    painter.restore();
}

void paintPaths(QPainter &painter, const maze_map &maze, mz_box area, const Theme &theme)
{
    Shapes floor(maze.grid);
    mz_draw_cells(&maze, area, MZ_FLOOR_CELLS, floor.canvas());
    paintPolygons(painter, floor, theme.floor);
    // Block hedges do not fill their tiles, so the sand runs on beneath them.
    paintShapes(painter, floor, theme.floor, 0.05, {}, maze.blocks ? 0.35 : 0);
    if (pixelsPerUnit(painter) < leastDetailedScale || theme.scenery == Theme::Scenery::None)
        return;
    const qreal scatter = maze.grid.kind == &mz_square_grid ? 0.36 : 0.28;
    std::vector<QPointF> pebbles;
    mz_scan scan = mz_scan_box(&maze.grid, area);
    for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL; cell = mz_scan_next(&scan)) {
        const QPointF centre = centreOf(maze, cell);
        for (Luck luck(centre); mz_is_floor(&maze, cell) && luck.oneIn(2);)
            pebbles.push_back(centre + luck.offset(scatter));
    }
    paintDots(painter, pebbles, theme.floorAlternate, 0.07);
}

void paintHedges(QPainter &painter, const Shapes &walls, const Hedge &hedge, const Theme &theme)
{
    const qreal scale = pixelsPerUnit(painter), width = hedge.width;
    if (theme.scenery == Theme::Scenery::None)
        return paintShapes(painter, walls, theme.wall, width);
    const Foliage foliage = width * scale < leastLeafyPixels ? Foliage() : foliageOn(walls, hedge);
    const auto layer = [&](const QColor &colour, qreal grown, QPointF offset) {
        paintShapes(painter, walls, colour, width + grown, offset);
        paintDots(painter, foliage.tufts, colour, width * 1.14 + grown, offset);
    };
    const qreal outline =
        (scale < leastDetailedScale ? 1 : 2 * std::max(1.0, std::round(scale * 0.018))) / scale;
    const QPointF up(0, -hedge.height / 2);
    layer(theme.shadow, outline, QPointF(hedge.height * 0.5, hedge.height));
    layer(theme.wallEdge, outline, -up);
    layer(theme.wall, outline, up * 0.6);
    layer(theme.wallTop, -width * 0.08, up);

    painter.save();
    painter.translate(up);
    for (const qreal side : {-1.0, 0.0, 1.0}) {
        const QPointF offset(side * width * 0.1, std::abs(side) * width * 0.06);
        paintDots(painter, foliage.lightLeaves, theme.leaf, width * 0.17, offset);
    }
    paintDots(painter, foliage.darkLeaves, theme.wall, width * 0.2);
    paintDots(painter, foliage.darkLeaves, theme.wallTop, width * 0.22, QPointF(0, -width * 0.06));
    if (width * scale >= leastFlowerPixels) {
        const qreal size = std::min(width * 0.85, 0.36);
        paintFlowers(painter, foliage.whiteFlowers, theme.petal, size, theme);
        paintFlowers(painter, foliage.pinkFlowers, theme.blossom, size, theme);
    }
    painter.restore();
}
} // namespace

void Garden::paint(QPainter &painter, const maze_map &maze, const QRectF &area, const Theme &theme)
{
    // Wide enough that the ends of walls cut short by the walk fall outside the area.
    const qreal margin = maze.blocks || !mz_is_square(&maze.grid) ? 1 + overhang : overhang;
    const mz_box walked = toCore(area.adjusted(-margin, -margin, margin, margin));
    paintPaths(painter, maze, walked, theme);

    Shapes walls(maze.grid);
    if (maze.blocks && mz_is_square(&maze.grid)) {
        mz_draw_skeleton(&maze, walked, walls.canvas());
        paintHedges(painter, walls, {0.72, 0.17, 2}, theme);
    } else {
        mz_draw_cells(&maze, walked, MZ_SOLID_CELLS, walls.canvas());
        mz_draw_walls(&maze, walked, walls.canvas());
        paintHedges(painter, walls, {0.2, 0.08, 5}, theme);
    }
}

void Garden::sky(QPainter &painter, const QRect &area, const Theme &theme)
{
    if (theme.scenery != Theme::Scenery::Fireflies)
        return;
    constexpr int plotSize = 90;
    for (int y = area.top(); y < area.bottom(); y += plotSize) {
        for (int x = area.left(); x < area.right(); x += plotSize) {
            const QPointF middle(x + plotSize / 2.0, y + plotSize / 2.0);
            Luck luck(middle);
            const QPointF place = middle + luck.offset(plotSize * 0.45);
            const bool firefly = y > area.center().y();
            if (luck.oneIn(firefly ? 4 : 2))
                paintGlows(painter, {place}, firefly ? theme.primary : theme.petal,
                           (firefly ? 20 : 10) + luck.within(3));
        }
    }
    QPainterPath disc, bite;
    disc.addEllipse(QPointF(area.topLeft()) + QPointF(32, 32), 19, 19);
    bite.addEllipse(QPointF(area.topLeft()) + QPointF(41, 26), 17, 17);
    painter.fillPath(disc - bite, theme.petal);
}

QPixmap Garden::lawn(qreal pixelRatio, const Theme &theme)
{
    constexpr int plots = 6, plotSize = 80;
    QPixmap tile(QSize(plots, plots) * plotSize * pixelRatio);
    // With no grass to tell them apart, what is outside the maze needs another shade than its floor.
    const bool bare = theme.scenery == Theme::Scenery::None;
    tile.fill(bare ? theme.floorAlternate : theme.backdrop);
    if (bare)
        return tile;
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelRatio, pixelRatio);
    painter.setPen(QPen(theme.backdropDeep, 2, Qt::SolidLine, Qt::RoundCap));
    std::vector<QPointF> spots;
    for (int y = 0; y < plots; ++y) {
        for (int x = 0; x < plots; ++x) {
            const QPointF middle = QPointF(x + 0.5, y + 0.5) * plotSize;
            Luck luck(middle);
            const QPointF root = middle + luck.offset(plotSize * 0.36);
            if (luck.oneIn(5))
                spots.push_back(root);
            else
                for (const int blade : {-1, 0, 1})
                    painter.drawLine(root + QPointF(blade * 3, 0),
                                     root + QPointF(blade * 6, blade ? -6 : -9));
        }
    }
    if (theme.scenery == Theme::Scenery::Fireflies)
        paintGlows(painter, spots, theme.primary, 20);
    else
        paintFlowers(painter, spots, theme.petal, 13, theme);
    return tile;
}
