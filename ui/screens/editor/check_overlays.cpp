#include "screens/editor/check_overlays.h"

#include "render/maze_painter.h"
#include "render/raster_painter.h"
#include "widgets/labels.h"

extern "C" {
#include "scene/tints.h"
}

namespace
{
constexpr qreal LeastNumberedPixels = 26;

QRgb translucent(const QColor &colour, int alpha)
{
    return qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), alpha));
}

// The ramp darkens as well as changing hue, so it reads without colour.
mz_tints tintsFor(const CheckOverlays &shown, const Theme &theme)
{
    mz_tints tints{};
    for (int step = 0; shown.distance && step < MZ_RAMP_STEPS; ++step) {
        const auto mix = [step](int from, int to) { return from + (to - from) * step / (MZ_RAMP_STEPS - 1); };
        const QColor &from = theme.primary, &to = theme.hint;
        tints.ramp[step] = translucent(
            QColor(mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())),
            170);
    }
    if (shown.sealed) {
        tints.sealed = translucent(theme.warning, 40);
        tints.hatch = translucent(theme.warning, 200);
    }
    if (shown.traps) {
        tints.trap = translucent(theme.warning, 70);
        tints.trap_hatch = translucent(theme.warning, 230);
    }
    return tints;
}

template <typename Visit>
void forEachFloorCell(const mz_check &check, const QRectF &area, Visit visit)
{
    mz_scan scan = mz_scan_box(&check.grid, toCore(area));
    for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL; cell = mz_scan_next(&scan))
        if (check.distances[cell] != MZ_NOT_FLOOR)
            visit(cell, check.distances[cell]);
}

// A cell's outline, drawn in to clear the hedges.
QPolygonF patchOf(const mz_check &check, mz_cell cell)
{
    const qreal share = check.blocks ? 0.9 : 0.7;
    const QPointF centre = toQt(mz_centre(&check.grid, cell));
    mz_side sides[MZ_MAX_WAYS];
    QPolygonF patch;
    for (int way = 0, ways = check.grid.kind->sides(&check.grid, cell, sides); way < ways; ++way) {
        patch << centre + (toQt(sides[way].from) - centre) * share;
        if (sides[way].radius > 0)
            patch << centre + (toQt(mz_side_middle(&check.grid, sides[way])) - centre) * share;
    }
    return patch;
}

QBrush hatching(const mz_tints &tints, QPointF origin)
{
    QImage image(MZ_HATCH_SPACING, MZ_HATCH_SPACING, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, mz_on_hatch(x, y) ? tints.hatch : tints.sealed);
    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(std::round(origin.x()), std::round(origin.y())));
    return brush;
}

void paintPatches(QPainter &painter, const mz_check &check, const QRectF &area, const mz_tints &tints)
{
    painter.save();
    const QTransform toPixels = switchToPixels(painter);
    painter.setPen(Qt::NoPen);
    const bool square = mz_is_square(&check.grid);
    painter.setRenderHint(QPainter::Antialiasing, !square);
    const QBrush hatch = hatching(tints, toPixels.map(QPointF()));
    QList<QLineF> crosses;
    forEachFloorCell(check, area, [&](mz_cell cell, uint32_t distance) {
        const uint32_t entry = mz_tint_entry(&tints, &check, cell);
        const QRgb tint = mz_tint_of(&tints, &check, entry);
        if (entry == MZ_TRAP)
            for (const QPointF arm : {QPointF(0.15, 0.15), QPointF(0.15, -0.15)}) {
                const QPointF centre = toQt(mz_centre(&check.grid, cell));
                crosses << toPixels.map(QLineF(centre - arm, centre + arm));
            }
        if (!tint)
            return;
        const QBrush brush = distance == MZ_SEALED ? hatch : QColor::fromRgba(qUnpremultiply(tint));
        const QPolygonF patch = toPixels.map(patchOf(check, cell));
        if (square) {
            painter.fillRect(patch.boundingRect().toRect(), brush);
        } else {
            painter.setBrush(brush);
            painter.drawPolygon(patch);
        }
    });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor::fromRgba(qUnpremultiply(tints.trap_hatch)), toPixels.m11() * 0.09));
    painter.drawLines(crosses);
    painter.restore();
}

void paintNumbers(QPainter &painter, const mz_check &check, const QRectF &area, const Theme &theme,
                  const mz_tints &tints)
{
    const qreal scale = pixelsPerUnit(painter);
    const qreal digits = std::max<qreal>(3, static_cast<qreal>(QString::number(check.farthest).size()));
    if (scale * 3 / digits < LeastNumberedPixels * painter.device()->devicePixelRatio())
        return;
    painter.save();
    const QTransform toPixels = switchToPixels(painter);
    painter.setFont(gameFont(qRound(scale / digits)));
    painter.setPen(theme.text);
    const QFontMetricsF metrics(painter.font());
    const qreal digitWidth = metrics.horizontalAdvance(u'0');
    forEachFloorCell(check, area, [&](mz_cell cell, uint32_t distance) {
        if (mz_tint_entry(&tints, &check, cell) > check.farthest)
            return;
        const QString text = QString::number(distance);
        const QPointF size(digitWidth * static_cast<qreal>(text.size()), -metrics.capHeight());
        const QPointF corner = toPixels.map(toQt(mz_centre(&check.grid, cell))) - size / 2;
        // On a tag, because no one ink reads on every tint and on the route.
        painter.fillRect(QRectF(corner, corner + size).normalized().adjusted(-1, -2, 1, 2), theme.panel);
        painter.drawText(corner, text);
    });
    painter.restore();
}
} // namespace

void CheckOverlays::paint(QPainter &painter, const mz_check &check, const QRectF &area) const
{
    if (!check.distances)
        return;
    const Theme &theme = Theme::current();
    const mz_tints tints = tintsFor(*this, theme);
    if (distance || (sealed && check.sealed_areas > 0) || (traps && check.trap_count > 0)) {
        if (MazePainter::isPlain(check.grid, pixelsPerUnit(painter)))
            paintRaster(painter, check.grid, area, [&](QImage &, const mz_raster &raster) {
                return mz_raster_tints(&raster, &check, &tints);
            });
        else
            paintPatches(painter, check, area, tints);
    }
    if (route && check.route)
        MazePainter::route(painter, *check.route, maze_route_moves(check.route), area, theme.route);
    if (distance)
        paintNumbers(painter, check, area, theme, tints);
}
