#include "screens/play/inventory_bar.h"

#include "render/item_sprites.h"
#include "render/sprites.h"
#include "text/names.h"
#include "widgets/labels.h"

namespace
{
constexpr int Side = 30, KeyWidth = 22, CountWidth = 34;
}

InventoryBar::InventoryBar(QWidget *parent) : QWidget(parent)
{
    setFont(gameFont(15));
    setFixedSize(0, Side);
}

void InventoryBar::showGame(const mz_game &game)
{
    const mz_rules &rules = game.rules;
    const quint32 held = mz_state_held(&rules, game.state);
    QList<int> keys;
    QStringList spoken;
    for (int colour = 0; colour < MZ_KEY_COLOURS; colour++)
        if (held & rules.key_bits[colour]) {
            keys << colour;
            spoken << Names::key(colour);
        }
    const int gathered = mz_count_bits(held & rules.all_cheeses);
    const QString cheeses =
        rules.all_cheeses ? QStringLiteral("%1/%2").arg(gathered).arg(rules.cheese_count) : QString();
    if (keys == m_keys && cheeses == m_cheeses)
        return;
    m_keys = keys;
    m_cheeses = cheeses;
    if (!cheeses.isEmpty())
        spoken << tr("Cheeses: %1 of %2").arg(gathered).arg(rules.cheese_count);
    setAccessibleName(spoken.join(QLatin1String(", ")));
    setFixedWidth(static_cast<int>(keys.size()) * KeyWidth + (cheeses.isEmpty() ? 0 : Side + CountWidth));
    update();
}

void InventoryBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    qreal left = 0;
    for (const int colour : std::as_const(m_keys)) {
        Sprites::key(painter, {left + KeyWidth / 2.0, Side / 2.0}, Side, colour);
        left += KeyWidth;
    }
    if (!m_cheeses.isEmpty()) {
        Sprites::cheese(painter, {left + Side / 2.0, Side / 2.0}, Side - 2);
        painter.drawText(QRectF(left + Side, 0, CountWidth, Side), Qt::AlignCenter, m_cheeses);
    }
}
