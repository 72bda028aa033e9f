#include "export/svg_device.h"

#include "export/svg_path_data.h"
#include "frontend/lengths.h"
#include "frontend/pages.h"

#include <QCryptographicHash>
#include <QHash>
#include <QPaintEngine>
#include <QPainterPath>
#include <QtMath>

class SvgDevice::Engine : public QPaintEngine
{
public:
    explicit Engine(QXmlStreamWriter &xml) : QPaintEngine(AllFeatures), m_xml(xml) {}

    bool begin(QPaintDevice *) override { return true; }
    bool end() override
    {
        beginGroup({});
        return true;
    }
    void beginGroup(const QString &name)
    {
        clipTo({});
        if (std::exchange(m_inGroup, false))
            m_xml.writeEndElement();
        m_group = name;
    }
    Type type() const override { return SVG; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawPath(const QPainterPath &path) override
    {
        write(dataOf(path), painter()->brush(), path.fillRule());
    }

    using QPaintEngine::drawPoints;
    void drawPoints(const QPointF *points, int count) override
    {
        SvgPathData data(stepsFor(0.5));
        std::for_each(points, points + count, [&data](QPointF point) { data.addDot(point); });
        write(data.text(), {}, Qt::WindingFill);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        write(dataOf(path), mode == PolylineMode ? QBrush() : painter()->brush(), path.fillRule());
    }

private:
    // The power of ten that places things to within so many pixels.
    qreal stepsFor(qreal pixels) const
    {
        const qreal scale = std::sqrt(std::abs(painter()->combinedTransform().determinant()));
        return std::pow(10, std::clamp(std::ceil(std::log10(scale / pixels)), 0.0, 4.0));
    }

    QString dataOf(const QPainterPath &path) const
    {
        SvgPathData data(stepsFor(0.05));
        for (int i = 0; i < path.elementCount(); i++) {
            const QPainterPath::Element element = path.elementAt(i);
            if (element.isCurveTo())
                data.add('c', {element, path.elementAt(i + 1), path.elementAt(i + 2)});
            else if (element.type != QPainterPath::CurveToDataElement)
                data.add(element.isMoveTo() ? 'm' : 'l', {element});
            if (element.type != QPainterPath::MoveToElement &&
                (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo()))
                data.closeIfReturned();
        }
        return data.text();
    }

    // A picture within the picture cuts off what it holds.
    void clipTo(const QRectF &box)
    {
        if (box == m_clip)
            return;
        if (!m_clip.isNull())
            m_xml.writeEndElement();
        m_clip = box;
        if (box.isNull())
            return;
        const QStringList sizes{svgNumber(box.x()), svgNumber(box.y()), svgNumber(box.width()),
                                svgNumber(box.height())};
        m_xml.writeStartElement("svg");
        int i = 0;
        for (const char *name : {"x", "y", "width", "height"})
            m_xml.writeAttribute(name, sizes.at(i++));
        m_xml.writeAttribute("viewBox", sizes.join(u' '));
    }

    QString defineGradient(const QLinearGradient &gradient)
    {
        const QString id = QStringLiteral("fade%1").arg(m_gradients++);
        m_xml.writeStartElement("linearGradient");
        m_xml.writeAttribute("id", id);
        m_xml.writeAttribute("gradientUnits", "userSpaceOnUse");
        m_xml.writeAttribute("x1", svgNumber(gradient.start().x()));
        m_xml.writeAttribute("y1", svgNumber(gradient.start().y()));
        m_xml.writeAttribute("x2", svgNumber(gradient.finalStop().x()));
        m_xml.writeAttribute("y2", svgNumber(gradient.finalStop().y()));
        for (const QGradientStop &stop : gradient.stops()) {
            m_xml.writeEmptyElement("stop");
            m_xml.writeAttribute("offset", svgNumber(stop.first));
            m_xml.writeAttribute("stop-color", stop.second.name());
        }
        m_xml.writeEndElement();
        return QStringLiteral("url(#%1)").arg(id);
    }

    void writeColour(const QString &what, const QColor &colour)
    {
        m_xml.writeAttribute(what, colour.name());
        if (colour.alpha() < 255)
            m_xml.writeAttribute(what + "-opacity", svgNumber(colour.alphaF()));
    }

    void writeStroke(const QPen &pen)
    {
        writeColour("stroke", pen.color());
        m_xml.writeAttribute("stroke-width", svgNumber(pen.widthF()));
        m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap    ? "round"
                                               : pen.capStyle() == Qt::SquareCap ? "square"
                                                                                 : "butt");
        if (pen.joinStyle() == Qt::RoundJoin)
            m_xml.writeAttribute("stroke-linejoin", "round");
    }

    // A hedge is one long path painted many times over, so a long path is written once and then referred to.
    void write(const QString &data, const QBrush &brush, Qt::FillRule rule)
    {
        constexpr int longPath = 100;
        if (data.isEmpty())
            return;
        if (!m_group.isEmpty() && !std::exchange(m_inGroup, true)) {
            m_xml.writeStartElement("g");
            m_xml.writeAttribute("id", m_group);
        }
        const QTransform to = painter()->combinedTransform();
        clipTo(painter()->hasClipping() ? to.mapRect(painter()->clipBoundingRect()) : QRectF());
        if (data.size() < longPath) {
            startElement("path", brush, rule);
            m_xml.writeAttribute("d", data);
        } else if (QString &id = m_paths[QCryptographicHash::hash(data.toLatin1(), QCryptographicHash::Sha1)];
                   id.isEmpty()) {
            id = QStringLiteral("p%1").arg(m_paths.size());
            startElement("g", brush, rule);
            m_xml.writeEmptyElement("path");
            m_xml.writeAttribute("id", id);
            m_xml.writeAttribute("d", data);
        } else {
            startElement("use", brush, rule);
            m_xml.writeAttribute("xlink:href", u'#' + id);
        }
        m_xml.writeEndElement();
    }

    void startElement(const char *name, const QBrush &brush, Qt::FillRule rule)
    {
        const bool graded = brush.style() == Qt::LinearGradientPattern;
        const QString fill =
            graded ? defineGradient(*static_cast<const QLinearGradient *>(brush.gradient())) : "none";
        const QTransform to = painter()->combinedTransform();
        m_xml.writeStartElement(name);
        if (!to.isIdentity())
            m_xml.writeAttribute("transform",
                                 QStringLiteral("matrix(%1 %2 %3 %4 %5 %6)")
                                     .arg(svgNumber(to.m11()), svgNumber(to.m12()), svgNumber(to.m21()),
                                          svgNumber(to.m22()), svgNumber(to.dx()), svgNumber(to.dy())));
        if (brush.style() == Qt::SolidPattern)
            writeColour("fill", brush.color());
        else
            m_xml.writeAttribute("fill", fill);
        if (brush.style() != Qt::NoBrush && rule == Qt::OddEvenFill)
            m_xml.writeAttribute("fill-rule", "evenodd");
        if (painter()->pen().style() != Qt::NoPen)
            writeStroke(painter()->pen());
    }

    QXmlStreamWriter &m_xml;
    int m_gradients = 0;
    QHash<QByteArray, QString> m_paths; // the IDs of the long ones, by a digest of their data
    QRectF m_clip;
    QString m_group;
    bool m_inGroup = false;
};

SvgDevice::SvgDevice(QIODevice &output, QSizeF size)
    : m_size(size), m_xml(&output), m_engine(std::make_unique<Engine>(m_xml))
{
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(0);
    m_xml.writeStartDocument();
    m_xml.writeStartElement("svg");
    m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    m_xml.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
    const QSizeF millimetres = size * (MZ_INCH / MZ_USUAL_DOTS_PER_INCH / MZ_MILLIMETRE);
    m_xml.writeAttribute("width", svgNumber(millimetres.width()) + "mm");
    m_xml.writeAttribute("height", svgNumber(millimetres.height()) + "mm");
    m_xml.writeAttribute("viewBox", "0 0 " + svgNumber(size.width()) + u' ' + svgNumber(size.height()));
}

SvgDevice::~SvgDevice() = default;

QPaintEngine *SvgDevice::paintEngine() const
{
    return m_engine.get();
}

void SvgDevice::beginGroup(const QString &name)
{
    m_engine->beginGroup(name);
}

void SvgDevice::addTitle(const QString &title, QPointF base, qreal fontSize, const QColor &colour)
{
    m_xml.writeTextElement("title", title);
    m_xml.writeStartElement("text");
    m_xml.writeAttribute("x", svgNumber(base.x()));
    m_xml.writeAttribute("y", svgNumber(base.y()));
    m_xml.writeAttribute("fill", colour.name());
    m_xml.writeAttribute("font-family", "sans-serif");
    m_xml.writeAttribute("font-weight", "bold");
    m_xml.writeAttribute("font-size", svgNumber(fontSize));
    m_xml.writeAttribute("text-anchor", "middle");
    m_xml.writeCharacters(title);
    m_xml.writeEndElement();
}

bool SvgDevice::finish()
{
    m_xml.writeEndDocument();
    return !m_xml.hasError();
}

int SvgDevice::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth:
        return qCeil(m_size.width());
    case PdmHeight:
        return qCeil(m_size.height());
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return MZ_USUAL_DOTS_PER_INCH;
    }
}
