#include "screens/play/banner.h"

#include "frontend/records.h"
#include "render/theme.h"
#include "storage/preferences.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QAccessible>
#include <QBoxLayout>

namespace
{
constexpr int ArrivalMs = 1200, StripHeight = 80, MostChoices = 3;
// Shares of the arrival: the mouse pops up, and then each star.
constexpr qreal PortraitShare = 0.35, StarShare = 0.2;

qreal popped(qreal progress, qreal start, qreal share)
{
    return QEasingCurve(QEasingCurve::OutBack).valueForProgress((progress - start) / share);
}
} // namespace

Banner::Banner(QWidget *parent) : QWidget(parent), m_heading(new LineLabel(21, true)), m_detail(new QLabel)
{
    setGameFont(m_detail, 13, false);
    m_detail->setTextFormat(Qt::PlainText);
    m_detail->setWordWrap(true);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_heading);
    words->addWidget(m_detail, 1);
    auto *row = new QHBoxLayout(this);
    row->setSpacing(0);
    row->addLayout(words, 1);
    for (int i = 0; i < MostChoices; i++) {
        auto *button = new GameButton({}, i == 0 ? GameButton::Look::Primary : GameButton::Look::Small);
        connect(button, &GameButton::clicked, this, [this, button] { emit chosen(button->objectName()); });
        row->addWidget(button);
        m_buttons.append(button);
    }
    setFocusProxy(m_buttons.constFirst());
    m_arrival.setStartValue(0.0);
    m_arrival.setEndValue(1.0);
    m_arrival.setDuration(ArrivalMs);
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
        m_progress = value.toReal();
        update();
    });

    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

QSize Banner::sizeHint() const
{
    return {0, scaled(this, StripHeight)};
}

void Banner::present(const Content &content)
{
    m_content = content;
    m_heading->setText(content.heading);
    setDetail(content.detail);
    for (int i = 0; i < MostChoices; i++) {
        const Choice choice = content.choices.value(i);
        m_buttons.at(i)->setObjectName(choice.id);
        m_buttons.at(i)->setText(choice.text);
        m_buttons.at(i)->setFocusPolicy(content.takesFocus ? Qt::StrongFocus : Qt::NoFocus);
        m_buttons.at(i)->setVisible(!choice.id.isEmpty());
    }
    setAccessibleName(content.heading);

    m_arrival.stop();
    const bool atOnce = content.mood == Sprites::Mood::Asleep || Preferences::current().reducedMotion;
    m_progress = atOnce ? 1 : 0;
    if (!atOnce)
        m_arrival.start();
    leaveRoomForPortrait();
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::setDetail(const QString &detail)
{
    m_content.detail = detail;
    m_detail->setText(detail);
    setAccessibleDescription(detail);
}

void Banner::leaveRoomForPortrait()
{
    layout()->setContentsMargins(scaled(this, StripHeight + 6), scaled(this, 6), scaled(this, 6),
                                 scaled(this, 4));
}

void Banner::resizeEvent(QResizeEvent * /*event*/)
{
    leaveRoomForPortrait();
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.panelEdge, 3));
    painter.setBrush(theme.panel);
    const qreal side = height();
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), side / 4, side / 4);
    if (const qreal pop = popped(m_progress, 0, PortraitShare); pop > 0)
        Sprites::portrait(painter, {0.56 * side, side / 2}, 0.86 * side * pop, m_content.mood,
                          m_content.look);

    const qreal star = 1.1 * m_heading->height();
    for (int i = 0; m_content.stars > 0 && i < MZ_MOST_STARS; i++) {
        const QPointF centre(m_heading->x() + m_heading->sizeHint().width() + (i + 0.8) * star,
                             QRectF(m_heading->geometry()).center().y());
        const qreal pop = popped(m_progress, PortraitShare + i * StarShare, StarShare);
        Sprites::star(painter, centre, star, false);
        if (i < m_content.stars && pop > 0)
            Sprites::star(painter, centre, star * pop, true);
    }
}
