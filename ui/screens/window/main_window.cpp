#include "screens/window/main_window.h"

#include "bridge/levels.h"
#include "bridge/maze_files.h"
#include "bridge/messages.h"
#include "bridge/recent_files.h"
#include "bridge/settings.h"
#include "paint/icons.h"
#include "screens/common/labels.h"
#include "screens/editor/editor_page.h"
#include "screens/home/home_page.h"
#include "screens/levels/levels_page.h"
#include "screens/play/dealer.h"
#include "screens/play/play_page.h"
#include "screens/print/print_actions.h"
#include "screens/watch/watch_page.h"
#include "screens/window/menu_bar.h"
#include "screens/window/page_stack.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>

namespace
{
QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}
} // namespace

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent), m_sounds(new Sounds(this)), m_pages(new PageStack),
      m_menus(new MenuBar(*m_sounds, this)), m_home(new HomePage)
{
    setMenuBar(m_menus);
    setCentralWidget(m_pages);
    setAcceptDrops(true);
    // Fixed, so that the window does not grow when a page is first made.
    setMinimumSize(720, 500);
    if (!restoreGeometry(Settings().value("window/geometry").toByteArray()))
        resize(QSize(980, 740).boundedTo(screen()->availableSize() * 0.92));

    createActions();
    connect(m_pages, &PageStack::pageChanged, this, [this] {
        m_menus->setPage(m_pages->current());
        refreshTitle();
    });
    connect(
        &m_progress, &Progress::problem, this, [this](const QString &problem) { showProblem(this, problem); },
        Qt::QueuedConnection);
    connect(m_home, &HomePage::recentChosen, this, &MainWindow::playFile);
    m_pages->go({m_home});
}

// The pages use members, so they go first.
MainWindow::~MainWindow()
{
    hide();
    delete m_pages;
}

void MainWindow::createActions()
{
    QMenu *file = m_menus->fileMenu();
    QAction *levels =
        file->addAction(tr("Play &levels"), Qt::CTRL | Qt::Key_L, this, &MainWindow::showLevels);
    QAction *quick = file->addAction(tr("Quick &Maze"), Qt::CTRL | Qt::Key_R, this, &MainWindow::playQuick);
    file->addAction(tr("Quick Maze o&ptions…"), this, &MainWindow::askForQuickOptions);
    QAction *editor = file->addAction(tr("&Editor"), Qt::CTRL | Qt::Key_E, this, &MainWindow::showEditor);
    QAction *watch = file->addAction(tr("&Watch"), Qt::CTRL | Qt::Key_T, this, &MainWindow::showWatch);
    file->addSeparator();
    QAction *create = file->addAction(iconFor(Icon::New), tr("&New maze…"), QKeySequence::New, this, [this] {
        showEditor();
        m_editor->askForNew();
    });
    QAction *open = file->addAction(iconFor(Icon::Open), tr("&Open maze…"), QKeySequence::Open, this,
                                    &MainWindow::askForFile);
    m_editorShortcuts = {create, open};
    file->addAction(tr("Open maze &ID…"), Qt::CTRL | Qt::Key_I, this, &MainWindow::askForId);
    QMenu *recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    m_menus->markPlaceForPageActions();
    QAction *worksheets = addPrintActions(file, m_pages);
    file->addSeparator();
    file->addAction(tr("&Back"), QKeySequence::Back, m_pages, &PageStack::back);
    file->addAction(tr("&Home"), this, [this] { m_pages->go({m_home}); });
    file->addSeparator();
    QAction *quit = file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    quit->setMenuRole(QAction::QuitRole);

    m_home->addButton("levels", tr("Play levels"), levels, true);
    m_home->addButton("quick", tr("Quick Maze"), quick, true);
    m_home->addButton("editor", tr("Editor"), editor, true);
    m_home->addButton("open", tr("Open maze"), open, true);
    m_home->addButton("watch", tr("Watch"), watch, false);
    m_home->addButton("worksheets", tr("Worksheets"), worksheets, false);
    m_home->addButton("about", tr("About"), m_menus->aboutAction(), false);
    m_home->addButton("quit", tr("Quit"), quit, false);
}

void MainWindow::fillRecentMenu(QMenu *menu)
{
    menu->clear();
    const QStringList paths = RecentFiles::list();
    for (const QString &path : paths)
        menu->addAction(QFileInfo(path).fileName().replace("&", "&&"), this,
                        [this, path] { openFile(path); });
    if (paths.isEmpty())
        menu->addAction(tr("None yet"))->setEnabled(false);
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
    }
    return m_levels;
}

PlayPage *MainWindow::playPage()
{
    if (!m_play) {
        m_play = new PlayPage(m_progress, *m_sounds, m_pages);
        connect(m_play, &Page::titleChanged, this, &MainWindow::refreshTitle);
        connect(m_play, &PlayPage::nextRequested, this, &MainWindow::playNext);
        connect(m_play, &PlayPage::editRequested, this, &MainWindow::editCopyOfMatch);
        connect(m_play, &PlayPage::levelsRequested, this, &MainWindow::showLevels);
        connect(m_play, &PlayPage::optionsRequested, this, &MainWindow::askForQuickOptions);
    }
    return m_play;
}

EditorPage *MainWindow::editorPage()
{
    if (!m_editor) {
        m_editor = new EditorPage(m_editorShortcuts, m_pages);
        connect(m_editor, &Page::titleChanged, this, &MainWindow::refreshTitle);
        connect(m_editor, &EditorPage::watchRequested, this, &MainWindow::watchEditorsMaze);
        connect(m_editor, &EditorPage::playRequested, this, [this] {
            play(Dealer::fromEditor(this, m_editor->document().maze(), m_editor->document().name()));
        });
    }
    return m_editor;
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
    m_pages->go({m_home, editorPage()});
}

void MainWindow::editFile(const QString &path)
{
    if (editorPage()->document().open(path))
        showEditor();
}

void MainWindow::editCopyOfMatch()
{
    Maze copy(mz_maze_copy(m_play->match().maze.get()));
    if (!copy)
        showProblem(this, Messages::describe(MAZE_NO_MEMORY));
    else if (editorPage()->document().startFrom(std::move(copy)))
        showEditor();
}

void MainWindow::offerRecovery()
{
    if (Document::hasRecovery() && editorPage()->document().offerRecovery())
        showEditor();
}

void MainWindow::openFile(const QString &path)
{
    if (currentPage() == m_editor)
        editFile(path);
    else
        playFile(path);
}

void MainWindow::showLevels()
{
    m_pages->go({m_home, levelsPage()});
}

bool MainWindow::play(std::optional<Match> match)
{
    if (!match)
        return false;
    QList<Page *> trail{m_home, playPage()};
    if (match->origin == Match::Origin::Editor)
        trail.insert(1, m_editor);
    else if ((match->origin == Match::Origin::Level || currentPage() == m_levels) &&
             levelsPage()->select(match->path))
        trail.insert(1, m_levels);
    if (!m_pages->go(trail))
        return false;
    if (match->origin == Match::Origin::File)
        RecentFiles::add(match->path);
    m_play->play(std::move(*match));
    return true;
}

void MainWindow::playFile(const QString &path)
{
    play(Dealer::fromFile(this, path));
}

void MainWindow::playQuick()
{
    QuickOptions options = QuickOptions::load();
    options.recipe = options.recipe.reseeded();
    play(Dealer::quick(this, options));
}

void MainWindow::askForQuickOptions()
{
    auto options = QuickOptions::load().ask(this);
    if (!options)
        return;
    options->recipe = options->recipe.reseeded();
    // Options too large to deal are not kept, or Quick Maze would never open again.
    if (play(Dealer::quick(this, *options)))
        options->save();
}

void MainWindow::askForId()
{
    if (const auto options = QuickOptions::load().askForId(this))
        play(Dealer::quick(this, *options));
}

void MainWindow::playNext()
{
    if (m_play->match().origin == Match::Origin::Quick)
        playQuick();
    else
        playFile(Levels::after(m_play->match().path));
}

void MainWindow::askForFile()
{
    const QString folder = Settings().value("files/folder", Places::mazesFolder()).toString();
    const QString path = QFileDialog::getOpenFileName(this, tr("Open maze"), folder, MazeFiles::openFilter());
    if (path.isEmpty())
        return;
    Settings().setValue("files/folder", QFileInfo(path).path());
    openFile(path);
}

void MainWindow::refreshTitle()
{
    // In a title, Qt reads [*] as the modified mark unless it is doubled.
    const QString page = currentPage()->title().replace("[*]", "[*][*]");
    setWindowTitle(page.isEmpty() ? tr("Mouse Maze") : tr("%1 - Mouse Maze").arg(page));
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::Paint && !std::exchange(m_painted, true))
        QTimer::singleShot(0, m_sounds, &Sounds::prepare);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_pages->mayLeaveAll());
    if (event->isAccepted())
        Settings().setValue("window/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the file manager is not kept waiting on a message box.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { openFile(path); });
}
