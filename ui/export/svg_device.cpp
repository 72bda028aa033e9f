#include "export/svg_device.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace
{
QString number(qreal value)
{
    return QString::number(std::round(value * 1e4) / 1e4, 'g', 10);
}

class Engine : public QPaintEngine
{
public:
    explicit Engine(QXmlStreamWriter &xml) : QPaintEngine(AllFeatures), m_xml(xml) {}

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return SVG; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawPath(const QPainterPath &path) override { write(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        write(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

private:
    static QString dataOf(const QPainterPath &path)
    {
        static constexpr char letters[] = "MLC "; // by element type
        QString data;
        for (int i = 0; i < path.elementCount(); i++) {
            const QPainterPath::Element element = path.elementAt(i);
            data += QLatin1Char(letters[element.type]) + number(element.x) + u' ' + number(element.y);
        }
        return data;
    }

    QString defineGradient(const QLinearGradient &gradient)
    {
        const QString id = QStringLiteral("fade%1").arg(m_gradients++);
        m_xml.writeStartElement("linearGradient");
        m_xml.writeAttribute("id", id);
        m_xml.writeAttribute("gradientUnits", "userSpaceOnUse");
        m_xml.writeAttribute("x1", number(gradient.start().x()));
        m_xml.writeAttribute("y1", number(gradient.start().y()));
        m_xml.writeAttribute("x2", number(gradient.finalStop().x()));
        m_xml.writeAttribute("y2", number(gradient.finalStop().y()));
        for (const QGradientStop &stop : gradient.stops()) {
            m_xml.writeEmptyElement("stop");
            m_xml.writeAttribute("offset", number(stop.first));
            m_xml.writeAttribute("stop-color", stop.second.name());
        }
        m_xml.writeEndElement();
        return QStringLiteral("url(#%1)").arg(id);
    }

    void writeColour(const QString &what, const QColor &colour)
    {
        m_xml.writeAttribute(what, colour.name());
        if (colour.alpha() < 255)
            m_xml.writeAttribute(what + "-opacity", number(colour.alphaF()));
    }

    void writeStroke(const QPen &pen)
    {
        writeColour("stroke", pen.color());
        m_xml.writeAttribute("stroke-width", number(pen.widthF()));
        m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap    ? "round"
                                               : pen.capStyle() == Qt::SquareCap ? "square"
                                                                                 : "butt");
        if (pen.joinStyle() == Qt::RoundJoin)
            m_xml.writeAttribute("stroke-linejoin", "round");
    }

    void write(const QPainterPath &path, const QBrush &brush)
    {
        if (path.elementCount() == 0)
            return;
        const bool graded = brush.style() == Qt::LinearGradientPattern;
        const QString fill =
            graded ? defineGradient(*static_cast<const QLinearGradient *>(brush.gradient())) : "none";
        const QTransform to = painter()->combinedTransform();
        m_xml.writeEmptyElement("path");
        if (!to.isIdentity())
            m_xml.writeAttribute("transform", QStringLiteral("matrix(%1 %2 %3 %4 %5 %6)")
                                                  .arg(number(to.m11()), number(to.m12()), number(to.m21()),
                                                       number(to.m22()), number(to.dx()), number(to.dy())));
        if (brush.style() == Qt::SolidPattern)
            writeColour("fill", brush.color());
        else
            m_xml.writeAttribute("fill", fill);
        if (brush.style() != Qt::NoBrush && path.fillRule() == Qt::OddEvenFill)
            m_xml.writeAttribute("fill-rule", "evenodd");
        if (painter()->pen().style() != Qt::NoPen)
            writeStroke(painter()->pen());
        m_xml.writeAttribute("d", dataOf(path));
    }

    QXmlStreamWriter &m_xml;
    int m_gradients = 0;
};
} // namespace

SvgDevice::SvgDevice(QIODevice &output, QSize size)
    : m_size(size), m_xml(&output), m_engine(std::make_unique<Engine>(m_xml))
{
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(0);
    m_xml.writeStartDocument();
    m_xml.writeStartElement("svg");
    m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    m_xml.writeAttribute("width", QString::number(size.width()));
    m_xml.writeAttribute("height", QString::number(size.height()));
    m_xml.writeAttribute("viewBox", QStringLiteral("0 0 %1 %2").arg(size.width()).arg(size.height()));
}

SvgDevice::~SvgDevice() = default;

void SvgDevice::addTitle(const QString &title, QPointF base, qreal fontSize, const QColor &colour)
{
    m_xml.writeTextElement("title", title);
    m_xml.writeStartElement("text");
    m_xml.writeAttribute("x", number(base.x()));
    m_xml.writeAttribute("y", number(base.y()));
    m_xml.writeAttribute("fill", colour.name());
    m_xml.writeAttribute("font-family", "sans-serif");
    m_xml.writeAttribute("font-weight", "bold");
    m_xml.writeAttribute("font-size", number(fontSize));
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
    constexpr int dotsPerInch = 96;
    switch (metric) {
    case PdmWidth:
        return m_size.width();
    case PdmHeight:
        return m_size.height();
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return dotsPerInch;
    }
}
