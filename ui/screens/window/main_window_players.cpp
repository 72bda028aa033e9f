// The main window's ways to the chooser of players and to Little Mouse, and its change of player.
#include "screens/window/main_window.h"

#include "render/mouse_look.h"
#include "screens/home/home_page.h"
#include "screens/little/little_page.h"
#include "screens/players/players_page.h"
#include "screens/window/page_stack.h"
#include "storage/outfit.h"

#include <QRandomGenerator>

void MainWindow::showLittleMouse()
{
    auto *page = m_pages->findChild<LittlePage *>();
    if (!page)
        page = new LittlePage(*m_sounds, m_pages);
    if (currentPage() != page && page->start(QRandomGenerator::global()->generate64()))
        m_pages->go({m_home, page});
}

void MainWindow::showPlayers()
{
    auto *page = m_pages->findChild<PlayersPage *>();
    if (!page) {
        page = new PlayersPage(m_pages);
        // Queued, because a change of player deletes every page.
        connect(page, &PlayersPage::chosen, this, &MainWindow::playAs, Qt::QueuedConnection);
        connect(page, &PlayersPage::currentChanged, this, &MainWindow::followChangedPlayer,
                Qt::QueuedConnection);
    }
    m_pages->go({m_home, page});
}

void MainWindow::askWhoIsPlaying()
{
    if (Players::list().size() > 1)
        showPlayers();
}

void MainWindow::playAs(const QString &id)
{
    if (!m_pages->go({m_home}))
        return;
    if (id == Players::currentId())
        return Players::choose(id); // another copy may have chosen since
    // The pages go first, so that a match saves its run in its own player's folder.
    m_pages->hide();
    delete std::exchange(m_pages, nullptr);
    Players::choose(id);
    loadPlayer();
    rebuildUi();
}

void MainWindow::followChangedPlayer()
{
    if (Players::find(Players::currentId()).removed)
        playAs(Players::list().constFirst().id);
    else
        loadPlayer();
    showPlayers();
}

void MainWindow::loadPlayer()
{
    m_progress.moveTo(Players::folder());
    m_store.forgetFailures();
    MouseLook::setCurrent({Players::find(Players::currentId()).fur, Outfit::load()});
}
