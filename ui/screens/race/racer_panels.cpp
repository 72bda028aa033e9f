#include "screens/race/racer_panels.h"

#include "render/key_cap.h"
#include "render/racer_sprites.h"
#include "render/sprites.h"
#include "render/theme.h"
#include "storage/direction_bindings.h"
#include "widgets/labels.h"

namespace
{
constexpr QSize ScoreSize(152, 50), KeysSize(130, 54);
} // namespace

RacerScore::RacerScore(int player, QWidget *parent) : QWidget(parent), m_player(player)
{
    setGameFont(this, 16);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void RacerScore::showScore(const QString &name, int wins, int winsNeeded)
{
    if (name == accessibleName() && wins == m_wins && winsNeeded == m_winsNeeded)
        return;
    m_wins = wins;
    m_winsNeeded = winsNeeded;
    setAccessibleName(name);
    setAccessibleDescription(tr("Rounds won: %1").arg(wins));
    update();
}

QSize RacerScore::sizeHint() const
{
    return ScoreSize * uiScale(this);
}

void RacerScore::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.scale(uiScale(this), uiScale(this));
    Sprites::portrait(painter, {24, 25}, 46, Sprites::Mood::Eager, RacerSprites::lookOf(m_player));
    RacerSprites::badge(painter, {41, 40}, 18, m_player);
    painter.setFont(gameFont(16));
    painter.drawText(QRectF(54, 0, ScoreSize.width() - 54, 24), Qt::AlignVCenter, accessibleName());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().quietText, 1.5));
    for (int round = 0; round < m_winsNeeded; round++) {
        const QPointF place(67 + 27 * round, 36);
        if (round < m_wins)
            Sprites::cheese(painter, place, 26);
        else
            painter.drawEllipse(place, 7, 7);
    }
}

RacerKeys::RacerKeys(int player, QWidget *parent) : QWidget(parent), m_keys(player), m_mouse(player)
{
    setGameFont(this, 16);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void RacerKeys::setMouse(int player)
{
    m_mouse = player;
    update();
}

QSize RacerKeys::sizeHint() const
{
    return KeysSize * uiScale(this);
}

void RacerKeys::paintEvent(QPaintEvent * /*event*/)
{
    static constexpr QPointF places[] = {{82, 14}, {109, 40}, {82, 40}, {55, 40}};
    QPainter painter(this);
    painter.scale(uiScale(this), uiScale(this));
    RacerSprites::badge(painter, {20, 38}, 28, m_mouse);
    for (int direction = MZ_UP; direction <= MZ_LEFT; direction++)
        if (m_keys == 0)
            KeyCap::named(painter, places[direction], 24, boundDirectionKey(direction).name());
        else
            KeyCap::arrow(painter, places[direction], 24, direction);
}
