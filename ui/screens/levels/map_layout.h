#pragma once

#include <QPainterPath>
#include <QSizeF>

// Where things go on the map. The road runs east along the bottom, bends, and runs back west along the top.
// Each pack has a stretch of it, with its landmark above and its sign below.
class MapLayout
{
public:
    MapLayout(QSizeF size, int packs);

    // The side of a landmark, by which all else is measured.
    qreal unit() const { return m_unit; }
    qreal horizon() const { return m_upperRoad - 0.62 * m_unit; }
    QPainterPath road() const;
    QPointF start() const;
    QPointF end() const;
    // `along` runs from 0 to 1, in the direction of travel.
    QPointF onRoad(int pack, qreal along) const;
    // Its landmark and sign.
    QRectF site(int pack) const;
    // From shares of the width, and of the way from the upper road to the lower.
    QPointF at(qreal across, qreal down) const;

    // Measured down from a site's top, in units.
    static constexpr qreal RoadInSite = 1.1, SignTop = 1.22, SiteHeight = 1.64;

private:
    QSizeF m_size;
    int m_packs, m_inLowerRow;
    qreal m_unit, m_upperRoad, m_lowerRoad;
};
