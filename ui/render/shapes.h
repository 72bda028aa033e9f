#pragma once

#include "handles/handles.h"

#include <QPainterPath>

#include <vector>

extern "C" {
#include "scene/raster.h"
}

// Gathers what the core's walks emit, so that it can be painted in several layers.
class Shapes
{
public:
    explicit Shapes(const mz_grid &grid);
    Q_DISABLE_COPY_MOVE(Shapes)
    ~Shapes() = default;

    const mz_shape_sink *canvas() const { return &m_canvas; }

    std::vector<QLineF> lines;
    std::vector<QRectF> boxes;
    std::vector<mz_side> arcs;
    std::vector<QPainterPath> polygons;

    QPainterPath pathAlong(const mz_side *sides, int count) const;
    // Points along every line and arc, its ends among them. They lie in the same places however it was cut.
    std::vector<QPointF> beads(int perUnit) const;

private:
    // The angle at which an arc begins, and how far it turns, in radians.
    std::pair<qreal, qreal> anglesOf(const mz_side &arc) const;

    QPointF m_hub;
    mz_shape_sink m_canvas{};
};
