#include "screens/levels/map_layout.h"

#include <algorithm>
#include <cmath>

namespace
{
// Shares of the map's width.
constexpr qreal RoadBegins = 0.06, RowBegins = 0.13, RowEnds = 0.88, BendReaches = 0.985;
} // namespace

MapLayout::MapLayout(QSizeF size, int packs)
    : m_size(size), m_packs(packs), m_inLowerRow(std::max(1, (packs + 1) / 2)),
      m_unit(std::min(size.height() / 3.46, size.width() * (RowEnds - RowBegins) / m_inLowerRow / 1.3))
{
    const qreal spare = size.height() - 2 * SiteHeight * m_unit;
    m_upperRoad = 0.5 * spare + RoadInSite * m_unit;
    m_lowerRoad = m_upperRoad + 0.3 * spare + SiteHeight * m_unit;
}

QPointF MapLayout::at(qreal across, qreal down) const
{
    return {across * m_size.width(), m_upperRoad + down * (m_lowerRoad - m_upperRoad)};
}

QPointF MapLayout::start() const
{
    return at(RoadBegins, 1);
}

QPointF MapLayout::end() const
{
    return at(RoadBegins + 0.01, 0);
}

QPointF MapLayout::onRoad(int pack, qreal along) const
{
    const bool lower = pack < m_inLowerRow;
    const qreal share =
        lower ? (pack + along) / m_inLowerRow : 1 - (pack - m_inLowerRow + along) / (m_packs - m_inLowerRow);
    // It dips in front of each landmark, and rises between them.
    const qreal rise = 0.045 * m_unit * (1 + std::cos(2 * M_PI * along));
    return at(RowBegins + share * (RowEnds - RowBegins), lower ? 1 : 0) - QPointF(0, rise);
}

QPainterPath MapLayout::road() const
{
    constexpr int pieces = 24;
    QPainterPath path(start());
    const auto curveTo = [&path](QPointF to, qreal leavingX, qreal arrivingX) {
        path.cubicTo({leavingX, path.currentPosition().y()}, {arrivingX, to.y()}, to);
    };
    const qreal halfway = (RoadBegins + RowBegins) / 2 * m_size.width(), bend = BendReaches * m_size.width();
    for (int pack = 0; pack < m_packs; pack++) {
        if (pack == 0)
            curveTo(onRoad(pack, 0), halfway, halfway);
        else if (pack == m_inLowerRow)
            curveTo(onRoad(pack, 0), bend, bend);
        for (int piece = 1; piece <= pieces; piece++)
            path.lineTo(onRoad(pack, qreal(piece) / pieces));
    }
    curveTo(end(), halfway, halfway);
    return path;
}

QRectF MapLayout::site(int pack) const
{
    return {onRoad(pack, 0.5) - QPointF(0.64, RoadInSite) * m_unit, QSizeF(1.28, SiteHeight) * m_unit};
}
