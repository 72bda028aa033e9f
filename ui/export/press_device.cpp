#include "export/press_device.h"

#include "frontend/worksheets.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace
{
class PressEngine : public QPaintEngine
{
public:
    PressEngine(QPainter &target, bool inColour)
        : QPaintEngine(AllFeatures), m_target(target), m_toTarget(target.worldTransform()),
          m_inColour(inColour)
    {
    }

    bool begin(QPaintDevice *) override
    {
        m_target.save();
        m_target.setRenderHint(QPainter::Antialiasing);
        return true;
    }
    bool end() override
    {
        m_target.restore();
        return true;
    }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &changes) override
    {
        m_clipChanged |= bool(changes.state() & (DirtyClipPath | DirtyClipRegion | DirtyClipEnabled));
    }
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawPath(const QPainterPath &path) override
    {
        takeState();
        m_target.drawPath(path);
    }

    using QPaintEngine::drawPoints;
    void drawPoints(const QPointF *points, int count) override
    {
        takeState();
        m_target.drawPoints(points, count);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        takeState();
        if (mode == PolylineMode)
            m_target.drawPolyline(points, count);
        else
            m_target.drawPolygon(points, count, mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    }

    void drawTextItem(const QPointF &base, const QTextItem &text) override
    {
        takeState();
        m_target.setFont(text.font());
        m_target.drawText(base, text.text());
    }

private:
    // A gradient gives its first colour.
    QColor pressed(const QBrush &brush) const
    {
        QColor colour = brush.gradient() ? brush.gradient()->stops().constFirst().second : brush.color();
        colour.setAlphaF(colour.alphaF() * float(painter()->opacity()));
        return QColor::fromRgba(mz_press_colour(colour.rgba(), m_inColour));
    }

    void takeState()
    {
        // A PDF rounds its numbers, and must not round a line down past the least.
        constexpr qreal leastWidth = MZ_LEAST_LINE_WIDTH * 1.001;
        const QTransform toPoints = painter()->worldTransform();
        m_target.setWorldTransform(toPoints * m_toTarget);
        if (std::exchange(m_clipChanged, false))
            m_target.setClipPath(painter()->clipPath(),
                                 painter()->hasClipping() ? Qt::ReplaceClip : Qt::NoClip);
        QPen pen = painter()->pen();
        if (pen.style() != Qt::NoPen) {
            pen.setBrush(pressed(pen.brush()));
            pen.setWidthF(std::max(pen.widthF(), leastWidth / std::sqrt(std::abs(toPoints.determinant()))));
        }
        m_target.setPen(pen);
        const QBrush &brush = painter()->brush();
        m_target.setBrush(brush.style() == Qt::NoBrush ? brush : pressed(brush));
    }

    QPainter &m_target;
    const QTransform m_toTarget;
    bool m_inColour, m_clipChanged = false;
};
} // namespace

PressDevice::PressDevice(QPainter &target, bool inColour)
    : m_engine(std::make_unique<PressEngine>(target, inColour))
{
}

PressDevice::~PressDevice() = default;

int PressDevice::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth:
    case PdmHeight:
        return int(MZ_MOST_PAPER_INCHES * MZ_INCH);
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return int(MZ_INCH);
    }
}
