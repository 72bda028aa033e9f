#include "widgets/board/camera.h"

#include "render/garden.h"

#include <algorithm>
#include <cmath>

namespace
{
// In logical pixels.
constexpr qreal largestFittedScale = 96, largestScale = 192, border = 10;
// The share of the view, on each side, that a followed point stays out of.
constexpr qreal keptClear = 0.3;

// Whole pixels to a cell keep every corridor equally wide.
qreal evenScale(qreal scale)
{
    return scale < 8 ? scale : std::floor(scale);
}

// Along one axis: the origin that brings a place into view, without scrolling past the maze's edge.
qreal following(qreal origin, qreal place, qreal length, qreal view, qreal margin)
{
    const qreal shift = std::clamp(origin + place, view * keptClear, view * (1 - keptClear)) - origin - place;
    return origin +
           std::clamp(shift, std::min(0.0, view - margin - length - origin), std::max(0.0, margin - origin));
}

// The same, for a place that should be in the middle.
qreal centring(qreal place, qreal length, qreal view, qreal margin)
{
    const qreal least = view - margin - length;
    return least >= margin ? (view - length) / 2 : std::clamp(view / 2 - place, least, margin);
}
} // namespace

void Camera::setView(QSize pixels, qreal pixelRatio)
{
    const QPointF centre = toMaze(middle());
    m_wantedScale *= pixelRatio / m_pixelRatio;
    m_scale = evenScale(m_wantedScale);
    m_view = pixels;
    m_pixelRatio = pixelRatio;
    m_origin = middle() - centre * m_scale;
}

qreal Camera::fittedScale() const
{
    const auto fitting = [this](int view, qreal extent) {
        return std::max(1.0, view - 2 * border * m_pixelRatio) / (extent + Garden::overhang);
    };
    return evenScale(
        std::min({fitting(m_view.width(), m_extent.width()), fitting(m_view.height(), m_extent.height()),
                  largestFittedScale * m_pixelRatio}));
}

qreal Camera::margin() const
{
    return border * m_pixelRatio + Garden::overhang * m_scale / 2;
}

void Camera::fit()
{
    show({m_extent.width() / 2, m_extent.height() / 2}, fittedScale());
}

void Camera::show(QPointF point, qreal scale)
{
    m_wantedScale = scale;
    m_scale = evenScale(scale);
    m_origin = {centring(point.x() * m_scale, m_extent.width() * m_scale, m_view.width(), margin()),
                centring(point.y() * m_scale, m_extent.height() * m_scale, m_view.height(), margin())};
}

void Camera::zoomBy(qreal factor, QPointF anchor)
{
    const QPointF held = (anchor - m_origin) / m_scale;
    m_wantedScale = std::clamp(m_wantedScale * factor, fittedScale(), largestScale * m_pixelRatio);
    m_scale = evenScale(m_wantedScale);
    panBy(anchor - held * m_scale - m_origin);
}

void Camera::panBy(QPointF pixels)
{
    // The maze can never be lost: some of it stays well within the view.
    const auto limited = [this](qreal origin, qreal extent, qreal view) {
        const qreal length = extent * m_scale, kept = std::min(length, view * keptClear);
        return std::clamp(origin, kept - length, view - kept);
    };
    m_origin += pixels;
    m_origin = {limited(m_origin.x(), m_extent.width(), m_view.width()),
                limited(m_origin.y(), m_extent.height(), m_view.height())};
}

void Camera::keepInView(QPointF point)
{
    m_origin = {
        following(m_origin.x(), point.x() * m_scale, m_extent.width() * m_scale, m_view.width(), margin()),
        following(m_origin.y(), point.y() * m_scale, m_extent.height() * m_scale, m_view.height(), margin())};
}

QTransform Camera::transform() const
{
    return QTransform::fromTranslate(origin().x(), origin().y()).scale(m_scale, m_scale);
}

QRectF Camera::toMaze(const QRectF &pixels) const
{
    return {toMaze(pixels.topLeft()), pixels.size() / m_scale};
}

bool Camera::overflows() const
{
    return !QRectF(view()).contains(QRectF(origin(), m_extent * m_scale));
}
