#include "screens/play/banner.h"

#include "render/theme.h"
#include "storage/preferences.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QRandomGenerator>
#include <QtMath>

namespace
{
constexpr int ArrivalMs = 1500, PortraitSize = 116, StarRow = 50, MostChoices = 3, SideGap = 8;
// Shares of the arrival: the mouse finishes moving, the card drops, and the stars pop.
constexpr qreal DropStart = 0.08, DropEnd = 0.45, StarShare = 0.15;

qreal eased(QEasingCurve::Type curve, qreal progress, qreal start, qreal end)
{
    return QEasingCurve(curve).valueForProgress((progress - start) / (end - start));
}
} // namespace

Banner::Banner(QWidget *parent)
    : QWidget(parent), m_card(new QWidget(this)), m_heading(new QLabel), m_detail(new QLabel)
{
    m_heading->setFont(gameFont(28));
    QFont detailFont = gameFont(15);
    detailFont.setBold(false);
    m_detail->setFont(detailFont);
    auto *column = new QVBoxLayout(m_card);
    for (QLabel *label : {m_heading, m_detail}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    auto *row = new QHBoxLayout;
    column->addSpacing(4);
    column->addLayout(row);
    for (int i = 0; i < MostChoices; i++) {
        auto *button = new GameButton({}, i == 0 ? GameButton::Look::Primary : GameButton::Look::Large);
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
        placeCard();
    });
    hide();
}

void Banner::present(const Content &content)
{
    m_content = content;
    m_heading->setText(content.heading);
    m_detail->setText(content.detail);
    for (int i = 0; i < MostChoices; i++) {
        const Choice choice = content.choices.value(i);
        m_buttons.at(i)->setObjectName(choice.id);
        m_buttons.at(i)->setText(choice.text);
        m_buttons.at(i)->setVisible(!choice.id.isEmpty());
    }
    setAccessibleName(content.heading);
    m_card->layout()->setContentsMargins(14, PortraitSize / 2 + (content.stars > 0 ? StarRow : 0), 14, 14);
    m_card->layout()->activate();
    m_card->resize(m_card->sizeHint().expandedTo({340, 0}));

    m_arrival.stop();
    const bool atOnce = content.hidesBoard || Preferences::current().reducedMotion;
    m_progress = atOnce ? 1 : 0;
    if (!atOnce)
        m_arrival.start();
    show();
    raise();
    placeCard();
    setFocus();
}

int Banner::roomWanted() const
{
    return isHidden() || !m_content.atSide ? 0 : m_card->width() + 2 * SideGap;
}

void Banner::placeCard()
{
    const int rest = (height() - m_card->height() + PortraitSize / 2) / 2, above = -m_card->height() - 8;
    const qreal drop = eased(QEasingCurve::OutBack, m_progress, DropStart, DropEnd);
    m_card->move(m_content.atSide ? width() - roomWanted() + SideGap : (width() - m_card->width()) / 2,
                 above + qRound((rest - above) * drop));
    update();
}

void Banner::resizeEvent(QResizeEvent * /*event*/)
{
    placeCard();
}

void Banner::paintConfetti(QPainter &painter) const
{
    QRandomGenerator random(1); // the same confetti in every frame
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < 70; i++) {
        const qreal x = random.generateDouble(), speed = 1.1 + random.generateDouble(),
                    spin = random.generateDouble();
        painter.save();
        painter.translate(width() * x + 18 * std::sin(9 * m_progress + i),
                          (height() + 20) * (speed * m_progress * 1.7 - 0.8 * spin) - 10);
        painter.rotate(900 * (spin - 0.5) * m_progress + 40 * i);
        painter.setBrush(QColor::fromHsv(i * 47 % 360, 190, 250));
        painter.drawRoundedRect(QRectF(-7, -4, 14, 8), 2, 2);
        painter.restore();
    }
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    QColor veil = theme.backdrop;
    if (!m_content.hidesBoard)
        veil.setAlphaF(0.45F *
                       static_cast<float>(eased(QEasingCurve::Linear, m_progress, DropStart, DropEnd)));
    if (!m_content.atSide)
        painter.fillRect(rect(), veil);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_content.stars > 0 && m_progress < 1)
        paintConfetti(painter);

    const QRectF card = m_card->geometry();
    painter.setPen(QPen(theme.panelEdge, 3));
    painter.setBrush(theme.panelEdge);
    painter.drawRoundedRect(card.translated(0, 5), 24, 24);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(card, 24, 24);
    Sprites::portrait(painter, {card.center().x(), card.top() - 4}, PortraitSize, m_content.mood);
    for (int i = 0; m_content.stars > 0 && i < 3; i++) {
        const QPointF centre(card.center().x() + (i - 1) * StarRow,
                             card.top() + (PortraitSize + StarRow) / 2.0);
        const qreal start = DropEnd + i * StarShare,
                    pop = eased(QEasingCurve::OutBack, m_progress, start, start + StarShare);
        Sprites::star(painter, centre, StarRow - 6, false);
        if (i < m_content.stars && pop > 0)
            Sprites::star(painter, centre, (StarRow - 6) * pop, true);
    }
}
