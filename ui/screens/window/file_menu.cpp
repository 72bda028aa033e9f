#include "screens/window/file_menu.h"

#include "bridge/recent_files.h"
#include "paint/icons.h"
#include "screens/editor/editor_page.h"
#include "screens/home/home_page.h"
#include "screens/print/print_actions.h"
#include "screens/window/main_window.h"
#include "screens/window/menu_bar.h"
#include "screens/window/opener.h"
#include "screens/window/page_stack.h"

#include <QFileInfo>

FileMenu::FileMenu(MainWindow *window, MenuBar &menus, PageStack *pages, HomePage *home, Opener *opener)
    : QObject(window), m_opener(opener)
{
    QMenu *file = menus.fileMenu();
    QAction *levels =
        file->addAction(tr("Play &levels"), Qt::CTRL | Qt::Key_L, window, &MainWindow::showLevels);
    QAction *quick = file->addAction(tr("Quick &Maze"), Qt::CTRL | Qt::Key_R, window, &MainWindow::playQuick);
    file->addAction(tr("Quick Maze o&ptions…"), window, &MainWindow::askForQuickOptions);
    QAction *editor = file->addAction(tr("&Editor"), Qt::CTRL | Qt::Key_E, window, &MainWindow::showEditor);
    QAction *watch = file->addAction(tr("&Watch"), Qt::CTRL | Qt::Key_T, window, &MainWindow::showWatch);
    file->addSeparator();
    QAction *create = file->addAction(iconFor(Icon::New), tr("&New maze…"), QKeySequence::New, window,
                                      &MainWindow::askForNew);
    QAction *open = file->addAction(iconFor(Icon::Open), tr("&Open maze…"), QKeySequence::Open, m_opener,
                                    &Opener::askForFile);
    m_editorShortcuts = {create, open};
    QAction *paste = file->addAction(tr("Paste ma&ze"), m_opener, &Opener::paste);
    // The editor has a Paste of its own for those keys.
    connect(pages, &PageStack::pageChanged, paste, [paste, pages] {
        paste->setShortcuts(qobject_cast<EditorPage *>(pages->current()) ? QKeySequence::UnknownKey
                                                                         : QKeySequence::Paste);
    });
    file->addAction(tr("Open maze &ID…"), Qt::CTRL | Qt::Key_I, window, &MainWindow::askForId);
    QMenu *recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    menus.markPlaceForPageActions();
    QAction *worksheets = addPrintActions(file, pages);
    file->addSeparator();
    file->addAction(tr("&Back"), QKeySequence::Back, pages, &PageStack::back);
    file->addAction(tr("&Home"), this, [pages, home] { pages->go({home}); });
    file->addSeparator();
    QAction *quit = file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
    quit->setMenuRole(QAction::QuitRole);

    home->addButton("levels", tr("Play levels"), levels, true);
    home->addButton("quick", tr("Quick Maze"), quick, true);
    home->addButton("editor", tr("Editor"), editor, true);
    home->addButton("open", tr("Open maze"), open, true);
    home->addButton("watch", tr("Watch"), watch, false);
    home->addButton("worksheets", tr("Worksheets"), worksheets, false);
    home->addButton("about", tr("About"), menus.aboutAction(), false);
    home->addButton("quit", tr("Quit"), quit, false);
}

void FileMenu::fillRecentMenu(QMenu *menu)
{
    menu->clear();
    const QStringList paths = RecentFiles::list();
    for (const QString &path : paths)
        menu->addAction(QFileInfo(path).fileName().replace("&", "&&"), this,
                        [this, path] { m_opener->openFile(path); });
    if (paths.isEmpty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}
