#include "screens/play/play_page.h"

#include "audio/sounds.h"
#include "screens/play/countdown.h"
#include "screens/play/inventory_bar.h"
#include "screens/play/play_words.h"
#include "screens/print/printing.h"
#include "storage/preferences.h"
#include "text/messages.h"
#include "widgets/board/play_board.h"
#include "widgets/direction_keys.h"
#include "widgets/game_button.h"
#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/notice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLayout>
#include <QMenu>

namespace
{
constexpr int HeldTickMs = 8, GhostTickMs = 16, ClockTickMs = 100;
constexpr quint32 SaveEveryMs = 1000;
} // namespace

PlayPage::PlayPage(Progress &progress, Sounds &sounds, QWidget *parent)
    : Page(parent), m_keeper(progress), m_sounds(sounds), m_board(new PlayBoard), m_banner(new Banner)
{
    const QList<QAction *> buttons = createActions();
    PlayPage::applyPreferences();
    m_hud = PlayHud::build(this, makeBackButton(), m_pause, m_board, m_banner, buttons);
    setFocusProxy(m_board);

    m_ticks.setTimerType(Qt::PreciseTimer);
    connect(&m_ticks, &QTimer::timeout, this, [this] { passTime(m_sinceTick.restart()); });
    connect(m_banner, &Banner::chosen, this, &PlayPage::choose);
    connect(&m_keeper, &MatchKeeper::problem, this, [this](const QString &problem) {
        m_news = problem;
        refresh();
    });
    connect(m_board, &PlayBoard::markerAskedFor, this,
            [this](mz_cell cell) { react(mz_game_toggle_marker(m_match.game.get(), cell)); });
    connect(m_board, &PlayBoard::pointedAt, this, [this](QPointF point) {
        settleClock();
        react(mz_game_walk_to(m_match.game.get(), toCore(point)));
    });
}

QList<QAction *> PlayPage::createActions()
{
    QMenu *menu = addMenu(tr("&Game"));
    const auto add = [this, menu](const char *id, const QString &text, const QKeySequence &keys,
                                  const QString &tip, auto slot) {
        QAction *action = menu->addAction(text, keys, this, slot);
        action->setObjectName(id);
        action->setToolTip(tip);
        action->setAutoRepeat(false);
        return action;
    };
    m_pause = add("pause", tr("&Pause"), {}, tr("Stop the clock and hide the maze"),
                  [this] { setPaused(!game().paused); });
    m_retry = add("restart", tr("&Retry"), {}, tr("Start this maze again"), [this] { retry(); });
    m_reset = add("reset", tr("R&eset"), {}, tr("Deal a new maze"), [this] { emit nextRequested(); });
    menu->addSeparator();
    m_stepBack = add("stepBack", tr("Step &back"), {}, tr("Take a move back; it still counts"), [this] {
        settleClock();
        react(mz_game_step_back(m_match.game.get()));
    });
    m_stepBack->setAutoRepeat(true);
    m_marker = add("marker", tr("Mar&ker"), {}, tr("Drop a marker here, or pick it up"),
                   [this] { react(mz_game_toggle_marker(m_match.game.get(), mz_game_cell(&game()))); });
    menu->addSeparator();
    m_hint = add("hint", tr("&Hint"), {}, tr("Show the next few steps; the win earns one star"),
                 [this] { help(false); });
    m_showWay = add("showWay", tr("&Show the way"), {},
                    tr("Draw a way to the cheese; the win earns one star"), [this] { help(true); });
    m_claim = add("claim", tr("&No way out!"), {},
                  tr("Win if the cheese cannot be reached, and lose if it can"), [this] {
                      settleClock();
                      react(mz_game_claim_no_way(m_match.game.get()));
                  });
    menu->addSeparator();
    m_options = add("options", tr("&Options…"), {}, tr("Choose the size, the generator and the time"),
                    [this] { emit optionsRequested(); });
    m_edit = add("edit", tr("Edit a &copy"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                 tr("Send a copy of this maze to the editor"), [this] { emit editRequested(); });
    add("copy", tr("Copy &maze"), QKeySequence::Copy, tr("As a picture and as text"),
        [this] { Printing::copyMaze(this, *m_match.maze); });
    m_copyId = add("copyId", tr("Copy maze &ID"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                   tr("The ID opens this maze anywhere"), [this] {
                       QGuiApplication::clipboard()->setText(maze_id(m_match.maze.get()));
                       m_news = tr("The ID is on the clipboard. File ▸ Open maze ID opens it.");
                       refresh();
                   });
    return {m_stepBack, m_marker, m_hint, m_showWay, m_claim, m_retry, m_reset, m_options};
}

void PlayPage::applyPreferences()
{
    const Preferences &preferences = Preferences::current();
    const std::pair<QAction *, Control> bound[] = {
        {m_pause, Control::Pause},       {m_retry, Control::Retry},   {m_reset, Control::Reset},
        {m_stepBack, Control::StepBack}, {m_marker, Control::Marker}, {m_hint, Control::Hint},
        {m_showWay, Control::ShowWay},   {m_claim, Control::Claim},   {m_options, Control::Options}};
    for (const auto &[action, control] : bound)
        action->setShortcut(preferences.keys.keyFor(control).typed);
    m_pilot.pace_ms = 1000 / preferences.cellsPerSecond;
}

void PlayPage::play(Match match)
{
    std::swap(m_match, match); // the board still shows the old one
    m_keeper.begin(m_match);
    const bool quick = m_match.origin == Match::Origin::Quick;
    m_claim->setVisible(m_match.mayBeClaimed());
    m_reset->setVisible(quick);
    m_options->setVisible(quick);
    m_copyId->setEnabled(*maze_id(m_match.maze.get()) != '\0');
    m_edit->setVisible(m_match.origin != Match::Origin::Editor);
    m_hud.name->setText(m_match.name);
    m_hud.notice->tell(m_match.assumed);
    begin();
    if (game().paused)
        showBanner(PlayWords::pauseBanner());
}

void PlayPage::begin()
{
    mz_key_repeat_clear(&m_pilot);
    m_news.clear();
    m_savedAtMs = game().elapsed_ms;
    hideBanner();
    m_hud.boardPlace->setContentsMargins({});
    m_hud.note->setText(PlayWords::note(m_match));
    m_hud.note->setVisible(!m_hud.note->text().isEmpty());
    m_board->setMatch(m_match);
    refresh();
}

void PlayPage::showBanner(const Banner::Content &content)
{
    m_banner->present(content);
    setFocusProxy(m_banner);
}

void PlayPage::hideBanner()
{
    setFocusProxy(m_board);
    setFocus();
    m_banner->hide();
}

void PlayPage::retry()
{
    m_keeper.forgetRun(m_match);
    mz_game_retry(m_match.game.get());
    begin();
}

void PlayPage::choose(const QString &id)
{
    if (id == u"resume")
        setPaused(false);
    else if (id == u"retry")
        retry();
    else if (id == u"next")
        emit nextRequested();
    else if (id == u"levels")
        emit levelsRequested();
    else
        emit backRequested();
}

void PlayPage::setPaused(bool paused)
{
    settleClock();
    if (mz_game_is_over(&game()) || paused == game().paused)
        return;
    mz_game_set_paused(m_match.game.get(), paused);
    mz_key_repeat_clear(&m_pilot);
    if (paused) {
        saveRun();
        showBanner(PlayWords::pauseBanner());
    } else {
        hideBanner();
    }
    refresh();
}

void PlayPage::help(bool wholeWay)
{
    settleClock();
    if (!mz_game_is_live(&game()))
        return;
    Route route;
    maze_error error{};
    const mz_state from = game().state;
    if (!runJob(this, tr("Looking for the way…"), [&](const maze_monitor *monitor) {
            mz_solve_from(m_match.maze.get(), wholeWay ? "dfs" : "bfs", from, monitor, into(route), &error);
        }))
        return;
    if (!route) {
        showProblem(this, Messages::describe(error));
        return;
    }
    mz_game_note_help(m_match.game.get());
    m_keeper.noteHelp(m_match);
    m_news = wholeWay ? tr("Follow the line to the cheese.") : tr("This way!");
    if (route->verdict != MAZE_FOUND)
        m_news = game().shortest < 0 ? tr("There is no way out of this maze. Press “No way out!”")
                                     : tr("There is no way from here. Use Step back, or Retry.");
    else if (wholeWay)
        m_board->showRoute(std::move(route));
    else
        m_board->showHint(std::move(route));
    setPaused(false); // a slow search's progress bar takes the focus
    refresh();
}

// Brings the game's clock up to this moment, ahead of a command.
void PlayPage::settleClock()
{
    if (m_ticks.isActive())
        react(mz_game_pass_time(m_match.game.get(), static_cast<quint32>(m_sinceTick.restart())));
}

void PlayPage::passTime(qint64 ms)
{
    const auto passed = static_cast<quint32>(ms);
    const mz_events events = mz_game_pass_time(m_match.game.get(), passed);
    react(events | mz_key_repeat_pass_time(&m_pilot, m_match.game.get(), passed));
}

void PlayPage::react(mz_events events)
{
    static constexpr std::pair<mz_event, Sound> sounds[] = {
        {MZ_WON, Sound::Win},         {MZ_LOST, Sound::Lose},
        {MZ_TOOK_KEY, Sound::Pickup}, {MZ_TOOK_CHEESE, Sound::Pickup},
        {MZ_JUMPED, Sound::Portal},   {MZ_MARKED, Sound::Button},
        {MZ_MOVED, Sound::Step},      {MZ_BUMPED, Sound::Bump}};
    const auto *heard = std::find_if(std::begin(sounds), std::end(sounds),
                                     [events](auto entry) { return events & entry.first; });
    if (heard != std::end(sounds))
        m_sounds.play(heard->second);
    if (events & MZ_WARNED)
        m_sounds.play(Sound::Warning);
    if ((events & MZ_MOVED) && game().shortest >= 0)
        m_news.clear();
    if (const QString news = PlayWords::news(m_match, events); !news.isEmpty())
        m_news = news;
    if ((events & MZ_STARTED) || game().elapsed_ms >= m_savedAtMs + SaveEveryMs)
        saveRun();
    m_board->gameChanged(events);
    if (events & (MZ_WON | MZ_LOST))
        finish();
    refresh();
}

void PlayPage::saveRun()
{
    m_savedAtMs = game().elapsed_ms;
    if (game().phase == MZ_RUNNING)
        m_keeper.saveRun(m_match);
}

void PlayPage::finish()
{
    mz_key_repeat_clear(&m_pilot);
    m_news.clear();
    const bool newBest = m_keeper.finish(m_match);
    showBanner(PlayWords::endBanner(m_match, newBest));
    m_hud.boardPlace->setContentsMargins(0, 0, m_banner->roomWanted(), 0);
    if (game().phase == MZ_SOLVED)
        m_board->fit();
}

void PlayPage::refresh()
{
    const bool live = mz_game_is_live(&game());
    const int tickMs = m_pilot.held_count > 0     ? HeldTickMs
                       : m_board->ghostPosition() ? GhostTickMs
                                                  : ClockTickMs;
    if (!live || game().phase != MZ_RUNNING) {
        m_ticks.stop();
    } else if (!m_ticks.isActive() || m_ticks.interval() != tickMs) {
        if (!m_ticks.isActive())
            m_sinceTick.start();
        m_ticks.start(tickMs);
    }
    for (QAction *action : {m_stepBack, m_marker, m_hint, m_showWay, m_claim})
        action->setEnabled(live);
    m_pause->setEnabled(!mz_game_is_over(&game()));
    m_pause->setText(game().paused ? tr("Res&ume") : tr("&Pause"));
    m_hud.countdown->showGame(game());
    m_hud.inventory->showGame(game());
    m_hud.moves->setText(tr("Moves: %1").arg(game().moves));
    m_hud.tip->setText(m_news.isEmpty() ? PlayWords::tip(m_match) : m_news);
    emit titleChanged();
}

QString PlayPage::title() const
{
    return m_match.game ? PlayWords::title(m_match) : QString();
}

BoardView *PlayPage::board() const
{
    return m_board;
}

bool PlayPage::event(QEvent *event)
{
    switch (m_match.game ? event->type() : QEvent::None) {
    case QEvent::ShortcutOverride:
        // On Colemak the key in S's place types R. It must move the mouse, not retry.
        if (directionKeystroke(*static_cast<QKeyEvent *>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        mz_key_repeat_clear(&m_pilot);
        if (game().phase == MZ_RUNNING)
            setPaused(true);
        break;
    default:
        break;
    }
    return Page::event(event);
}

void PlayPage::keyPressEvent(QKeyEvent *event)
{
    const auto stroke = directionKeystroke(*event);
    if (stroke && !mz_game_is_over(&game())) {
        settleClock();
        react(mz_key_repeat_press(&m_pilot, m_match.game.get(), *stroke));
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setPaused(!game().paused);
    } else if (!stroke || !(m_banner->isArriving() || event->isAutoRepeat())) {
        // Keys left over from the run must not wander among the banner's buttons.
        Page::keyPressEvent(event);
    }
}

void PlayPage::keyReleaseEvent(QKeyEvent *event)
{
    if (const auto stroke = directionKeystroke(*event))
        mz_key_repeat_release(&m_pilot, *stroke);
    else
        Page::keyReleaseEvent(event);
}
