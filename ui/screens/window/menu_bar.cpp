#include "screens/window/menu_bar.h"

#include "audio/sounds.h"
#include "widgets/board/board_view.h"
#include "widgets/page.h"

#include <QActionGroup>
#include <QMessageBox>

namespace
{
// macOS guesses roles from names, and would move Options to the application menu.
void clearGuessedRoles(const QList<QAction *> &actions)
{
    for (QAction *action : actions)
        if (action->menuRole() == QAction::TextHeuristicRole)
            action->setMenuRole(QAction::NoRole);
}
} // namespace

MenuBar::MenuBar(Sounds &sounds, QWidget *window)
    : QMenuBar(window), m_file(addMenu(tr("&File"))), m_go(addMenu(tr("G&o"))), m_view(addMenu(tr("&View")))
{
    fillViewMenu();
    fillSoundMenu(addMenu(tr("&Sound")), sounds);
    QMenu *help = addMenu(tr("&Help"));
    m_howToPlay = help->addAction(tr("&How to play"));
    const QKeySequence helpKeys(QKeySequence::HelpContents);
    m_howToPlay->setShortcut(helpKeys.isEmpty() ? Qt::Key_F1 : helpKeys);
    m_about = help->addAction(tr("&About Mouse Maze"), this, &MenuBar::showAbout);
    m_about->setMenuRole(QAction::AboutRole);
    help->addAction(tr("About &Qt"), this, [window] { QMessageBox::aboutQt(window); })
        ->setMenuRole(QAction::AboutQtRole);
}

void MenuBar::markPlaceForPageActions()
{
    m_afterPageActions = m_file->addSeparator();
}

void MenuBar::setPage(Page *page)
{
    if (m_page) {
        for (QMenu *menu : m_page->menus())
            removeAction(menu->menuAction());
        const auto actions = m_page->fileActions();
        for (QAction *action : actions)
            m_file->removeAction(action);
    }
    m_page = page;
    m_file->insertActions(m_afterPageActions, page->fileActions());
    for (QMenu *menu : page->menus()) {
        clearGuessedRoles(menu->actions());
        insertMenu(m_view->menuAction(), menu);
    }
    const auto ownMenus = findChildren<QMenu *>();
    for (const QMenu *menu : ownMenus)
        clearGuessedRoles(menu->actions());
    connect(page, &Page::titleChanged, this, &MenuBar::enableZoom, Qt::UniqueConnection);
    enableZoom();
}

void MenuBar::enableZoom()
{
    for (QAction *action : std::as_const(m_zoomActions))
        action->setEnabled(!m_page->boardsToZoom().isEmpty());
}

// The bar takes the colour of the page below it, which goes by the look of the page's maze.
void MenuBar::paintEvent(QPaintEvent *event)
{
    if (const QColor below = Page::backdropBehind(m_page ? *m_page : *static_cast<QWidget *>(this));
        palette().color(QPalette::Window) != below) {
        QPalette own;
        own.setColor(QPalette::Window, below);
        setPalette(own);
    }
    QMenuBar::paintEvent(event);
}

void MenuBar::fillViewMenu()
{
    constexpr qreal step = 1.25;
    const auto onBoards = [this](auto zoom) {
        return [this, zoom] {
            const QList<BoardView *> boards = m_page->boardsToZoom();
            std::for_each(boards.begin(), boards.end(), zoom);
        };
    };
    QAction *in =
        m_view->addAction(tr("Zoom &in"), this, onBoards([](BoardView *board) { board->zoomBy(step); }));
    in->setShortcuts(QKeySequence::keyBindings(QKeySequence::ZoomIn) << (Qt::CTRL | Qt::Key_Equal));
    QAction *out = m_view->addAction(tr("Zoom &out"), QKeySequence::ZoomOut, this,
                                     onBoards([](BoardView *board) { board->zoomBy(1 / step); }));
    QAction *fit = m_view->addAction(tr("&Fit"), Qt::CTRL | Qt::Key_0, this,
                                     onBoards([](BoardView *board) { board->fit(); }));
    m_zoomActions = {in, out, fit};
    m_view->addSeparator();
    QList<QKeySequence> keys = QKeySequence::keyBindings(QKeySequence::FullScreen);
    if (!keys.contains(Qt::Key_F11))
        keys << Qt::Key_F11;
    m_view
        ->addAction(tr("Full &screen"), this,
                    [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); })
        ->setShortcuts(keys);
}

void MenuBar::fillSoundMenu(QMenu *menu, Sounds &sounds)
{
    QAction *mute =
        menu->addAction(tr("&Mute"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, &sounds, &Sounds::setMuted);
    mute->setCheckable(true);
    mute->setChecked(sounds.isMuted());
    menu->addSeparator();
    auto *volumes = new QActionGroup(menu);
    constexpr int step = 20;
    for (int percent = step; percent <= 100; percent += step) {
        QAction *action = menu->addAction(tr("Volume %1%").arg(percent), &sounds, [&sounds, percent] {
            sounds.setVolume(percent);
            sounds.play(Sound::Button);
        });
        action->setCheckable(true);
        action->setActionGroup(volumes);
        if (sounds.volume() > percent - step)
            action->setChecked(true);
    }
}

void MenuBar::showAbout()
{
    QMessageBox::about(window(), tr("About Mouse Maze"),
                       QStringLiteral("<h2>%1</h2><p>%2</p><p>%3</p>")
                           .arg(tr("Mouse Maze %1").arg(MOUSEMAZE_VERSION),
                                tr("Help a mouse find the cheese before the time runs out."),
                                tr("Free software under the MIT licence, made with Qt.")));
}
