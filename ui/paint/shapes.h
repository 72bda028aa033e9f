#pragma once

#include "bridge/handles.h"

#include <QPainterPath>

#include <vector>

extern "C" {
#include "draw/raster.h"
}

// Gathers what the core's walks emit, so that it can be painted in several layers.
class Shapes
{
public:
    explicit Shapes(const mz_grid &grid);
    Q_DISABLE_COPY_MOVE(Shapes)
    ~Shapes() = default;

    const mz_canvas *canvas() const { return &m_canvas; }

    std::vector<QLineF> lines;
    std::vector<QRectF> boxes;
    std::vector<QPainterPath> arcs, polygons;

private:
    QPainterPath pathAlong(const mz_side *sides, int count) const;

    QPointF m_hub;
    mz_canvas m_canvas{};
};
