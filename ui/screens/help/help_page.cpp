#include "screens/help/help_page.h"

#include "frontend/endless.h"
#include "render/icons.h"
#include "render/item_sprites.h"
#include "render/key_cap.h"
#include "render/named_sprites.h"
#include "render/sprites.h"
#include "render/theme.h"
#include "screens/help/help_diagrams.h"
#include "screens/home/home_pictures.h"
#include "screens/home/tool_icons.h"
#include "screens/levels/tab_keys.h"
#include "storage/preferences.h"
#include "text/mechanic_words.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QShortcut>
#include <QStackedWidget>

namespace
{
constexpr qreal CapSize = 24;

QString keyName(Control control)
{
    const Key key = Preferences::current().keys.keyFor(control);
    return key.typed ? key.name() : QStringLiteral("–");
}

QString waitKeyName()
{
    return Key{Qt::Key_Space, Qt::Key_Space}.name();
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

void paintGathering(QPainter &painter)
{
    for (const qreal x : {-72.0, -38.0})
        Sprites::cheese(painter, {x, 0}, 34);
    Sprites::marker(painter, {24, 0}, 44);
    paintCaps(painter, 66, {keyName(Control::Marker)});
}

void paintPuzzle(QPainter &painter)
{
    paintMechanic(painter, MZ_CAT, {-66, 0}, 52);
    paintMechanic(painter, MZ_CRATE, {-14, 2}, 40);
    for (const qreal x : {30.0, 55.0, 80.0})
        Sprites::star(painter, {x, 0}, 25, true);
}

// The hunter's rule comes from a labyrinth.
void paintCredit(QPainter &painter)
{
    painter.setPen(QPen(Theme::current().wall, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const int ring : {0, 1}) {
        const qreal reach = 50 - 14 * ring, side = ring ? -1 : 1;
        painter.drawPolyline(QPolygonF{{side * reach, -9},
                                       {side * reach, -reach},
                                       {-side * reach, -reach},
                                       {-side * reach, reach},
                                       {side * reach, reach},
                                       {side * reach, 9}});
    }
    paintMechanic(painter, MZ_CAT, {0, 0}, 62, MZ_HUNTER);
}

HelpCard::Picture caps(const QStringList &names)
{
    return [names](QPainter &painter) { paintCaps(painter, 0, names); };
}

// This needs a tall card.
HelpCard::Picture fromHome(void (*picture)(QPainter &, const QRectF &))
{
    return [picture](QPainter &painter) { picture(painter, {-58, -58, 116, 116}); };
}

void paintOwnMazes(QPainter &painter)
{
    const QIcon icons[] = {iconFor(Icon::Wall), iconFor(Icon::Open), iconFor(ToolIcon::Worksheets)};
    int left = -88;
    for (const QIcon &icon : icons) {
        icon.paint(&painter, left, -26, 52, 52);
        left += 62;
    }
}
} // namespace

HelpPage::HelpPage(QWidget *parent) : Page(parent), m_stack(new QStackedWidget)
{
    GameButton *back = makeBackButton();
    auto *heading = new LineLabel(22, true);
    heading->setText(tr("How to play"));
    auto *top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(back);
    top->addWidget(heading, 1);
    auto *tabRow = new QHBoxLayout;
    tabRow->setSpacing(0);
    top->addLayout(tabRow);
    const std::pair<const char *, QString> tabs[] = {{"helpBasics", tr("Basics")},
                                                     {"helpMechanics", tr("In the maze")},
                                                     {"helpCats", tr("Cats")},
                                                     {"helpMore", tr("More")}};
    for (const auto &[id, name] : tabs) {
        auto *button = new GameButton(name);
        button->setObjectName(id);
        button->setCheckable(true);
        tabRow->addWidget(button);
        auto *sheet = new QWidget;
        (new QGridLayout(sheet))->setContentsMargins({});
        m_tabs.append(button);
        connect(button, &GameButton::clicked, this,
                [this, index = m_stack->addWidget(sheet)] { showTab(index); });
    }
    const TabKeys keys = TabKeys::on(QGuiApplication::platformName());
    (new QShortcut(QKeySequence(), this, [this] {
        showTab(m_stack->currentIndex() + 1);
    }))->setKeys(keys.next);
    (new QShortcut(QKeySequence(), this, [this] {
        showTab(m_stack->currentIndex() - 1);
    }))->setKeys(keys.previous);
    showTab(0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 10);
    column->addLayout(top);
    column->addWidget(m_stack, 1);
    setFocusProxy(back);
    HelpPage::applyPreferences();
}

void HelpPage::showTab(int index)
{
    m_stack->setCurrentIndex((index + m_stack->count()) % m_stack->count());
    for (int i = 0; i < m_tabs.size(); i++)
        m_tabs.at(i)->setChecked(i == m_stack->currentIndex());
}

HelpPage::Cards HelpPage::basicCards()
{
    const QString hint = keyName(Control::Hint), way = keyName(Control::ShowWay),
                  claim = keyName(Control::Claim);
    const QString pause = keyName(Control::Pause), retry = keyName(Control::Retry),
                  back = keyName(Control::StepBack);
    return {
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
        {paintGathering,
         tr("Some mazes ask for every cheese, and some are dark. %1 drops a marker, or picks it up.")
             .arg(keyName(Control::Marker))},
        {paintPuzzle,
         tr("A puzzle has no countdown. Its par is the fewest moves that win, and earns three stars.")},
        {caps({QStringLiteral("Shift"), back}),
         tr("In a puzzle, Step back is unlimited and refunds the move. Add Shift to Redo it.")},
    };
}

HelpPage::Cards HelpPage::mechanicCards()
{
    Cards cards;
    for (size_t kind = 0; mz_mechanic_at(kind); kind++)
        if (const QString help = MechanicWords::of(kind).help; !help.isEmpty() && kind != MZ_CAT)
            cards.append({HelpDiagrams::ofMechanic(kind), help});
    return cards;
}

HelpPage::Cards HelpPage::catCards()
{
    return {
        {HelpDiagrams::ofBreed(MZ_HUNTER),
         tr("The hunter takes two steps for each of yours: left or right if that brings it closer, or else up or down.")},
        {HelpDiagrams::ofBreed(MZ_STALKER),
         tr("The stalker takes two steps as well, but tries up or down first.")},
        {HelpDiagrams::ofBreed(MZ_KITTEN), tr("The kitten takes one step, and tries left or right first.")},
        {HelpDiagrams::trappedCat,
         tr("A cat never steps away from you, so trap it behind a wall. Crates, holes, bridges, doors and shut gates stop it too.")},
        {HelpDiagrams::caughtMouse,
         tr("%1, or a click on the mouse, waits a turn. Caught? %2 takes the move back.")
             .arg(waitKeyName(), keyName(Control::StepBack))},
        {paintCredit,
         tr("The hunter moves by the rule of Robert Abbott’s puzzle “Theseus and the Minotaur”.")},
    };
}

HelpPage::Cards HelpPage::moreCards()
{
    return {
        {fromHome(HomePictures::twoPlayers),
         tr("Two players race on one keyboard, with WASD and the arrows. Or race a computer mouse.")},
        {fromHome(HomePictures::endless),
         tr("Endless has one clock for maze after maze. Each cheese adds time, and a hint costs %1 seconds.")
             .arg(MZ_ENDLESS_HINT_SECONDS)},
        {fromHome(HomePictures::firstPerson),
         tr("Through the mouse’s eyes, Up and Down step, and Left and Right turn. Head for the balloon.")},
        {fromHome(HomePictures::daily),
         tr("Each day brings a new maze and a new puzzle, the same for everyone.")},
        {fromHome(HomePictures::littleMouse),
         tr("Little Mouse is for small children. It has no words and no clock.")},
        {paintOwnMazes, tr("Draw a maze in the Editor, open a photo of one, or print some as worksheets.")},
    };
}

void HelpPage::applyPreferences()
{
    constexpr int columns = 3;
    qDeleteAll(findChildren<HelpCard *>());
    int tab = 0;
    for (const Cards &cards : {basicCards(), mechanicCards(), catCards(), moreCards()}) {
        auto *grid = qobject_cast<QGridLayout *>(m_stack->widget(tab++)->layout());
        for (int i = 0; i < cards.size(); i++)
            grid->addWidget(new HelpCard(cards[i].first, cards[i].second, cards.size() <= 2 * columns),
                            i / columns, i % columns);
    }
}
