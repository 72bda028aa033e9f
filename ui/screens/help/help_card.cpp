#include "screens/help/help_card.h"

#include "render/theme.h"

#include <QPainter>

HelpCard::HelpCard(Picture picture, const QString &text, bool tall)
    : m_picture(std::move(picture)), m_tall(tall)
{
    setAccessibleName(text);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HelpCard::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.panelEdge, 2));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 14, 14);

    // Laid out as if 224 by 134, or by 204 if it is tall.
    const qreal extra = m_tall ? 70 : 0;
    const qreal zoom = std::min(width() / 224.0, height() / (134 + extra));
    painter.translate(width() / 2.0, height() / 2.0);
    painter.scale(zoom, zoom);
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(theme.text);
    const qreal textWidth = width() / zoom - 14;
    painter.drawText(QRectF(-textWidth / 2, extra / 2 - 1, textWidth, 64), Qt::AlignCenter | Qt::TextWordWrap,
                     accessibleName());
    painter.translate(0, -30);
    m_picture(painter);
}
