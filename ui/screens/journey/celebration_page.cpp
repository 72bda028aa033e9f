#include "screens/journey/celebration_page.h"

#include "render/landmarks.h"
#include "render/landscape.h"
#include "render/sprites.h"
#include "render/theme.h"
#include "storage/levels.h"
#include "storage/preferences.h"
#include "text/journey_words.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QBoxLayout>

#include <cmath>

namespace
{
constexpr int PartySeconds = 6;
constexpr QRgb partyColours[] = {0xff5a6e, 0xffc93c, 0x3fc1c9, 0x9b7bf0, 0xff9a3c};

// The stage is 2 units wide and 1 tall, with its origin at the middle of its foot.
void paintBunting(QPainter &painter, qreal halfWidth)
{
    constexpr qreal step = 0.1;
    const auto cordAt = [halfWidth](qreal x) {
        return QPointF(x, -1 + 0.09 * std::abs(std::sin(x / halfWidth * M_PI)));
    };
    const int flags = int(halfWidth / step) + 1;
    painter.setPen(QPen(Landscape::ink(0x4a3828), 0.004));
    for (int flag = -flags; flag < flags; flag++) {
        const QPointF from = cordAt(flag * step), to = cordAt((flag + 1) * step);
        painter.setBrush(QColor(partyColours[size_t(flag + flags) % std::size(partyColours)]));
        painter.drawPolygon(QPolygonF{from, to, (from + to) / 2 + QPointF(0, 0.09)});
    }
}

// Each opens once a second or so, and all stand open when the party is over.
void paintFireworks(QPainter &painter, qreal seconds)
{
    constexpr QPointF bursts[] = {{-0.78, -0.7}, {0.8, -0.72}, {-0.45, -0.76}, {0.48, -0.74}};
    for (size_t i = 0; i < std::size(bursts); i++) {
        const qreal open = seconds >= PartySeconds ? 0.8 : std::fmod(seconds * 0.7 + qreal(i) * 0.27, 1.0);
        const qreal reach = (i < 2 ? 0.15 : 0.1) * std::sqrt(open);
        painter.setPen(QPen(QColor(partyColours[i]), 0.014 * (1.3 - open), Qt::SolidLine, Qt::RoundCap));
        for (int angle = 0; angle < 360; angle += 30) {
            const QPointF ray = QLineF::fromPolar(reach, angle).p2();
            painter.drawLine(bursts[i] + ray * 0.6, bursts[i] + ray);
        }
    }
}

void paintDancer(QPainter &painter, qreal x, qreal size, qreal seconds, MouseLook look)
{
    const qreal hop = seconds >= PartySeconds ? 0 : 0.05 * std::abs(std::sin(seconds * 2 * M_PI + x * 4));
    Sprites::portrait(painter, {x, -0.02 - size / 2 - hop}, size, Sprites::Mood::Happy, look);
}

void paintWorldParty(QPainter &painter, const mz_pack &pack, qreal seconds)
{
    Scenery::tree(painter, {-0.82, -0.16}, 0.34);
    Scenery::fir(painter, {0.84, -0.18}, 0.34);
    Scenery::flag(painter, {0.6, -0.1}, 0.4);
    paintLandmark(painter, pack.name, {0.2, -0.42}, 0.72);
    paintDancer(painter, -0.4, 0.48, seconds, MouseLook::current());
}

// Every world on the horizon, and a mouse of every other colour round the great cheese.
void paintFeast(QPainter &painter, qreal seconds)
{
    constexpr qreal landmarkPlaces[] = {-0.86, -0.6, -0.34, 0.34, 0.6, 0.86};
    for (size_t i = 0; i < std::size(landmarkPlaces); i++)
        if (const mz_pack *pack = mz_pack_at(Levels::packs(), i))
            paintLandmark(painter, pack->name, {landmarkPlaces[i], -0.44}, 0.23);
    Sprites::cheese(painter, {0, -0.24}, 0.62);
    constexpr qreal guestPlaces[MouseLook::FurCount - 1] = {-0.86, -0.64, -0.42, 0.46, 0.72};
    const MouseLook host = MouseLook::current();
    for (int guest = 0; guest < MouseLook::FurCount - 1; guest++)
        paintDancer(painter, guestPlaces[guest], 0.24, seconds,
                    {(host.fur + 1 + guest) % MouseLook::FurCount, mz_outfit_toggle(0, size_t(guest))});
    painter.translate(0, -0.33);
    paintDancer(painter, 0.02, 0.42, seconds, host);
}
} // namespace

CelebrationPage::CelebrationPage(QWidget *parent)
    : Page(parent), m_stage(new QWidget), m_card(new QWidget), m_heading(new LineLabel(28, true)),
      m_story(new LineLabel(16, false)), m_stars(new LineLabel(16, true)),
      m_next(new GameButton(tr("Next"), GameButton::Look::Primary)),
      m_map(new GameButton(tr("Map"), GameButton::Look::Large))
{
    m_next->setObjectName("next");
    m_map->setObjectName("map");
    m_stars->setObjectName("stars");
    connect(m_next, &GameButton::clicked, this, &CelebrationPage::nextRequested);
    connect(m_map, &GameButton::clicked, this, &CelebrationPage::mapRequested);
    auto *words = new QVBoxLayout(m_card);
    words->setSpacing(2);
    for (QLabel *label : {m_heading, m_story, m_stars}) {
        label->setAlignment(Qt::AlignCenter);
        words->addWidget(label);
    }
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_next);
    buttons->addWidget(m_map);
    buttons->addStretch();
    words->addLayout(buttons);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_stage, 1);
    column->addWidget(m_card);

    m_seconds.setStartValue(0.0);
    m_seconds.setEndValue(qreal(PartySeconds));
    m_seconds.setDuration(PartySeconds * 1000);
    connect(&m_seconds, &QVariantAnimation::valueChanged, m_stage, qOverload<>(&QWidget::update));
}

void CelebrationPage::celebrate(const Journey &journey, const mz_pack *pack)
{
    m_pack = pack;
    const mz_tally tally = journey.tally(pack);
    m_heading->setText(title());
    m_story->setText(!pack ? tr("The little mouse found the great cheese, and shared it with everyone.")
                     : tally.stars == tally.most_stars
                         ? tr("Every level, and every star!")
                         : tr("Come back any time for the stars that are left."));
    m_stars->setText(JourneyWords::stars(tally));
    m_next->setVisible(pack != nullptr);
    setFocusProxy(pack ? m_next : m_map);
    m_seconds.stop();
    if (!Preferences::current().reducedMotion)
        m_seconds.start();
    update();
}

QString CelebrationPage::title() const
{
    return m_pack ? tr("%1 finished!").arg(Levels::translated(m_pack->title)) : tr("The End");
}

void CelebrationPage::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const QRectF stage(0, 0, width(), m_card->y());
    const qreal unit = std::min(stage.height(), stage.width() / 2);
    const qreal seconds =
        m_seconds.state() == QAbstractAnimation::Running ? m_seconds.currentValue().toReal() : PartySeconds;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Scenery::countryside(painter, stage, stage.bottom() - 0.42 * unit);
    painter.fillRect(m_card->geometry(), theme.panel);
    painter.fillRect(0, m_card->y(), width(), scaled(this, 3), theme.panelEdge);

    painter.translate(stage.center().x(), unit);
    painter.scale(unit, unit);
    paintBunting(painter, stage.width() / 2 / unit);
    painter.translate(0, stage.height() / unit - 1);
    paintFireworks(painter, seconds);
    if (m_pack)
        paintWorldParty(painter, *m_pack, seconds);
    else
        paintFeast(painter, seconds);
}
