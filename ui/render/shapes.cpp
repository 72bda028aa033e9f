#include "render/shapes.h"

#include <QtMath>

namespace
{
Shapes &self(void *context)
{
    return *static_cast<Shapes *>(context);
}

QPointF towards(qreal angle)
{
    return {std::cos(angle), std::sin(angle)};
}

// Calls `visit` for both ends, and for each whole number between them.
template <typename Visit>
void stepAlong(qreal from, qreal to, Visit visit)
{
    constexpr qreal hair = 0.001;
    visit(from);
    for (int step = qCeil(std::min(from, to) + hair); step < std::max(from, to) - hair; ++step)
        visit(step);
    visit(to);
}
} // namespace

Shapes::Shapes(const mz_grid &grid) : m_hub(toQt(grid.extent) / 2)
{
    m_canvas.context = this;
    m_canvas.line = [](void *context, mz_point from, mz_point to) {
        self(context).lines.emplace_back(from.x, from.y, to.x, to.y);
    };
    m_canvas.box = [](void *context, mz_box box) { self(context).boxes.push_back(toQt(box)); };
    m_canvas.arc = [](void *context, mz_side side) { self(context).arcs.push_back(side); };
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
        // QPainterPath::arcTo() strays from a large circle by a whole cell.
        const auto [first, turn] = anglesOf(*side);
        const int pieces = 1 + int(std::abs(turn) / 0.4);
        const qreal step = turn / pieces, handle = 4 * std::tan(step / 4) / 3;
        for (int i = 0; i < pieces; ++i) {
            const QPointF from = towards(first + i * step) * side->radius,
                          to = towards(first + (i + 1) * step) * side->radius;
            path.cubicTo(m_hub + from + QPointF(-from.y(), from.x()) * handle,
                         m_hub + to - QPointF(-to.y(), to.x()) * handle, m_hub + to);
        }
    }
    return path;
}

std::pair<qreal, qreal> Shapes::anglesOf(const mz_side &arc) const
{
    const auto angle = [this](mz_point at) { return std::atan2(at.y - m_hub.y(), at.x - m_hub.x()); };
    return {angle(arc.from), std::remainder(angle(arc.to) - angle(arc.from), 2 * M_PI)};
}

std::vector<QPointF> Shapes::beads(int perUnit) const
{
    std::vector<QPointF> points;
    for (const QLineF &line : lines) {
        const QPointF along = (line.p2() - line.p1()) / std::max(line.length(), 1e-9);
        const qreal from = QPointF::dotProduct(line.p1(), along) * perUnit;
        stepAlong(from, from + line.length() * perUnit,
                  [&](qreal step) { points.push_back(line.p1() + along * (step - from) / perUnit); });
    }
    for (const mz_side &arc : arcs) {
        const auto [first, turn] = anglesOf(arc);
        const qreal perRadian = std::round(2 * M_PI * arc.radius * perUnit) / (2 * M_PI);
        stepAlong(first * perRadian, (first + turn) * perRadian,
                  [&](qreal step) { points.push_back(m_hub + towards(step / perRadian) * arc.radius); });
    }
    return points;
}
