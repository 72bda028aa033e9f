#include "export/lettering.h"

#include "frontend/worksheets.h"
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

void drawAtSize(QPainter &painter, const mz_text_box &place, const QString &text, qreal size, int flags)
{
    const QRectF box = toQt(place.box);
    const qreal scale = size / SetSize;
    const Qt::Alignment alignment = place.align < 0   ? Qt::AlignLeft
                                    : place.align > 0 ? Qt::AlignRight
                                                      : Qt::AlignHCenter;
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    painter.setFont(fontOf(place.bold));
    painter.setPen(QColor(place.colour));
    painter.drawText(QRectF(QPointF(), box.size() / scale),
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | flags, text);
    painter.restore();
}

// One line always fits from top to bottom, since some fonts claim much more height than their letters have.
bool fitsWrapped(const mz_text_box &place, const QString &text, qreal size)
{
    const QFontMetricsF metrics(fontOf(place.bold));
    const QRectF room(QPointF(), toQt(place.box).size() * SetSize / size),
        needed = metrics.boundingRect(room, Qt::TextWordWrap, text);
    return needed.width() <= room.width() &&
           needed.height() <= std::max(room.height(), 1.6 * metrics.height());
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
    drawAtSize(painter, place, line, fittedSize(line, place.size, toQt(place.box).width(), place.bold),
               Qt::TextSingleLine);
}

void Lettering::drawWrapped(QPainter &painter, const mz_text_box &place, const QString &text)
{
    // A PDF rounds its numbers, and must not round the type down past the least.
    constexpr qreal leastSize = MZ_LEAST_TYPE_SIZE * 1.001, shrinking = 0.93;
    constexpr qsizetype longestText = 2000;
    QString shown = cleaned(text.left(longestText));
    qreal size = std::max(place.size, leastSize);
    while (!shown.isEmpty() && !fitsWrapped(place, shown, size)) {
        if (size > leastSize) {
            size = std::max(size * shrinking, leastSize);
        } else {
            const QFontMetricsF metrics(fontOf(place.bold));
            const QString shorter =
                metrics.elidedText(shown, Qt::ElideRight, metrics.horizontalAdvance(shown) * shrinking);
            shown = shorter == shown ? QString() : shorter;
        }
    }
    drawAtSize(painter, place, shown, size, Qt::TextWordWrap);
}
