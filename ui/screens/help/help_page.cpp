#include "screens/help/help_page.h"

#include "render/item_sprites.h"
#include "render/key_cap.h"
#include "render/named_sprites.h"
#include "render/sprites.h"
#include "screens/help/help_card.h"
#include "storage/preferences.h"
#include "text/mechanic_words.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QGridLayout>

namespace
{
constexpr qreal CapSize = 24;

QString keyName(Control control)
{
    const Key key = Preferences::current().keys.keyFor(control);
    return key.typed ? key.name() : QStringLiteral("–");
}

void paintCaps(QPainter &painter, qreal centre, const QStringList &names)
{
    qreal left = centre + 3;
    for (const QString &name : names)
        left -= KeyCap::widthOf(name, CapSize) / 2 + 3;
    for (const QString &name : names) {
        const qreal width = KeyCap::widthOf(name, CapSize);
        KeyCap::named(painter, {left + width / 2, 0}, CapSize, name);
        left += width + 6;
    }
}

void paintGoal(QPainter &painter)
{
    Sprites::mouse(painter, {-55, 0}, 54, {});
    for (const qreal x : {-14.0, 2.0, 18.0}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().trail);
        painter.drawEllipse(QPointF(x, 0), 3, 3);
    }
    Sprites::cheese(painter, {56, 0}, 46);
}

void paintSteering(QPainter &painter)
{
    static constexpr QPointF places[] = {{0, -13}, {26, 13}, {0, 13}, {-26, 13}};
    for (int direction = 0; direction < 4; direction++) {
        KeyCap::arrow(painter, places[direction] - QPointF(48, 0), CapSize, direction);
        KeyCap::named(painter, places[direction] + QPointF(48, 0), CapSize,
                      keyName(static_cast<Control>(direction)));
    }
}

void paintStars(QPainter &painter)
{
    for (const qreal x : {-42.0, 0.0, 42.0})
        Sprites::star(painter, {x, 0}, 40, true);
}

// Two mechanics share a card. Those with colours are shown in two, and a pair with both its halves.
std::pair<HelpCard::Picture, QString> mechanicsCard(size_t first)
{
    QList<std::pair<size_t, int>> samples; // a kind and a colour
    QStringList sentences;
    for (int round = 0; round < 2; round++)
        for (size_t kind = first; kind < first + 2 && mz_mechanic_at(kind); kind++) {
            const mz_value_kind value = mz_mechanic_at(kind)->value;
            const int copies = value == MZ_COLOUR_VALUE ? 1 : round > 0 ? 0 : value == MZ_PAIR_VALUE ? 2 : 1;
            samples.insert(samples.size(), copies, {kind, round});
            if (const QString help = MechanicWords::of(kind).help; round == 0 && !help.isEmpty())
                sentences << help;
        }
    const auto picture = [samples](QPainter &painter) {
        constexpr qreal pitch = 44, gap = 20; // the gap follows the first two, which belong together
        const qreal left = -(pitch * qreal(samples.size() - 1) + gap) / 2;
        for (qsizetype i = 0; i < samples.size(); i++)
            paintMechanic(painter, samples[i].first, {left + pitch * qreal(i) + (i < 2 ? 0 : gap), 0}, 42,
                          samples[i].second);
    };
    return {picture, sentences.join(u' ')};
}

void paintGathering(QPainter &painter)
{
    for (const qreal x : {-72.0, -38.0})
        Sprites::cheese(painter, {x, 0}, 34);
    Sprites::marker(painter, {24, 0}, 44);
    paintCaps(painter, 66, {keyName(Control::Marker)});
}

HelpCard::Picture caps(const QStringList &names)
{
    return [names](QPainter &painter) { paintCaps(painter, 0, names); };
}
} // namespace

HelpPage::HelpPage(QWidget *parent) : Page(parent), m_cards(new QGridLayout)
{
    GameButton *back = makeBackButton();
    auto *heading = new LineLabel(22, true);
    heading->setText(tr("How to play"));
    auto *top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(back);
    top->addWidget(heading, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 10);
    column->addLayout(top);
    column->addLayout(m_cards, 1);
    setFocusProxy(back);
    HelpPage::applyPreferences();
}

void HelpPage::applyPreferences()
{
    const QString hint = keyName(Control::Hint), way = keyName(Control::ShowWay),
                  claim = keyName(Control::Claim);
    const QString pause = keyName(Control::Pause), retry = keyName(Control::Retry),
                  back = keyName(Control::StepBack);
    QList<std::pair<HelpCard::Picture, QString>> cards = {
        {paintGoal, tr("Reach the cheese before the time runs out. The clock waits for your first move.")},
        {paintSteering,
         tr("Tap to step and hold to run. Add Shift to dash to the next junction. You can drag the mouse too.")},
        {paintStars,
         tr("One star for finishing. Come close to the shortest way, without help, for two or three.")},
        {caps({back, retry, pause}),
         tr("%1 takes a move back. %2 starts again, against the ghost of your best run. %3 pauses.")
             .arg(back, retry, pause)},
        {caps({hint, way}),
         tr("Lost? %1 gives a hint, and %2 shows the whole way. A helped win earns one star.")
             .arg(hint, way)},
        {caps({claim}),
         tr("A few mazes have no way out! Press %1 if you are sure: right wins, and wrong loses.")
             .arg(claim)},
    };
    for (size_t kind = MZ_EXIT + 1; mz_mechanic_at(kind); kind += 2)
        cards << mechanicsCard(kind);
    cards.append({paintGathering,
                  tr("Some mazes ask for every cheese, and some are dark. %1 drops a marker, or picks it up.")
                      .arg(keyName(Control::Marker))});

    qDeleteAll(findChildren<HelpCard *>());
    int index = 0;
    for (const auto &[picture, text] : std::as_const(cards)) {
        m_cards->addWidget(new HelpCard(picture, text), index / 3, index % 3);
        index++;
    }
}
