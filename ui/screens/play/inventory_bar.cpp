#include "screens/play/inventory_bar.h"

#include "render/named_sprites.h"
#include "text/names.h"
#include "widgets/labels.h"

#include <QPainter>

namespace
{
constexpr int Side = 30, SingleWidth = 22, CountWidth = 34;

// Such as cheeses, as opposed to a key.
bool isCounted(const mz_holding &holding)
{
    return holding.total > 1;
}
} // namespace

InventoryBar::InventoryBar(QWidget *parent) : QWidget(parent)
{
    setGameFont(this, 15);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void InventoryBar::showMatch(const mz_match *match)
{
    m_holdings.clear();
    mz_holding holding;
    for (size_t i = 0; mz_match_holding(match, i, &holding); i++)
        if (isCounted(holding) || holding.held > 0)
            m_holdings << holding;
    std::stable_partition(m_holdings.begin(), m_holdings.end(), std::not_fn(isCounted));

    QStringList spoken;
    int width = 0;
    for (const mz_holding &held : std::as_const(m_holdings)) {
        spoken << (isCounted(held) ? tr("Cheeses: %1 of %2").arg(held.held).arg(held.total)
                                   : Names::key(held.value));
        width += isCounted(held) ? Side + CountWidth : SingleWidth;
    }
    if (const QString name = spoken.join(QLatin1String(", ")); name != accessibleName()) {
        setAccessibleName(name);
        m_width = width;
        updateGeometry();
        update();
    }
}

QSize InventoryBar::sizeHint() const
{
    return QSize(m_width, Side) * uiScale(this);
}

void InventoryBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.scale(uiScale(this), uiScale(this));
    painter.setFont(gameFont(15));
    qreal left = 0;
    for (const mz_holding &held : std::as_const(m_holdings)) {
        const qreal width = isCounted(held) ? Side : SingleWidth;
        paintMechanic(painter, held.kind, {left + width / 2, Side / 2.0}, Side - 1, held.value);
        left += width;
        if (isCounted(held))
            painter.drawText(QRectF(std::exchange(left, left + CountWidth), 0, CountWidth, Side),
                             Qt::AlignCenter, QStringLiteral("%1/%2").arg(held.held).arg(held.total));
    }
}
