#include "screens/window/main_window.h"

#include "frontend/first_person.h"
#include "screens/daily/daily_page.h"
#include "screens/editor/editor_page.h"
#include "screens/help/help_page.h"
#include "screens/home/home_page.h"
#include "screens/journey/journey_guide.h"
#include "screens/levels/levels_page.h"
#include "screens/play/play_page.h"
#include "screens/play/play_words.h"
#include "screens/settings/settings_dialog.h"
#include "screens/watch/watch_page.h"
#include "screens/window/menu_bar.h"
#include "screens/window/opener.h"
#include "screens/window/pack_guide.h"
#include "screens/window/page_stack.h"
#include "screens/window/window_actions.h"
#include "storage/players.h"
#include "storage/recent_files.h"
#include "storage/settings.h"
#include "text/messages.h"
#include "widgets/labels.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent), m_sounds(new Sounds(this)), m_opener(new Opener(this))
{
    // Fixed, so that the window does not grow when a page is first made.
    setMinimumSize(720, 500);
    if (!restoreGeometry(Settings().value("window/geometry").toByteArray()))
        resize(QSize(980, 740).boundedTo(screen()->availableSize() * 0.92));

    connect(this, &MainWindow::firstPainted, m_sounds, &Sounds::prepare);
    connect(m_opener, &Opener::chosen, this, &MainWindow::open);
    connect(
        &m_progress, &Progress::problem, this, [this](const QString &problem) { showProblem(this, problem); },
        Qt::QueuedConnection);
    Players::chooseLatest();
    loadPlayer();
    rebuildUi();
}

void MainWindow::rebuildUi()
{
    if (m_pages)
        m_pages->hide(); // which pauses and saves a game
    delete std::exchange(m_pages, new PageStack);
    delete m_actions;
    m_levels = nullptr;
    m_play = nullptr;
    m_guide = nullptr;
    m_editor = nullptr;
    m_watch = nullptr;
    m_help = nullptr;
    m_menus = new MenuBar(*m_sounds, this);
    m_home = new HomePage(m_store.forCore());
    m_packs = new PackGuide(m_pages, m_progress,
                            {m_home, [this] { return levelsPage(); },
                             [this](Match match, const QStringList &news) { play(std::move(match), news); }});
    connect(m_packs, &PackGuide::titleChanged, this, &MainWindow::refreshTitle);
    m_actions = new WindowActions(this, *m_menus, m_pages, m_home, m_opener);
    setMenuBar(m_menus);
    setCentralWidget(m_pages);
    connect(m_pages, &PageStack::pageChanged, this, [this] {
        m_menus->setPage(m_pages->current());
        refreshTitle();
        if (currentPage() == m_levels && JourneyGuide::packAwaitingParty())
            guide()->celebrateIfDue();
    });
    connect(m_home, &HomePage::recentChosen, this, &MainWindow::playFile);
    connect(m_home, &HomePage::littleMouseRequested, this, &MainWindow::showLittleMouse);
    connect(m_home, &HomePage::playersRequested, this, &MainWindow::showPlayers);
    m_pages->go({m_home});
}

// The pages use members, so they go first.
MainWindow::~MainWindow()
{
    hide();
    delete m_pages;
}

Page *MainWindow::currentPage() const
{
    return m_pages->current();
}

LevelsPage *MainWindow::levelsPage()
{
    if (!m_levels) {
        m_levels = new LevelsPage(m_progress, m_pages);
        connect(m_levels, &LevelsPage::levelChosen, this, &MainWindow::playFile);
        connect(m_levels, &LevelsPage::editChosen, this, &MainWindow::editFile);
        connect(m_levels, &LevelsPage::drawRequested, this, &MainWindow::showEditor);
        connect(m_levels, &LevelsPage::packRequested, this, &MainWindow::makePack);
        connect(m_levels, &LevelsPage::fileGone, this, [this](const QString &path) {
            if (m_editor)
                m_editor->document().closeFile(path);
        });
        connect(m_levels, &LevelsPage::endingChosen, this, [this] { guide()->showEnding(); });
    }
    return m_levels;
}

PlayPage *MainWindow::playPage()
{
    if (!m_play) {
        m_play = new PlayPage(m_store, *m_sounds, m_pages);
        connect(m_play, &Page::titleChanged, this, &MainWindow::refreshTitle);
        connect(m_play, &PlayPage::nextRequested, this, [this] { inSameView(&MainWindow::playNext); });
        connect(m_play, &PlayPage::editRequested, this, &MainWindow::editCopyOfMatch);
        connect(m_play, &PlayPage::levelsRequested, this, &MainWindow::leaveForChooser);
        connect(m_play, &PlayPage::optionsRequested, this,
                [this] { inSameView(&MainWindow::askForQuickPreset); });
    }
    return m_play;
}

JourneyGuide *MainWindow::guide()
{
    if (!m_guide) {
        m_guide = new JourneyGuide(m_progress, *m_sounds, playPage());
        connect(m_play, &Page::titleChanged, m_guide, [this] { m_guide->follow(m_play->status()); });
        connect(m_guide, &JourneyGuide::levelChosen, this, &MainWindow::playFile);
        connect(m_guide, &JourneyGuide::celebrationReady, this, [this](Page *page) {
            m_pages->go({m_home, levelsPage(), page});
        });
        connect(m_guide, &JourneyGuide::mapRequested, this, [this] {
            levelsPage()->showMap();
            showLevels();
        });
    }
    return m_guide;
}

EditorPage *MainWindow::editorPage()
{
    if (!m_editor) {
        m_editor = new EditorPage(m_actions->editorToolBarActions(), m_pages);
        m_editor->document().mayShow = [this](const maze_map &maze) { return mayEdit(maze); };
        connect(m_editor, &Page::titleChanged, this, &MainWindow::refreshTitle);
        connect(m_editor, &EditorPage::watchRequested, this, &MainWindow::watchEditorsMaze);
        connect(m_editor, &EditorPage::playRequested, this, [this](bool demonstrate) {
            play(MatchOpener::fromEditor(this, m_editor->document().maze(), m_editor->document().name(),
                                         demonstrate));
        });
    }
    return m_editor;
}

bool MainWindow::mayEdit(const maze_map &maze)
{
    if (!mz_editing_would_help(m_store.forCore(), m_play ? m_play->match() : nullptr, &maze))
        return true;
    if (!PlayPage::confirmHelp(this, true))
        return false;
    mz_note_help_with(m_store.forCore(), &maze);
    return true;
}

WatchPage *MainWindow::watchPage()
{
    if (!m_watch)
        m_watch = new WatchPage(m_pages);
    return m_watch;
}

void MainWindow::showWatch()
{
    if (m_pages->go({m_home, watchPage()}))
        m_watch->forgetGivenMaze();
}

void MainWindow::watchEditorsMaze()
{
    const maze_map &maze = m_editor->document().maze();
    if (const QString refusal = WatchPage::refusal(maze); !refusal.isEmpty())
        return showProblem(this, refusal);
    Maze copy(mz_maze_copy(&maze));
    if (!copy)
        showProblem(this, Messages::describe(MAZE_NO_MEMORY));
    else if (m_pages->open(watchPage()))
        m_watch->watchSolving(std::move(copy));
}

void MainWindow::showEditor()
{
    if (currentPage() == m_levels || m_pages->trail().contains(m_editor))
        m_pages->open(editorPage());
    else
        m_pages->go({m_home, editorPage()});
}

void MainWindow::askForNew()
{
    showEditor();
    m_editor->askForNew();
}

void MainWindow::makePack()
{
    m_packs->makePack();
}

void MainWindow::editCopyOfMatch()
{
    Maze copy(mz_maze_copy(mz_match_maze(m_play->match())));
    if (!copy)
        showProblem(this, Messages::describe(MAZE_NO_MEMORY));
    else if (editorPage()->document().startFrom(std::move(copy)))
        showEditor();
}

void MainWindow::offerRecovery()
{
    if (Document::hasRecovery() && editorPage()->document().offerRecovery())
        showEditor();
    else
        m_packs->offerRecovery();
}

void MainWindow::restoreDiscarded()
{
    if (editorPage()->document().restoreDiscarded())
        showEditor();
}

void MainWindow::saveForShutdown()
{
    if (m_play)
        m_play->pause();
    if (m_editor)
        m_editor->document().flushRecovery();
    m_packs->waitForRecoveryCopy();
    m_store.waitUntilSaved();
}

void MainWindow::showLevels()
{
    if (m_levels && currentPage() == m_home)
        m_levels->showMap();
    m_pages->go({m_home, levelsPage()});
}

void MainWindow::showMyMazes()
{
    if (m_pages->go({m_home, levelsPage()}))
        m_levels->showMyMazes();
}

bool MainWindow::play(Match match, QStringList assumed)
{
    if (!match || !chooseView(*match, assumed) || (m_play && !m_play->mayLeave()))
        return false;
    const mz_match_status status = mz_match_status_of(match.get());
    QList<Page *> trail{m_home, playPage()};
    if (status.origin == MZ_FROM_EDITOR)
        trail = m_pages->trail().first(m_pages->trail().indexOf(m_editor) + 1) << m_play;
    else if (status.origin == MZ_FROM_ENDLESS || mz_match_is_first_person_deal(match.get()))
        trail.insert(1, moreGamesPage());
    else if (status.day != 0 && qobject_cast<DailyPage *>(currentPage()))
        trail.insert(1, currentPage());
    else if (m_packs->join(*match))
        trail = m_packs->trailToChooser() << m_play;
    else if ((status.origin == MZ_FROM_LEVEL || currentPage() == m_levels) &&
             levelsPage()->select(status.path))
        trail.insert(1, m_levels);
    if (!m_pages->go(trail))
        return false;
    if (status.origin == MZ_FROM_FILE && *status.path)
        RecentFiles::add(status.path);
    guide()->begin(status);
    m_play->play(std::move(match), assumed);
    return true;
}

QList<std::pair<QString, QString>> MainWindow::unfinishedRuns(int most)
{
    struct Found {
        QList<std::pair<QString, QString>> runs;
        int most;
    } found{{}, most};
    const auto add = [](void *context, const mz_saved_run *run) {
        auto &[runs, wanted] = *static_cast<Found *>(context);
        runs.append({run->file, PlayWords::describe(*run)});
        return runs.size() < wanted;
    };
    mz_list_saved_runs(m_store.forCore(), add, &found);
    return found.runs;
}

QString MainWindow::runToContinue()
{
    return m_play && currentPage() == m_play ? QString() : unfinishedRuns(1).value(0).second;
}

void MainWindow::continueRun(const QString &file)
{
    if (m_play)
        m_play->pause(); // so that what is on disk is the latest
    const QString chosen = file.isEmpty() ? unfinishedRuns(1).value(0).first : file;
    if (chosen.isEmpty() || !play(MatchOpener::saved(this, m_store, chosen)))
        m_pages->open(currentPage()); // a damaged run is no longer offered
}

void MainWindow::askForSettings()
{
    const Language before = Preferences::current().language;
    const auto chosen = SettingsDialog::ask(this);
    if (!chosen)
        return;
    chosen->save();
    const auto pages = m_pages->findChildren<Page *>();
    for (Page *page : pages)
        page->applyPreferences();
    // The rebuild is deferred, because it deletes the menu that called this. If the author refuses to leave
    // the editor, the language changes at the next start.
    if (chosen->language != before && m_pages->mayLeaveAll())
        QTimer::singleShot(0, this, [this] {
            applyLanguage(Preferences::current().language);
            QApplication::setApplicationDisplayName(tr("Mouse Maze"));
            rebuildUi();
        });
}

void MainWindow::showHelp()
{
    if (!m_help)
        m_help = new HelpPage(m_pages);
    m_pages->open(m_help);
}

void MainWindow::playNext()
{
    if (mz_match_is_first_person_deal(m_play->match()))
        playFirstPerson();
    else if (m_play->status().origin == MZ_FROM_QUICK)
        playQuick();
    else if (m_play->status().pack_level > 0)
        m_packs->playNext(m_play->status());
    else
        guide()->goOn(m_play->status());
}

void MainWindow::leaveForChooser()
{
    if (m_play->status().pack_level > 0)
        m_pages->back();
    else
        showLevels();
}

void MainWindow::refreshTitle()
{
    // In a title, Qt reads [*] as the modified mark unless it is doubled.
    const QString page = oneLine(currentPage()->title()).replace("[*]", "[*][*]");
    setWindowTitle(page.isEmpty() ? tr("Mouse Maze") : tr("%1 - Mouse Maze").arg(page));
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fitScaleToWindow(this);
    if (event->type() == QEvent::Paint && !std::exchange(m_painted, true))
        QTimer::singleShot(0, this, &MainWindow::firstPainted);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_pages->mayLeaveAll());
    if (event->isAccepted())
        Settings().setValue("window/geometry", saveGeometry());
}
