#include "paint/shapes.h"

#include <cmath>

namespace
{
Shapes &self(void *context)
{
    return *static_cast<Shapes *>(context);
}
} // namespace

Shapes::Shapes(const mz_grid &grid) : m_hub(toQt(grid.extent) / 2)
{
    m_canvas.context = this;
    m_canvas.line = [](void *context, mz_point from, mz_point to) {
        self(context).lines.emplace_back(from.x, from.y, to.x, to.y);
    };
    m_canvas.box = [](void *context, mz_box box) { self(context).boxes.push_back(toQt(box)); };
    m_canvas.arc = [](void *context, mz_side side) {
        self(context).arcs.push_back(self(context).pathAlong(&side, 1));
    };
    m_canvas.polygon = [](void *context, const mz_side *sides, int count) {
        self(context).polygons.push_back(self(context).pathAlong(sides, count));
    };
}

QPainterPath Shapes::pathAlong(const mz_side *sides, int count) const
{
    QPainterPath path(toQt(sides->from));
    for (const mz_side *side = sides; side < sides + count; ++side) {
        if (side->radius == 0) {
            path.lineTo(toQt(side->to));
            continue;
        }
        const QPointF reach(side->radius, side->radius);
        const QLineF from(m_hub, toQt(side->from)), to(m_hub, toQt(side->to));
        path.arcTo(QRectF(m_hub - reach, m_hub + reach), from.angle(), std::remainder(from.angleTo(to), 360));
    }
    return path;
}
