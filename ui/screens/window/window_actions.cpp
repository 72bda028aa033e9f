#include "screens/window/window_actions.h"

#include "render/icons.h"
#include "screens/editor/editor_page.h"
#include "screens/home/home_page.h"
#include "screens/home/tool_icons.h"
#include "screens/window/main_window.h"
#include "screens/window/menu_bar.h"
#include "screens/window/more_games.h"
#include "screens/window/opener.h"
#include "screens/window/page_stack.h"
#include "screens/window/print_actions.h"
#include "storage/draft.h"
#include "storage/recent_files.h"
#include "widgets/labels.h"

#include <QApplication>
#include <QFileInfo>

namespace
{
// A maze's title or file name as a menu item: one short line, with no mnemonic.
QString menuText(const QString &name)
{
    constexpr int longestName = 80;
    return oneLine(name).left(longestName).replace("&", "&&");
}

void fillRunsMenu(QMenu *menu, MainWindow *window)
{
    constexpr int mostRuns = 20;
    menu->clear();
    const auto runs = window->unfinishedRuns(mostRuns);
    for (const auto &[file, name] : runs)
        menu->addAction(menuText(name), window, [window, file = file] { window->continueRun(file); });
    if (menu->isEmpty())
        menu->addAction(WindowActions::tr("None yet"))->setEnabled(false);
}
} // namespace

WindowActions::WindowActions(MainWindow *window, MenuBar &menus, PageStack *pages, HomePage *home,
                             Opener *opener)
    : QObject(window), m_window(window), m_pages(pages), m_home(home), m_opener(opener)
{
    fillGoMenu(menus.goMenu());
    fillFileMenu(menus);
    connect(menus.howToPlayAction(), &QAction::triggered, window, &MainWindow::showHelp);
    connect(home, &HomePage::moreGamesRequested, window, &MainWindow::showMoreGames);
    home->addTool("editor", tr("Editor"), iconFor(Icon::Wall), m_editor);
    home->addTool("open", tr("Open maze"), iconFor(Icon::Open), m_open);
    home->addTool("worksheets", tr("Worksheets"), iconFor(ToolIcon::Worksheets), m_worksheets);
    home->addTool("watch", tr("Watch"), iconFor(ToolIcon::Watch), m_watch);
    home->addTool("micromouse", tr("Program"), iconFor(ToolIcon::Program), m_micromouse);
    home->addToolGap();
    home->addTool("help", tr("How to play"), iconFor(ToolIcon::Help), menus.howToPlayAction());
    home->addTool("settings", tr("Settings"), iconFor(ToolIcon::Settings), m_settings);
    home->addTool("about", tr("About"), iconFor(ToolIcon::About), menus.aboutAction());
    home->addTool("quit", tr("Quit"), iconFor(ToolIcon::Quit), m_quit);
}

void WindowActions::fillGoMenu(QMenu *go)
{
    go->addAction(tr("&Home"), this, [this] { m_pages->go({m_home}); });
    // On a Mac, Qt's keys for Back include Command+Left, with which the editor erases.
    const bool mac = QGuiApplication::platformName() == u"cocoa";
    go->addAction(tr("&Back"),
                  mac ? QKeySequence(Qt::CTRL | Qt::Key_BracketLeft) : QKeySequence(QKeySequence::Back),
                  m_pages, &PageStack::back);
    QAction *resume = go->addAction(tr("&Continue"), this, [this] { m_window->continueRun(); });
    const auto offerRun = [this, resume] {
        const QString run = m_window->runToContinue();
        resume->setData(run);
        resume->setEnabled(!run.isEmpty());
    };
    offerRun();
    connect(m_pages, &PageStack::pageChanged, resume, offerRun);
    QMenu *runs = go->addMenu(tr("&Unfinished runs"));
    runs->setObjectName("unfinishedRuns");
    connect(runs, &QMenu::aboutToShow, this, [this, runs] { fillRunsMenu(runs, m_window); });
    go->addSeparator();
    QAction *levels =
        go->addAction(tr("Play &levels"), Qt::CTRL | Qt::Key_L, m_window, &MainWindow::showLevels);
    QAction *quick = go->addAction(tr("Quick &Maze"), Qt::CTRL | Qt::Key_R, m_window, &MainWindow::playQuick);
    go->addAction(tr("Quick Maze o&ptions…"), m_window, &MainWindow::askForQuickPreset);
    go->addAction(tr("&Daily maze"), Qt::CTRL | Qt::Key_D, this,
                  [this] { m_window->playDaily(QDate::currentDate()); });
    QAction *daily = go->addAction(tr("Daily puzzle and calendar"), m_window, &MainWindow::showDaily);
    go->addAction(tr("Little Mouse"), m_window, &MainWindow::showLittleMouse);
    QMenu *more = go->addMenu(tr("More games"));
    const QList<MoreGame> games = moreGames();
    for (const MoreGame &game : games)
        more->addAction(game.name, this, [this, start = game.start] { start(*m_window); });
    m_home->setWaysToPlay({resume, levels, quick, daily});
    go->addSeparator();
    go->addAction(tr("M&y mazes"), m_window, &MainWindow::showMyMazes);
    m_editor = go->addAction(tr("&Editor"), Qt::CTRL | Qt::Key_E, m_window, &MainWindow::showEditor);
    m_watch = go->addAction(tr("&Watch"), Qt::CTRL | Qt::Key_T, m_window, &MainWindow::showWatch);
    m_micromouse = go->addAction(tr("Program the mouse"), m_window, &MainWindow::showMicromouse);
}

void WindowActions::fillFileMenu(MenuBar &menus)
{
    QMenu *file = menus.fileMenu();
    m_create = file->addAction(iconFor(Icon::New), tr("&New maze…"), QKeySequence::New, m_window,
                               &MainWindow::askForNew);
    file->addAction(tr("New pack"), m_window, &MainWindow::makePack);
    m_open = file->addAction(iconFor(Icon::Open), tr("&Open maze or photo…"), QKeySequence::Open, m_opener,
                             &Opener::askForFile);
    file->addAction(tr("Open maze &ID…"), Qt::CTRL | Qt::Key_I, m_window, &MainWindow::askForId);
    QMenu *recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QAction *paste = file->addAction(tr("Paste ma&ze"), m_opener, &Opener::paste);
    // The editor has a Paste of its own for those keys.
    connect(m_pages, &PageStack::pageChanged, paste, [this, paste] {
        paste->setShortcuts(qobject_cast<EditorPage *>(m_pages->current()) ? QKeySequence::UnknownKey
                                                                           : QKeySequence::Paste);
    });
    QAction *restore =
        file->addAction(tr("Brin&g back discarded drawing"), m_window, &MainWindow::restoreDiscarded);
    restore->setObjectName("restoreDiscarded");
    connect(file, &QMenu::aboutToShow, restore, [restore] { restore->setVisible(Draft::hasDiscarded()); });
    menus.markPlaceForPageActions();
    m_worksheets = addPrintActions(file, m_pages);
    file->addSeparator();
    file->addAction(tr("Pla&yers"), m_window, &MainWindow::showPlayers);
    m_settings =
        file->addAction(tr("Se&ttings…"), Qt::CTRL | Qt::Key_Comma, m_window, &MainWindow::askForSettings);
    m_settings->setMenuRole(QAction::PreferencesRole);
    m_quit = file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close);
    m_quit->setMenuRole(QAction::QuitRole);
}

void WindowActions::fillRecentMenu(QMenu *menu)
{
    menu->clear();
    const QStringList paths = RecentFiles::list();
    for (const QString &path : paths)
        menu->addAction(menuText(QFileInfo(path).fileName()), this,
                        [this, path] { m_opener->openFile(path); });
    if (paths.isEmpty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}
