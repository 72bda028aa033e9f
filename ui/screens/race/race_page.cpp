#include "screens/race/race_page.h"

#include "audio/sounds.h"
#include "render/icons.h"
#include "screens/play/board_cover.h"
#include "screens/play/inventory_bar.h"
#include "screens/play/play_sounds.h"
#include "screens/play/play_words.h"
#include "screens/race/race_keys.h"
#include "screens/race/race_words.h"
#include "screens/race/racer_panels.h"
#include "storage/preferences.h"
#include "text/messages.h"
#include "widgets/board/play_board.h"
#include "widgets/direction_keys.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"
#include "widgets/notice.h"

#include <QBoxLayout>
#include <QMenu>

RacePage::RacePage(Sounds &sounds, QWidget *parent)
    : Page(parent), m_sounds(sounds), m_pause(addMenu(tr("&Game"))->addAction(tr("&Pause"))),
      m_boards(new QWidget), m_foot(new QWidget), m_count(new QLabel), m_notice(new Notice(this)),
      m_cover(new BoardCover), m_banner(new Banner)
{
    for (int player = 0; player < MZ_RACERS; player++) {
        Side &side = m_sides.at(size_t(player));
        side = {new RacerScore(player), new InventoryBar, new PlayBoard, new RacerKeys(player),
                new LineLabel(13, false)};
        side.board->setObjectName(QStringLiteral("board%1").arg(player + 1));
        side.tip->setObjectName(QStringLiteral("tip%1").arg(player + 1));
        side.tip->setAlignment(Qt::AlignCenter);
        connect(side.board, &PlayBoard::cued, this, [this](mz_events cues) { soundCues(m_sounds, cues); });
    }
    m_pause->setIcon(iconFor(Icon::Pause));
    m_pause->setToolTip(tr("Stop the clock and hide the maze"));
    m_pause->setAutoRepeat(false);
    m_count->setObjectName("count");
    m_count->setAlignment(Qt::AlignCenter);
    setGameFont(m_count, 56);
    layOut();

    m_ticks.setTimerType(Qt::PreciseTimer);
    connect(&m_ticks, &QTimer::timeout, this, &RacePage::syncClock);
    connect(m_pause, &QAction::triggered, this, [this] { setPaused(!status().paused); });
    connect(m_banner, &Banner::chosen, this, &RacePage::choose);
}

void RacePage::layOut()
{
    auto *top = new QHBoxLayout, *boards = new QHBoxLayout(m_boards), *keys = new QHBoxLayout(m_foot);
    top->addWidget(makeBackButton());
    for (const Side &side : m_sides) {
        top->addStretch();
        top->addWidget(side.score);
        top->addWidget(side.inventory);
        boards->addWidget(side.board, 1);
        auto *own = new QVBoxLayout;
        own->setSpacing(0);
        own->addWidget(side.keys, 0, Qt::AlignHCenter);
        own->addWidget(side.tip);
        keys->addLayout(own, 2);
    }
    top->addStretch();
    top->addWidget(new GameButton(m_pause, this));
    boards->setContentsMargins({});
    boards->setSpacing(12);
    keys->setContentsMargins({});
    keys->insertWidget(1, m_count, 1);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_foot->setSizePolicy(m_banner->sizePolicy());

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 6);
    grid->setSpacing(3);
    grid->addLayout(top, 0, 0);
    grid->addWidget(m_notice, 1, 0);
    grid->addWidget(m_boards, 2, 0);
    grid->addWidget(m_cover, 2, 0);
    grid->addWidget(m_foot, 3, 0);
    grid->addWidget(m_banner, 3, 0);
    grid->setRowStretch(2, 1);
}

void RacePage::run(Race race, const QString &name, const QStringList &assumed)
{
    m_race.swap(race); // the boards still show the old one
    m_name = name;
    m_notice->tell(assumed);
    m_sides.back().keys->setMouse(status().against_computer ? 0 : 1);
    applyPreferences();
    beginRound();
}

void RacePage::applyPreferences()
{
    const Preferences &preferences = Preferences::current();
    m_pause->setShortcut(preferences.keys.keyFor(Control::Pause).typed);
    if (m_race)
        mz_race_set_pace(m_race.get(), 1000 / preferences.cellsPerSecond);
}

void RacePage::beginRound()
{
    for (int player = 0; player < MZ_RACERS; player++)
        m_sides.at(size_t(player)).board->setMatch(mz_race_match(race(), player));
    layout()->activate();
    arrangeBoards();
    m_ticks.stop();
    showBanner();
    refresh();
}

void RacePage::arrangeBoards()
{
    m_sides.back().board->setVisible(mz_race_needs_two_boards(race(), m_boards->width(), m_boards->height()));
}

void RacePage::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_race)
        arrangeBoards();
}

void RacePage::choose(const QString &id)
{
    maze_error error{};
    if (id == u"resume")
        setPaused(false);
    else if (id != u"next")
        emit backRequested();
    else if (mz_race_go_on(m_race.get(), &error) == MAZE_OK)
        beginRound();
    else
        showProblem(this, Messages::describe(error));
}

void RacePage::setPaused(bool paused)
{
    syncClock();
    const bool before = status().paused;
    mz_race_set_paused(m_race.get(), paused);
    if (status().paused != before) {
        showBanner();
        refresh();
    }
}

void RacePage::syncClock()
{
    if (m_ticks.isActive())
        passTime(m_sinceTick.restart());
}

void RacePage::passTime(qint64 ms)
{
    react(mz_race_pass_time(m_race.get(), ms));
}

void RacePage::react(const mz_race_events &events)
{
    const mz_race_status now = status();
    if (now.against_computer && (events.of[1] & MZ_WON) && now.winner == 1)
        m_sounds.play(Sound::Lose);
    else
        soundEvents(m_sounds, events.race | events.of[0] | (now.against_computer ? 0 : events.of[1]));
    if (events.race & MZ_STARTED)
        m_sounds.play(Sound::Pickup);
    for (int player = 0; player < MZ_RACERS; player++)
        m_sides.at(size_t(player)).board->matchChanged(events.of[player]);
    if (events.race & (MZ_WON | MZ_PAUSED))
        showBanner();
    if ((events.race & MZ_WON) && now.phase == MZ_RACE_OVER)
        m_cover->throwConfetti();
    refresh();
}

// Or takes it away, while the clock runs.
void RacePage::showBanner()
{
    const mz_race_status now = status();
    const bool running = now.tick_ms > 0;
    if (!running)
        m_banner->present(now.paused ? PlayWords::pauseBanner() : RaceWords(race()).endBanner());
    setFocusProxy(running ? static_cast<QWidget *>(m_sides.front().board) : m_banner);
    setFocus();
    m_banner->setHidden(running);
    m_foot->setVisible(running);
    m_pause->setEnabled(running || now.paused);
    if (now.paused)
        m_cover->hideBoard();
    else
        m_cover->hide();
}

void RacePage::refresh()
{
    const mz_race_status now = status();
    if (!m_ticks.isActive())
        m_sinceTick.start();
    if (now.tick_ms == 0)
        m_ticks.stop();
    else if (!m_ticks.isActive())
        m_ticks.start(now.tick_ms);

    const RaceWords words(race());
    m_count->setText(words.count());
    for (int player = 0; player < MZ_RACERS; player++) {
        const Side &side = m_sides.at(size_t(player));
        side.score->showScore(words.name(player), now.wins[player], now.wins_needed);
        side.inventory->showMatch(mz_race_match(race(), player));
        side.tip->setText(words.tip(player));
    }
    emit titleChanged();
}

QString RacePage::title() const
{
    return m_race ? tr("%1 - %2").arg(RaceWords(race()).state(), m_name) : QString();
}

BoardView *RacePage::board() const
{
    return m_sides.front().board;
}

QList<BoardView *> RacePage::boardsToZoom() const
{
    return {m_sides.front().board, m_sides.back().board};
}

bool RacePage::event(QEvent *event)
{
    // A key goes by its place, so on some layouts it types the letter of a shortcut.
    if (event->type() == QEvent::ShortcutOverride && directionKeystroke(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (m_race && (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::Hide))
        setPaused(true);
    return Page::event(event);
}

void RacePage::keyPressEvent(QKeyEvent *event)
{
    syncClock();
    const auto stroke = directionKeystroke(*event);
    const auto steppingBack = RaceKeys::stepsBack(*event);
    if (stroke && m_ticks.isActive())
        react(mz_race_press(m_race.get(), RaceKeys::ownerOf(*stroke), *stroke));
    else if (!stroke && steppingBack)
        react(mz_race_step_back(m_race.get(), *steppingBack));
    else if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setPaused(!status().paused);
    else if (!stroke) // the loser may still be steering, which must not move the focus among the buttons
        Page::keyPressEvent(event);
}

void RacePage::keyReleaseEvent(QKeyEvent *event)
{
    syncClock();
    if (const auto stroke = directionKeystroke(*event))
        mz_race_release(m_race.get(), RaceKeys::ownerOf(*stroke), *stroke);
    else
        Page::keyReleaseEvent(event);
}
