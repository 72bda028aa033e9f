// Qt's own QSvgGenerator is in Qt SVG, a library that we do not link.
#pragma once

#include <QPaintDevice>
#include <QXmlStreamWriter>

#include <memory>

// Lets QPainter write SVG: paths with plain or linearly graded fills, which is all that the game's art uses.
class SvgDevice : public QPaintDevice
{
public:
    SvgDevice(QIODevice &output, QSize size);
    ~SvgDevice() override;

    // The document's title, and a line of real text centred on a point of its baseline.
    void addTitle(const QString &title, QPointF base, qreal fontSize, const QColor &colour);
    // Returns whether everything was written.
    bool finish();

    QPaintEngine *paintEngine() const override { return m_engine.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize m_size;
    QXmlStreamWriter m_xml;
    std::unique_ptr<QPaintEngine> m_engine;
};
