#include "screens/players/players_page.h"

#include "screens/players/mouse_card.h"
#include "screens/players/player_dialog.h"
#include "storage/outfit.h"
#include "widgets/double_click.h"
#include "widgets/heading_row.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QFocusEvent>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QShowEvent>

namespace
{
constexpr int LeastCard = 132, LargestCard = 250, CardGap = 10;

MouseLook lookOf(const PlayerProfile &player)
{
    return {player.fur, Outfit::load(player.id)};
}
} // namespace

PlayersPage::PlayersPage(QWidget *parent)
    : Page(parent), m_scroll(new QScrollArea), m_bringBack(new GameButton(tr("Bring back…")))
{
    m_bringBack->setObjectName("bringBack");
    m_bringBack->setToolTip(tr("Bring back a removed player"));
    connect(m_bringBack, &GameButton::clicked, this, &PlayersPage::offerRemoved);

    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(new QWidget);
    m_scroll->widget()->setAutoFillBackground(false);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_scroll->installEventFilter(this);

    QGridLayout *top = headingRow(tr("Who is playing?"), makeBackButton());
    top->addWidget(m_bringBack, 0, 2);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_scroll, 1);
}

void PlayersPage::addTile(GameButton *card, GameButton *change)
{
    m_tiles.append(Tile{card, change});
    for (GameButton *button : {card, change})
        if (button) {
            button->setParent(m_scroll->widget());
            button->installEventFilter(this);
            button->show();
        }
}

void PlayersPage::refresh(const QString &focusedId)
{
    setFocusProxy(nullptr);
    m_tiles.clear();
    qDeleteAll(m_scroll->widget()->findChildren<GameButton *>());
    const QList<PlayerProfile> players = Players::list();
    for (const PlayerProfile &player : players) {
        const QString id = player.id, place = QString::number(m_tiles.size());
        const bool playing = id == Players::currentId();
        auto *card = new MouseCard(player.shownName(), lookOf(player),
                                   playing ? GameButton::Look::Primary : GameButton::Look::Large);
        card->setObjectName("player" + place);
        auto *button = new GameButton(tr("Change…"));
        button->setObjectName("change" + place);
        button->setAccessibleName(tr("Change “%1”").arg(player.shownName()));
        // Queued, because what follows deletes the buttons.
        connect(
            card, &GameButton::clicked, this, [this, id] { emit chosen(id); }, Qt::QueuedConnection);
        connect(
            button, &GameButton::clicked, this, [this, id] { change(id); }, Qt::QueuedConnection);
        addTile(card, button);
        if (id == focusedId || !focusProxy())
            setFocusProxy(card);
    }
    auto *plus = new MouseCard(tr("New player"), std::nullopt);
    plus->setObjectName("addPlayer");
    connect(plus, &GameButton::clicked, this, &PlayersPage::add, Qt::QueuedConnection);
    addTile(plus, nullptr);
    m_bringBack->setVisible(!Players::removed().isEmpty());
    arrange();
    setFocus();
}

// The cards are as large as lets them all show. If that is too small, they scroll.
void PlayersPage::arrange()
{
    if (m_tiles.isEmpty())
        return;
    const int count = int(m_tiles.size()), gap = scaled(this, CardGap);
    const QSize small = m_tiles.constFirst().change->sizeHint();
    const int under = small.height() + gap;
    QSize room = m_scroll->size();
    int side = scaled(this, LargestCard);
    const auto columns = [&] { return std::clamp(room.width() / (side + gap), 1, count); };
    const auto rows = [&] { return (count + columns() - 1) / columns(); };
    while (side > scaled(this, LeastCard) && rows() * (side + under) > room.height())
        side--;
    if (rows() * (side + under) > room.height())
        room.rwidth() -= m_scroll->verticalScrollBar()->sizeHint().width();
    room.setHeight(std::max(room.height(), rows() * (side + under)));
    m_scroll->widget()->resize(room);

    const int across = (count + rows() - 1) / rows();
    const QPoint corner((room.width() - across * (side + gap) + gap) / 2,
                        (room.height() - rows() * (side + under)) / 2);
    for (int i = 0; i < count; i++) {
        const QPoint at = corner + QPoint(i % across * (side + gap), i / across * (side + under));
        const Tile &tile = m_tiles.at(i);
        tile.card->setGeometry({at, QSize(side, side)});
        if (tile.change)
            tile.change->setGeometry({at + QPoint((side - small.width()) / 2, side), small});
    }
}

void PlayersPage::add()
{
    const QList<PlayerProfile> players = Players::list() + Players::removed();
    const auto anyHas = [&](const auto &has) { return std::any_of(players.begin(), players.end(), has); };
    // A name and a mouse that nobody has, so that a child need only press OK.
    PlayerProfile player;
    qsizetype number = players.size();
    do
        player.name = tr("Player %1").arg(++number);
    while (anyHas([&](const PlayerProfile &other) { return other.shownName() == player.name; }));
    while (player.fur < players.size() &&
           anyHas([&](const PlayerProfile &other) { return other.fur == player.fur; }))
        player.fur++;
    if (player.fur >= MouseLook::FurCount)
        player.fur = int(players.size() % MouseLook::FurCount);
    if (PlayerDialog::ask(this, player, 0) == PlayerDialog::Outcome::Saved)
        refresh(player.id);
}

void PlayersPage::change(const QString &id)
{
    PlayerProfile player = Players::find(id);
    if (PlayerDialog::ask(this, player, lookOf(player).worn) == PlayerDialog::Outcome::Cancelled)
        return;
    refresh(id);
    if (id == Players::currentId())
        emit currentChanged();
}

void PlayersPage::offerRemoved()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QList<PlayerProfile> players = Players::removed();
    for (const PlayerProfile &player : players)
        menu->addAction(oneLine(player.shownName()).replace("&", "&&"), this, [this, id = player.id] {
            if (const QString problem = Players::setRemoved(id, false); !problem.isEmpty())
                showProblem(this, problem);
            refresh(id);
        });
    menu->popup(m_bringBack->mapToGlobal(m_bringBack->rect().bottomLeft()));
}

void PlayersPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous() || m_tiles.isEmpty())
        refresh(Players::currentId());
    ignoreRestOfDoubleClick(this);
}

void PlayersPage::hideEvent(QHideEvent * /*event*/)
{
    ignoreRestOfDoubleClick(this);
}

bool PlayersPage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_scroll && event->type() == QEvent::Resize) {
        arrange();
    } else if (watched == m_scroll && event->type() == QEvent::KeyPress) {
        event->ignore(); // the arrows move the focus, and the view follows that
        return true;
    } else if (watched != m_scroll && event->type() == QEvent::FocusIn &&
               static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason) {
        m_scroll->ensureWidgetVisible(static_cast<QWidget *>(watched), 0, 0);
    }
    return Page::eventFilter(watched, event);
}
