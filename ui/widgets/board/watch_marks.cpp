#include "widgets/board/watch_marks.h"

#include "render/maze_painter.h"
#include "render/round_pen.h"
#include "render/sprites.h"

#include <QHash>

namespace
{
constexpr int leastSymbolPixels = 4, leastNumberPixels = 14;
constexpr int leastSetValue = 104; // shows on a dark floor, and still carries light numbers

QColor mixed(const QColor &a, const QColor &b, int percentOfB)
{
    const auto mix = [percentOfB](int from, int to) { return from + (to - from) * percentOfB / 100; };
    return {mix(a.red(), b.red()), mix(a.green(), b.green()), mix(a.blue(), b.blue())};
}

// Whether the corner where a side begins lies in an open room: one can walk right round it.
bool isBareCorner(const maze_map &maze, mz_cell cell, int way)
{
    if (!mz_is_square(&maze.grid))
        return false;
    for (int turn = 0; turn < 4; ++turn) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&maze.grid, cell, links);
        const mz_link link = links[(way + 4 - turn) % 4];
        if (!mz_link_open(&maze, link))
            return false;
        cell = link.to;
    }
    return true;
}

// A cell's outline, drawn in to clear the hedges, with an arm through each passage to a marked cell.
QPolygonF patchOf(const maze_map &maze, const mz_algorithm_marks &insight, mz_cell cell)
{
    const qreal share = maze.blocks ? 0.9 : 0.7;
    const QPointF centre = centreOf(maze, cell);
    const auto drawnIn = [&](mz_point corner) { return centre + (toQt(corner) - centre) * share; };
    mz_side sides[MZ_MAX_WAYS];
    mz_link links[MZ_MAX_WAYS];
    maze.grid.kind->sides(&maze.grid, cell, sides);
    const int ways = mz_links(&maze.grid, cell, links);
    QPolygonF patch;
    patch.reserve(qsizetype(3) * ways);
    for (int way = 0; way < ways; ++way) {
        const QPointF from = drawnIn(sides[way].from);
        patch << (isBareCorner(maze, cell, way) ? centre + (from - centre) * (1.08 / share) : from);
        if (!mz_link_open(&maze, links[way]) || insight.marks[links[way].to] == MZ_UNTOUCHED)
            continue;
        const QPointF arm = (toQt(mz_side_middle(&maze.grid, sides[way])) - centre) * (1.08 - share);
        patch << from + arm << drawnIn(sides[way].to) + arm;
    }
    return patch;
}

// Symbols are painted once for a frame, and then stamped.
class Stamps
{
public:
    explicit Stamps(int pixels) : m_pixels(pixels) {}

    void put(QPainter &painter, QPointF centre, mz_mark mark, uint32_t set)
    {
        const bool numbered = mark == MZ_VISITED && set != 0;
        if (m_pixels < (numbered ? leastNumberPixels : leastSymbolPixels))
            return;
        QImage &stamp = m_stamps[numbered ? MZ_MARK_KINDS + set : uint32_t(mark)];
        if (stamp.isNull()) {
            stamp = QImage(m_pixels, m_pixels, QImage::Format_ARGB32_Premultiplied);
            stamp.fill(Qt::transparent);
            QPainter stampPainter(&stamp);
            WatchMarks::paintSymbol(stampPainter, mark, set, stamp.rect());
        }
        painter.drawImage((centre - QPointF(m_pixels, m_pixels) / 2).toPoint(), stamp);
    }

private:
    int m_pixels;
    QHash<uint32_t, QImage> m_stamps;
};
} // namespace

QColor WatchMarks::colour(mz_mark mark, uint32_t set)
{
    const Theme &theme = Theme::current();
    switch (mark) {
    case MZ_VISITED:
        if (set == 0)
            return mixed(theme.floor, mixed(theme.panel, theme.route, 42), 85);
        // Long strides keep sets with near numbers far apart in hue. Those of hedge and sand are left out.
        return QColor::fromHsv((theme.wallTop.hsvHue() + 60 + int(set % 211 * 81 % 211)) % 360,
                               70 + int(set % 5) * 11, std::max(theme.floor.value(), leastSetValue));
    case MZ_RULED_OUT:
        return mixed(theme.panel, theme.text, 32);
    case MZ_FRONTIER:
        return mixed(theme.primary, theme.warning, 25);
    case MZ_ON_PATH:
    case MZ_CURRENT:
        return theme.hint;
    default:
        return theme.floor;
    }
}

void WatchMarks::paintSymbol(QPainter &painter, mz_mark mark, uint32_t set, const QRectF &box)
{
    const Theme &theme = Theme::current();
    const QPointF centre = box.center(), across(box.width() * 0.3, 0), down(0, across.x());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, box.width() * 0.09, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.panel);
    if (mark == MZ_CURRENT) {
        painter.setPen(QPen(theme.hint, box.width() * 0.08));
        painter.drawEllipse(centre, box.width() * 0.46, box.width() * 0.46);
        Sprites::portrait(painter, centre, box.width() * 0.85, Sprites::Mood::Eager);
    } else if (mark == MZ_FRONTIER) {
        painter.drawPolygon(QPolygonF{centre - down, centre + across, centre + down, centre - across});
    } else if (mark == MZ_RULED_OUT) {
        for (const QPointF &arm : {(across + down) * 0.6, (across - down) * 0.6})
            painter.drawLine(centre - arm, centre + arm);
    } else if (mark == MZ_ON_PATH) {
        painter.fillRect(QRectF(centre - (across + down) * 0.7, centre + (across + down) * 0.7), theme.panel);
    } else if (set != 0) {
        QFont font = painter.font();
        const QString number = QString::number(set);
        font.setPixelSize(int(box.width() * 1.4 / std::max(2.6, qreal(number.size()))));
        font.setBold(true);
        painter.setFont(font);
        painter.drawText(box, Qt::AlignCenter, number);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.focus);
        painter.drawEllipse(centre, box.width() * 0.12, box.width() * 0.12);
    }
    painter.restore();
}

void WatchMarks::paint(QPainter &painter, const maze_map &maze, const mz_algorithm_marks &insight,
                       const QRectF &area)
{
    std::vector<mz_cell> marked, current;
    mz_scan scan = mz_scan_box(&maze.grid, toCore(area.adjusted(-1, -1, 1, 1)));
    for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL; cell = mz_scan_next(&scan))
        if (insight.marks[cell] != MZ_UNTOUCHED && mz_is_floor(&maze, cell))
            marked.push_back(cell);

    const qreal scale = pixelsPerUnit(painter);
    Stamps stamps(qRound(scale * (maze.grid.kind == &mz_triangle_grid ? 0.55 : 0.65)));
    painter.save();
    const QTransform toPixels = switchToPixels(painter);
    painter.setRenderHint(QPainter::Antialiasing, !mz_is_square(&maze.grid) && scale >= 16);
    painter.setPen(Qt::NoPen);
    for (const mz_cell cell : marked) {
        const auto mark = mz_mark(insight.marks[cell]);
        painter.setBrush(colour(mark, insight.sets[cell]));
        painter.drawPolygon(toPixels.map(patchOf(maze, insight, cell)));
        if (mark == MZ_CURRENT)
            current.push_back(cell);
        else
            stamps.put(painter, toPixels.map(centreOf(maze, cell)), mark, insight.sets[cell]);
    }
    painter.restore();

    MazePainter::items(painter, maze, area);
    const qreal size = MazePainter::findableSize(painter, 1.05);
    for (const mz_cell cell : current)
        paintSymbol(painter, MZ_CURRENT, 0,
                    {centreOf(maze, cell) - QPointF(size, size) / 2, QSizeF(size, size)});
}
