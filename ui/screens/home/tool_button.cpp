#include "screens/home/tool_button.h"

#include "render/theme.h"
#include "widgets/labels.h"

#include <QPainter>

HomeToolButton::HomeToolButton(const QString &text, const QIcon &icon, QWidget *parent)
    : GameButton(text, Look::Small, parent)
{
    setIcon(icon);
    setGameFont(this, 12, false);
}

QSize HomeToolButton::sizeHint() const
{
    return {std::max(scaled(this, 62), fontMetrics().horizontalAdvance(text()) + scaled(this, 14)),
            scaled(this, 54)};
}

void HomeToolButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.focus, 3) : QPen(theme.buttonEdge, 1.5));
    painter.setBrush(theme.button);
    if (hasFocus() || underMouse())
        painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), scaled(this, 10), scaled(this, 10));
    const int side = qRound(scaled(this, 24) * bounceScale());
    icon().paint(&painter, (width() - side) / 2, scaled(this, 19) - side / 2, side, side);
    painter.setPen(theme.quietText);
    painter.drawText(rect().adjusted(0, scaled(this, 30), 0, -scaled(this, 3)), Qt::AlignCenter, text());
}
