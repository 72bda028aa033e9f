#include "screens/journey/reward_card.h"

#include "render/sprites.h"
#include "render/theme.h"
#include "text/journey_words.h"
#include "widgets/labels.h"

#include <QAccessible>

RewardCard::RewardCard(QWidget *page) : QWidget(page)
{
    constexpr int shownMs = 7000;
    setObjectName("reward");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setSingleShot(true);
    m_timer.setInterval(shownMs);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    page->installEventFilter(this);
    hide();
}

void RewardCard::announce(size_t wearable)
{
    m_wearable = wearable;
    setAccessibleName(tr("New to wear: %1").arg(JourneyWords::wearable(mz_wearable_at(wearable)->name)));
    place();
    show();
    raise();
    update();
    m_timer.start();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void RewardCard::place()
{
    const int left = parentWidget()->findChild<QWidget *>("back")->geometry().right() + 4;
    setGeometry(left, 2, parentWidget()->width() - left - 4, scaled(this, 60));
}

bool RewardCard::eventFilter(QObject * /*page*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void RewardCard::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal side = height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.primary, 3));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), side / 5, side / 5);
    painter.translate(width() / 2.0 - 2.2 * side, 0);
    Sprites::portrait(painter, {0.56 * side, side / 2}, 0.84 * side, Sprites::Mood::Happy,
                      {MouseLook::current().fur, mz_outfit_toggle(0, m_wearable)});
    const QRectF words = QRectF(rect()).adjusted(1.1 * side, 0, 0, -side / 2);
    painter.setPen(theme.text);
    painter.setFont(gameFont(scaled(this, 16)));
    painter.drawText(words, Qt::AlignBottom, accessibleName());
    painter.setPen(theme.quietText);
    painter.setFont(gameFont(scaled(this, 12)));
    painter.drawText(words.translated(0, 0.54 * side), Qt::AlignTop, tr("See Wardrobe, on the map"));
}
