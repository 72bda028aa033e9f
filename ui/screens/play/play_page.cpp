#include "screens/play/play_page.h"

#include "screens/play/board_cover.h"
#include "screens/play/countdown.h"
#include "screens/play/inventory_bar.h"
#include "screens/play/play_sounds.h"
#include "screens/play/play_words.h"
#include "screens/print/printing.h"
#include "storage/game_store.h"
#include "storage/preferences.h"
#include "text/messages.h"
#include "widgets/board/play_board.h"
#include "widgets/direction_keys.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"
#include "widgets/notice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLayout>
#include <QMenu>

PlayPage::PlayPage(GameStore &store, Sounds &sounds, QWidget *parent)
    : Page(parent), m_store(store), m_sounds(sounds), m_board(new PlayBoard), m_banner(new Banner),
      m_cover(new BoardCover), m_actions(PlayActions::addTo(addMenu(tr("&Game"))))
{
    connectActions();
    PlayPage::applyPreferences();
    m_hud = PlayHud::build(this, makeBackButton(), m_actions.pause, m_board, m_cover, m_banner,
                           m_actions.buttons());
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
    connect(m_board, &PlayBoard::pressedAt, this,
            [this](QPointF point) { commandAt(mz_match_press_at, point); });
    connect(m_board, &PlayBoard::draggedTo, this,
            [this](QPointF point) { commandAt(mz_match_drag_to, point); });
    connect(m_board, &PlayBoard::releasedAt, this,
            [this](QPointF point) { commandAt(mz_match_release_at, point); });
    connect(m_board, &PlayBoard::cued, this, [this](mz_events cues) { soundCues(m_sounds, cues); });
    connect(m_board, &PlayBoard::steered, this, &PlayPage::steer);
    connect(m_board, &PlayBoard::cameToRest, this, &PlayPage::showSetback);
}

void PlayPage::connectActions()
{
    const auto on = [this](QAction *action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_actions.pause, [this] { setPaused(!status().paused); });
    on(m_actions.retry, &PlayPage::retry);
    on(m_actions.takeBack, &PlayPage::takeBack);
    on(m_actions.reset, &PlayPage::nextRequested);
    on(m_actions.wait, [this] { command(mz_match_wait); });
    on(m_actions.stepBack, [this] { command(mz_match_step_back); });
    on(m_actions.redo, [this] { command(mz_match_redo); });
    on(m_actions.marker, [this] { react(mz_match_toggle_marker(m_match.get(), nullptr)); });
    on(m_actions.hint, [this] { help(MZ_HINT); });
    on(m_actions.showWay, [this] { help(MZ_WHOLE_WAY); });
    on(m_actions.claim, &PlayPage::claim);
    on(m_actions.firstPerson, &PlayPage::switchView);
    on(m_actions.options, &PlayPage::optionsRequested);
    on(m_actions.edit, [this] {
        if (mayReveal(true))
            emit editRequested();
    });
    on(m_actions.copy, [this] {
        if (mayExport() && mayReveal(false))
            Printing::copyMaze(this, *mz_match_maze(match()));
    });
    on(m_actions.copyId, [this] {
        QGuiApplication::clipboard()->setText(maze_id(mz_match_maze(match())));
        m_news = tr("The ID is on the clipboard. File ▸ Open maze ID opens it.");
        refresh();
    });
}

void PlayPage::applyPreferences()
{
    const Preferences &preferences = Preferences::current();
    m_actions.bindKeys(preferences.keys);
    if (!m_match)
        return;
    mz_match_set_pace(m_match.get(), 1000 / preferences.cellsPerSecond);
    showButtons(status());
}

void PlayPage::play(Match match, const QStringList &assumed)
{
    if (m_match)
        mz_match_detach(m_match.get());
    m_match.swap(match); // the board still shows the old one
    mz_match_attach(m_match.get(), m_store.forCore());
    applyPreferences();

    m_actions.copyId->setEnabled(*maze_id(mz_match_maze(m_match.get())) != '\0');
    m_hud.notice->tell(assumed);
    // A run is continued paused so that its clock waits, but this one has none.
    if (status().puzzle && status().seconds == MZ_UNTIMED)
        mz_match_set_paused(m_match.get(), false);
    begin();
}

void PlayPage::begin()
{
    m_news.clear();
    hideBanner();
    m_hud.name->setText(PlayWords(match()).heading());
    m_hud.note->setText(PlayWords(match()).note());
    // A narrow window cuts the note short.
    const QString recipe = PlayWords(match()).recipeNote();
    m_hud.note->setToolTip(
        Qt::convertFromPlainText(recipe.isEmpty() ? m_hud.note->text() : recipe, Qt::WhiteSpaceNormal));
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
    setFocusProxy(content.takesFocus ? static_cast<QWidget *>(m_banner) : m_board);
    setFocus();
    m_hud.controls->hide();
    if (status().paused)
        m_cover->hideBoard();
}

void PlayPage::hideBanner()
{
    setFocusProxy(m_board);
    setFocus();
    m_banner->hide();
    m_cover->hide();
    m_hud.controls->show();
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
    pause();
    if (!confirm(this,
                 status().long_run
                     ? tr("Saying “No way out!” ends this run of %1 moves. If there is a way out, you lose.")
                           .arg(status().moves)
                     : tr("Are you sure that there is no way out? If there is one, you lose."),
                 tr("There is &no way out")))
        return;
    setPaused(false);
    react(mz_match_claim_no_way(m_match.get()));
}

void PlayPage::choose(const QString &id)
{
    if (id == u"resume")
        setPaused(false);
    else if (id == u"remedy")
        recover();
    else if (id == u"retry")
        retry();
    else if (id == u"takeBack")
        takeBack();
    else if (id == u"copyResult")
        copyDailyResult();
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

// The banner waits for the board to show what has happened.
void PlayPage::showSetback()
{
    const mz_match_status now = status();
    if (!now.live)
        return;
    if (!now.caught && !now.stuck) {
        if (!m_banner->isHidden())
            hideBanner();
    } else if (!m_board->isMoving()) {
        const Banner::Content content = PlayWords(match()).setbackBanner();
        if (m_banner->isHidden() || m_banner->content().heading != content.heading)
            showBanner(content);
    }
}

void PlayPage::command(mz_events (*give)(mz_match *))
{
    syncClock();
    react(give(m_match.get()));
}

void PlayPage::commandAt(mz_events (*give)(mz_match *, mz_point), QPointF point)
{
    syncClock();
    react(give(m_match.get(), toCore(point)));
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
    soundEvents(m_sounds, events);
    if ((events & MZ_MOVED) && status().shortest != MZ_NO_WAY_OUT)
        m_news.clear();
    if (const QString news = PlayWords(match()).news(events); !news.isEmpty())
        m_news = news;
    followEndless(events);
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
    if (status().won || status().new_best)
        m_cover->throwConfetti();
    if (status().won)
        m_board->drawBack();
}

void PlayPage::showButtons(const mz_match_status &now)
{
    m_actions.showStatus(now);
    const QList<QAction *> actions = m_actions.buttons();
    for (const QAction *action : actions)
        m_hud.controls->findChild<QWidget *>(action->objectName())
            ->setVisible(m_actions.needsButton(action, now));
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
    showButtons(now);
    showSetback();
    m_hud.countdown->setVisible(!now.puzzle || now.seconds != MZ_UNTIMED);
    m_hud.countdown->showStatus(now);
    m_hud.inventory->showMatch(match());
    m_hud.moves->setText(PlayWords(match()).moves());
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
        if (status().may_wait && status().live)
            command(mz_match_wait);
        else
            setPaused(!status().paused);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               (status().caught || status().stuck)) {
        recover();
    } else if (event->matches(QKeySequence::Undo) && status().puzzle) {
        command(mz_match_step_back);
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
