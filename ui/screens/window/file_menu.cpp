#include "screens/window/file_menu.h"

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
        menu->addAction(FileMenu::tr("None yet"))->setEnabled(false);
}
} // namespace

FileMenu::FileMenu(MainWindow *window, MenuBar &menus, PageStack *pages, HomePage *home, Opener *opener)
    : QObject(window), m_opener(opener)
{
    QMenu *file = menus.fileMenu();
    QAction *resume = file->addAction(tr("&Continue"), window, [window] { window->continueRun(); });
    resume->setEnabled(window->hasRunToContinue());
    connect(pages, &PageStack::pageChanged, resume,
            [resume, window] { resume->setEnabled(window->hasRunToContinue()); });
    QMenu *runs = file->addMenu(tr("&Unfinished runs"));
    runs->setObjectName("unfinishedRuns");
    connect(runs, &QMenu::aboutToShow, this, [runs, window] { fillRunsMenu(runs, window); });
    QAction *levels =
        file->addAction(tr("Play &levels"), Qt::CTRL | Qt::Key_L, window, &MainWindow::showLevels);
    QAction *quick = file->addAction(tr("Quick &Maze"), Qt::CTRL | Qt::Key_R, window, &MainWindow::playQuick);
    file->addAction(tr("Quick Maze o&ptions…"), window, &MainWindow::askForQuickPreset);
    file->addAction(tr("&Daily maze"), Qt::CTRL | Qt::Key_D, window,
                    [window] { window->playDaily(QDate::currentDate()); });
    QAction *daily = file->addAction(tr("Daily puzzle and calendar"), window, &MainWindow::showDaily);
    file->addAction(tr("Little Mouse"), window, &MainWindow::showLittleMouse);
    QMenu *more = file->addMenu(tr("More games"));
    const QList<MoreGame> games = moreGames();
    for (const MoreGame &game : games)
        more->addAction(game.name, window, [window, start = game.start] { start(*window); });
    QAction *editor = file->addAction(tr("&Editor"), Qt::CTRL | Qt::Key_E, window, &MainWindow::showEditor);
    QAction *watch = file->addAction(tr("&Watch"), Qt::CTRL | Qt::Key_T, window, &MainWindow::showWatch);
    QAction *micromouse = file->addAction(tr("Program the mouse"), window, &MainWindow::showMicromouse);
    file->addSeparator();
    QAction *create = file->addAction(iconFor(Icon::New), tr("&New maze…"), QKeySequence::New, window,
                                      &MainWindow::askForNew);
    file->addAction(tr("New pack"), window, &MainWindow::makePack);
    QAction *open = file->addAction(iconFor(Icon::Open), tr("&Open maze…"), QKeySequence::Open, m_opener,
                                    &Opener::askForFile);
    m_editorToolBarActions = {create, open};
    QAction *paste = file->addAction(tr("Paste ma&ze"), m_opener, &Opener::paste);
    // The editor has a Paste of its own for those keys.
    connect(pages, &PageStack::pageChanged, paste, [paste, pages] {
        paste->setShortcuts(qobject_cast<EditorPage *>(pages->current()) ? QKeySequence::UnknownKey
                                                                         : QKeySequence::Paste);
    });
    file->addAction(tr("Open maze &ID…"), Qt::CTRL | Qt::Key_I, window, &MainWindow::askForId);
    QMenu *recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QAction *restore =
        file->addAction(tr("Brin&g back discarded drawing"), window, &MainWindow::restoreDiscarded);
    restore->setObjectName("restoreDiscarded");
    connect(file, &QMenu::aboutToShow, restore, [restore] { restore->setEnabled(Draft::hasDiscarded()); });
    menus.markPlaceForPageActions();
    QAction *worksheets = addPrintActions(file, pages);
    file->addSeparator();
    // On a Mac, Qt's keys for Back include Command+Left, with which the editor erases.
    const bool mac = QGuiApplication::platformName() == u"cocoa";
    file->addAction(tr("&Back"),
                    mac ? QKeySequence(Qt::CTRL | Qt::Key_BracketLeft) : QKeySequence(QKeySequence::Back),
                    pages, &PageStack::back);
    file->addAction(tr("&Home"), this, [pages, home] { pages->go({home}); });
    file->addSeparator();
    file->addAction(tr("Pla&yers"), window, &MainWindow::showPlayers);
    QAction *settings =
        file->addAction(tr("Se&ttings…"), Qt::CTRL | Qt::Key_Comma, window, &MainWindow::askForSettings);
    settings->setMenuRole(QAction::PreferencesRole);
    connect(menus.howToPlayAction(), &QAction::triggered, window, &MainWindow::showHelp);
    QAction *quit = file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
    quit->setMenuRole(QAction::QuitRole);

    home->setWaysToPlay({resume, levels, quick, daily});
    connect(home, &HomePage::moreGamesRequested, window, &MainWindow::showMoreGames);
    home->addTool("editor", tr("Editor"), iconFor(Icon::Wall), editor);
    home->addTool("open", tr("Open maze"), iconFor(Icon::Open), open);
    home->addTool("worksheets", tr("Worksheets"), iconFor(ToolIcon::Worksheets), worksheets);
    home->addTool("watch", tr("Watch"), iconFor(ToolIcon::Watch), watch);
    home->addTool("micromouse", tr("Program"), iconFor(ToolIcon::Program), micromouse);
    home->addToolGap();
    home->addTool("help", tr("How to play"), iconFor(ToolIcon::Help), menus.howToPlayAction());
    home->addTool("settings", tr("Settings"), iconFor(ToolIcon::Settings), settings);
    home->addTool("about", tr("About"), iconFor(ToolIcon::About), menus.aboutAction());
    home->addTool("quit", tr("Quit"), iconFor(ToolIcon::Quit), quit);
}

void FileMenu::fillRecentMenu(QMenu *menu)
{
    menu->clear();
    const QStringList paths = RecentFiles::list();
    for (const QString &path : paths)
        menu->addAction(menuText(QFileInfo(path).fileName()), this,
                        [this, path] { m_opener->openFile(path); });
    if (paths.isEmpty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}
