#include "screens/play/play_page.h"

#include "audio/sounds.h"
#include "screens/play/countdown.h"
#include "screens/play/inventory_bar.h"
#include "screens/play/play_words.h"
#include "screens/print/printing.h"
#include "storage/game_store.h"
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

PlayPage::PlayPage(GameStore &store, Sounds &sounds, QWidget *parent)
    : Page(parent), m_store(store), m_sounds(sounds), m_board(new PlayBoard), m_banner(new Banner)
{
    const QList<QAction *> buttons = createActions();
    PlayPage::applyPreferences();
    m_hud = PlayHud::build(this, makeBackButton(), m_pause, m_board, m_banner, buttons);
    setFocusProxy(m_board);

    m_ticks.setTimerType(Qt::PreciseTimer);
    connect(&m_ticks, &QTimer::timeout, this, [this] { passTime(m_sinceTick.restart()); });
    connect(m_banner, &Banner::chosen, this, &PlayPage::choose);
    connect(&m_store, &GameStore::problem, this, [this](const QString &problem) {
        m_news = problem;
        if (m_match)
            refresh();
    });
    connect(m_board, &PlayBoard::markerAskedFor, this, [this](QPointF point) {
        const mz_point place = toCore(point);
        react(mz_match_toggle_marker(m_match.get(), &place));
    });
    connect(m_board, &PlayBoard::pointedAt, this, [this](QPointF point) {
        syncClock();
        react(mz_match_drag_to(m_match.get(), toCore(point)));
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
                  [this] { setPaused(!status().paused); });
    m_retry = add("restart", tr("&Retry"), {}, tr("Start this maze again"), [this] { retry(); });
    m_takeBack = add("takeBack", tr("Back to m&y run"), QKeySequence::Undo,
                     tr("Return to the longer run that you left"), [this] { takeBack(); });
    m_reset = add("reset", tr("R&eset"), {}, tr("Make a new maze"), [this] { emit nextRequested(); });
    menu->addSeparator();
    m_stepBack = add("stepBack", tr("Step &back"), {}, tr("Take a move back; it still counts"), [this] {
        syncClock();
        react(mz_match_step_back(m_match.get()));
    });
    m_stepBack->setAutoRepeat(true);
    m_marker = add("marker", tr("Mar&ker"), {}, tr("Drop a marker here, or pick it up"),
                   [this] { react(mz_match_toggle_marker(m_match.get(), nullptr)); });
    menu->addSeparator();
    m_hint = add("hint", tr("&Hint"), {}, tr("Show the next few steps; the win earns one star"),
                 [this] { help(MZ_HINT); });
    m_showWay = add("showWay", tr("&Show the way"), {},
                    tr("Draw a way to the cheese; the win earns one star"), [this] { help(MZ_WHOLE_WAY); });
    m_claim = add("claim", tr("&No way out!"), {},
                  tr("Win if the cheese cannot be reached, and lose if it can"), [this] { claim(); });
    menu->addSeparator();
    m_options = add("options", tr("&Options…"), {}, tr("Choose the size, the generator and the time"),
                    [this] { emit optionsRequested(); });
    m_edit = add("edit", tr("Edit a &copy"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                 tr("Send a copy of this maze to the editor"), [this] {
                     if (mayReveal(true))
                         emit editRequested();
                 });
    add("copy", tr("Copy &maze"), QKeySequence::Copy, tr("As a picture and as text"), [this] {
        if (mayReveal(false))
            Printing::copyMaze(this, *mz_match_maze(match()));
    });
    m_copyId = add("copyId", tr("Copy maze &ID"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                   tr("The ID opens this maze anywhere"), [this] {
                       QGuiApplication::clipboard()->setText(maze_id(mz_match_maze(match())));
                       m_news = tr("The ID is on the clipboard. File ▸ Open maze ID opens it.");
                       refresh();
                   });
    return {m_stepBack, m_marker, m_hint, m_showWay, m_claim, m_retry, m_takeBack, m_reset, m_options};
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
    if (m_match)
        mz_match_set_pace(m_match.get(), 1000 / preferences.cellsPerSecond);
}

void PlayPage::play(Match match, const QStringList &assumed)
{
    if (m_match)
        mz_match_detach(m_match.get());
    m_match.swap(match); // the board still shows the old one
    mz_match_attach(m_match.get(), m_store.forCore());
    applyPreferences();

    const mz_match_status now = status();
    m_claim->setVisible(now.may_have_no_way_out);
    m_reset->setVisible(now.origin == MZ_FROM_QUICK);
    m_options->setVisible(now.origin == MZ_FROM_QUICK);
    m_copyId->setEnabled(*maze_id(mz_match_maze(m_match.get())) != '\0');
    m_edit->setVisible(now.origin != MZ_FROM_EDITOR);
    m_hud.name->setText(PlayWords(m_match.get()).name());
    m_hud.notice->tell(assumed);
    begin();
}

void PlayPage::begin()
{
    m_news.clear();
    hideBanner();
    m_hud.boardPlace->setContentsMargins({});
    m_hud.note->setText(PlayWords(match()).note());
    m_hud.note->setVisible(!m_hud.note->text().isEmpty());
    m_board->setMatch(m_match.get());
    if (status().paused)
        showBanner(PlayWords::pauseBanner());
    else if (status().over) // the mouse starts on the cheese
        finish();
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
    syncClock();
    mz_match_retry(m_match.get());
    begin();
}

void PlayPage::takeBack()
{
    maze_error error{};
    if (mz_match_take_back(m_match.get(), &error) != MAZE_OK)
        showProblem(this, Messages::describe(error));
    begin();
}

void PlayPage::claim()
{
    syncClock();
    if (status().long_run) {
        setPaused(true);
        if (!confirm(this,
                     tr("Saying “No way out!” ends this run of %1 moves. If there is a way out, you lose.")
                         .arg(status().moves),
                     tr("There is &no way out")))
            return;
        setPaused(false);
    }
    react(mz_match_claim_no_way(m_match.get()));
}

bool PlayPage::confirmHelp(QWidget *parent, bool withRoute)
{
    const QString question =
        withRoute
            ? tr("This shows the way, so it counts as help: your next win in this maze earns one star.")
            : tr("This shows the whole of a dark maze, so it counts as help: your next win in it earns one star.");
    return confirm(parent, question, tr("&Show it"));
}

bool PlayPage::mayReveal(bool withRoute)
{
    if (!mz_match_would_help(match(), withRoute))
        return true;
    if (!confirmHelp(this, withRoute))
        return false;
    mz_match_note_help(m_match.get());
    return true;
}

void PlayPage::choose(const QString &id)
{
    if (id == u"resume")
        setPaused(false);
    else if (id == u"retry")
        retry();
    else if (id == u"takeBack")
        takeBack();
    else if (id == u"next")
        emit nextRequested();
    else if (id == u"levels")
        emit levelsRequested();
    else
        emit backRequested();
}

void PlayPage::setPaused(bool paused)
{
    syncClock();
    if (status().over || paused == status().paused)
        return;
    mz_match_set_paused(m_match.get(), paused);
    if (paused)
        showBanner(PlayWords::pauseBanner());
    else
        hideBanner();
    refresh();
}

void PlayPage::pause()
{
    if (!m_match)
        return;
    mz_match_forget_keys(m_match.get());
    if (status().phase == MZ_RUNNING)
        setPaused(true);
}

void PlayPage::help(mz_help kind)
{
    syncClock();
    if (!status().live)
        return;
    Route route;
    maze_error error{};
    m_ticks.stop(); // so that the match is left alone
    mz_match_forget_keys(m_match.get());
    const bool finished = runJob(this, tr("Looking for the way…"), [&](const maze_monitor *monitor) {
        mz_match_find_help(match(), kind, monitor, into(route), &error);
    });
    if (finished && !route) {
        showProblem(this, Messages::describe(error));
    } else if (finished) {
        m_news = kind == MZ_WHOLE_WAY ? tr("Follow the line to the cheese.") : tr("This way!");
        if (maze_route_verdict(route.get()) != MAZE_FOUND)
            m_news = status().shortest < 0 ? tr("There is no way out of this maze. Press “No way out!”")
                                           : tr("There is no way from here. Use Step back, or Retry.");
        mz_match_give_help(m_match.get(), kind, route.release());
        setPaused(false); // a slow search's progress bar takes the focus
    }
    react(0);
}

// Brings the match's clock up to this moment, ahead of a command.
void PlayPage::syncClock()
{
    if (m_ticks.isActive())
        passTime(m_sinceTick.restart());
}

void PlayPage::passTime(qint64 ms)
{
    react(mz_match_pass_time(m_match.get(), ms));
}

void PlayPage::react(mz_events events)
{
    static constexpr std::pair<mz_event, Sound> sounds[] = {
        {MZ_WON, Sound::Win},       {MZ_LOST, Sound::Lose},     {MZ_TOOK, Sound::Pickup},
        {MZ_JUMPED, Sound::Portal}, {MZ_MARKED, Sound::Button}, {MZ_MOVED, Sound::Step},
        {MZ_BUMPED, Sound::Bump}};
    const auto *heard = std::find_if(std::begin(sounds), std::end(sounds),
                                     [events](auto entry) { return events & entry.first; });
    if (heard != std::end(sounds))
        m_sounds.play(heard->second);
    if (events & MZ_WARNED)
        m_sounds.play(Sound::Warning);
    if ((events & MZ_MOVED) && status().shortest >= 0)
        m_news.clear();
    if (const QString news = PlayWords(match()).news(events); !news.isEmpty())
        m_news = news;
    m_board->matchChanged(events);
    if (events & (MZ_WON | MZ_LOST))
        finish();
    else if (events & MZ_PAUSED)
        showBanner(PlayWords::pauseBanner());
    refresh();
}

void PlayPage::finish()
{
    m_news.clear();
    showBanner(PlayWords(match()).endBanner());
    m_hud.boardPlace->setContentsMargins(0, 0, m_banner->roomWanted(), 0);
    if (status().phase == MZ_SOLVED)
        m_board->fit();
}

void PlayPage::refresh()
{
    const mz_match_status now = status();
    if (now.tick_ms == 0) {
        m_ticks.stop();
    } else if (!m_ticks.isActive() || m_ticks.interval() != now.tick_ms) {
        if (!m_ticks.isActive())
            m_sinceTick.start();
        m_ticks.start(now.tick_ms);
    }
    for (QAction *action : {m_stepBack, m_marker, m_hint, m_showWay, m_claim})
        action->setEnabled(now.live);
    m_takeBack->setVisible(now.can_take_back);
    // The smallest window has no room for both buttons. The menu and the key remain.
    findChild<QWidget *>(m_options->objectName())->setVisible(m_options->isVisible() && !now.can_take_back);
    m_pause->setEnabled(!now.over);
    m_pause->setText(now.paused ? tr("Res&ume") : tr("&Pause"));
    m_hud.countdown->showStatus(now);
    m_hud.inventory->showMatch(match());
    m_hud.moves->setText(tr("Moves: %1").arg(now.moves));
    m_hud.tip->setText(m_news.isEmpty() ? PlayWords(match()).tip() : m_news);
    emit titleChanged();
}

QString PlayPage::title() const
{
    return m_match ? PlayWords(match()).title() : QString();
}

BoardView *PlayPage::board() const
{
    return m_board;
}

bool PlayPage::event(QEvent *event)
{
    switch (m_match ? event->type() : QEvent::None) {
    case QEvent::ShortcutOverride:
        // On Colemak the key in S's place types R. It must move the mouse, not retry.
        if (directionKeystroke(*static_cast<QKeyEvent *>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        pause();
        break;
    default:
        break;
    }
    return Page::event(event);
}

void PlayPage::keyPressEvent(QKeyEvent *event)
{
    const auto stroke = directionKeystroke(*event);
    if (stroke && !status().over) {
        syncClock();
        react(mz_match_press(m_match.get(), *stroke));
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setPaused(!status().paused);
    } else if (!stroke || !(m_banner->isArriving() || event->isAutoRepeat())) {
        // Keys left over from the run must not move the focus among the banner's buttons.
        Page::keyPressEvent(event);
    }
}

void PlayPage::keyReleaseEvent(QKeyEvent *event)
{
    if (const auto stroke = directionKeystroke(*event))
        mz_match_release(m_match.get(), *stroke);
    else
        Page::keyReleaseEvent(event);
}
