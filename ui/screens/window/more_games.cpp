#include "screens/window/more_games.h"

#include "screens/home/home_page.h"
#include "screens/home/home_pictures.h"
#include "screens/home/more_games_page.h"
#include "screens/window/main_window.h"
#include "screens/window/page_stack.h"

QList<MoreGame> moreGames()
{
    return {
        {"twoPlayers", MoreGamesPage::tr("Two players"),
         MoreGamesPage::tr("Race a friend, or the computer, on one keyboard."), HomePictures::twoPlayers,
         &MainWindow::showRaceSetup},
        {"endless", MoreGamesPage::tr("Endless"),
         MoreGamesPage::tr("One clock, and maze after maze. Each cheese adds time."), HomePictures::endless,
         &MainWindow::playEndless},
        {"firstPerson", MoreGamesPage::tr("Through the mouse’s eyes"),
         MoreGamesPage::tr("Find the cheese from down among the hedges."), HomePictures::firstPerson,
         &MainWindow::playFirstPerson},
    };
}

Page *MainWindow::moreGamesPage()
{
    auto *page = m_pages->findChild<MoreGamesPage *>();
    if (!page) {
        page = new MoreGamesPage(m_pages);
        const QList<MoreGame> games = moreGames();
        for (const MoreGame &game : games)
            connect(page->addGame(game.id, game.name, game.line, game.picture), &GameButton::clicked, this,
                    [this, start = game.start] { start(*this); });
    }
    return page;
}

void MainWindow::showMoreGames()
{
    m_pages->go({m_home, moreGamesPage()});
}

void MainWindow::playEndless()
{
    play(MatchOpener::endless(this));
}
