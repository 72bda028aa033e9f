#include "screens/levels/world_button.h"

#include "render/sprites.h"
#include "render/theme.h"
#include "screens/levels/map_layout.h"
#include "storage/levels.h"
#include "text/journey_words.h"
#include "widgets/labels.h"

WorldButton::WorldButton(const mz_pack &pack, QWidget *parent)
    : GameButton(Levels::translated(pack.title), Look::Small, parent), m_pack(pack)
{
    setObjectName(pack.name);
}

void WorldButton::refresh(const Journey &journey)
{
    m_tally = journey.tally(&m_pack);
    setAccessibleDescription(JourneyWords::stars(m_tally));
    update();
}

void WorldButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal unit = height() / MapLayout::SiteHeight, ring = std::max(3.0, unit / 50);
    QRectF sign(0, 0, 1.04 * unit * bounceScale(), 0.36 * unit * bounceScale());
    sign.moveCenter({width() / 2.0, (MapLayout::SignTop + 0.18) * unit});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.buttonEdge, ring * 0.6));
    painter.setBrush(underMouse() ? theme.chosen : theme.button);
    painter.drawRoundedRect(sign, unit / 12, unit / 12);
    if (hasFocus()) {
        painter.setPen(QPen(theme.focus, ring));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(sign.adjusted(-ring, -ring, ring, ring), unit / 10, unit / 10);
    }

    painter.setPen(theme.buttonText);
    painter.setFont(gameFont(qRound(0.125 * unit)));
    painter.drawText(sign.adjusted(0, 0, 0, -0.42 * sign.height()), Qt::AlignCenter, text());
    painter.setFont(gameFont(qRound(0.1 * unit)));
    const QString stars = QStringLiteral("%1 / %2").arg(m_tally.stars).arg(m_tally.most_stars);
    const qreal star = 0.14 * unit;
    const QRectF line = sign.adjusted(star * 1.2, 0.5 * sign.height(), 0, 0);
    painter.drawText(line, Qt::AlignCenter, stars);
    Sprites::star(painter,
                  line.center() -
                      QPointF(painter.fontMetrics().horizontalAdvance(stars) / 2.0 + 0.7 * star, 0),
                  star, m_tally.stars > 0);
}
