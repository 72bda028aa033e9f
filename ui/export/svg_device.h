// Qt's own QSvgGenerator is in Qt SVG, a library that we do not link.
#pragma once

#include <QPaintDevice>
#include <QXmlStreamWriter>

#include <memory>

// Lets QPainter write SVG: paths with plain or linearly graded fills, which is all that the game's art uses.
class SvgDevice : public QPaintDevice
{
public:
    // The size is in dots of 1/96 inch, as in CSS. The file states it in millimetres.
    SvgDevice(QIODevice &output, QSizeF size);
    ~SvgDevice() override;

    // What is painted from now on goes in a group with this ID. One that stays empty is not written.
    void beginGroup(const QString &name);
    // The document's title, and a line of real text centred on a point of its baseline.
    void addTitle(const QString &title, QPointF base, qreal fontSize, const QColor &colour);
    // Returns whether everything was written.
    bool finish();

    QPaintEngine *paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSizeF m_size;
    QXmlStreamWriter m_xml;
    std::unique_ptr<Engine> m_engine;
};
