#include "screens/play/countdown.h"

#include "render/theme.h"
#include "text/names.h"
#include "widgets/labels.h"

#include <QPainter>

Countdown::Countdown(QWidget *parent) : QWidget(parent)
{
    setGameFont(this, 25);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Countdown::showStatus(const mz_match_status &status)
{
    const auto now = std::tuple(status.clock, status.seconds, status.urgent);
    if (now == std::tie(m_clock, m_limit, m_urgent))
        return;
    std::tie(m_clock, m_limit, m_urgent) = now;
    setAccessibleName((m_limit == MZ_UNTIMED ? tr("Time taken: %1") : tr("Time left: %1")).arg(text()));
    if (sizeHint() != size())
        updateGeometry();
    update();
}

QString Countdown::text() const
{
    return Names::clock(m_clock);
}

QSize Countdown::sizeHint() const
{
    const qsizetype digits = Names::clock(std::max(m_clock, m_limit)).size();
    return QSize(62, 46) * uiScale(this) + QSize(fontMetrics().horizontalAdvance(QString(digits, u'0')), 0);
}

void Countdown::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const QColor foreground = m_urgent ? theme.panel : theme.text;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_urgent ? theme.warning : theme.panelEdge, 2));
    painter.setBrush(m_urgent ? theme.warning : theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), height() / 2.0 - 1, height() / 2.0 - 1);

    const QRectF dial(QPointF(10, 9) * uiScale(this), QSizeF(28, 28) * uiScale(this));
    painter.setPen(QPen(foreground, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(dial);
    if (m_urgent) {
        painter.drawText(dial, Qt::AlignCenter, QStringLiteral("!"));
    } else {
        const qreal share =
            m_limit == MZ_UNTIMED ? m_clock % 60 / -60.0 : static_cast<qreal>(m_clock) / m_limit;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.good);
        painter.drawPie(dial.adjusted(3, 3, -3, -3), 90 * 16, qRound(share * 360 * 16));
    }
    painter.setPen(foreground);
    painter.drawText(rect().adjusted(scaled(this, 40), 0, -8, 0), Qt::AlignCenter, text());
}
