#include "export/lettering.h"

#include "handles/handles.h"

namespace
{
// Text is set at one large size and scaled, so that it measures the same on every device.
constexpr int SetSize = 100;

QFont fontOf(bool bold)
{
    QFont font(QStringLiteral("Sans Serif"));
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(SetSize);
    font.setBold(bold);
    return font;
}
} // namespace

QString Lettering::cleaned(const QString &text)
{
    return text.simplified().removeIf(
        [](QChar c) { return c.category() == QChar::Other_Control || c.unicode() >= 0xfffe; });
}

qreal Lettering::fittedSize(const QString &text, qreal size, qreal width, bool bold)
{
    return std::min(size, SetSize * width / (QFontMetricsF(fontOf(bold)).horizontalAdvance(text) + 1));
}

void Lettering::draw(QPainter &painter, const mz_text_box &place, const QString &text)
{
    const QString line = cleaned(text);
    const QRectF box = toQt(place.box);
    const qreal scale = fittedSize(line, place.size, box.width(), place.bold) / SetSize;
    const Qt::Alignment alignment = place.align < 0   ? Qt::AlignLeft
                                    : place.align > 0 ? Qt::AlignRight
                                                      : Qt::AlignHCenter;
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    painter.setFont(fontOf(place.bold));
    painter.setPen(QColor(place.colour));
    painter.drawText(QRectF(QPointF(), box.size() / scale),
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     line);
    painter.restore();
}
