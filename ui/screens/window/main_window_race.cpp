// The main window's ways into a race.
#include "screens/window/main_window.h"

#include "screens/home/home_page.h"
#include "screens/race/race_page.h"
#include "screens/race/race_setup.h"
#include "screens/window/page_stack.h"
#include "storage/pack_files.h"
#include "text/messages.h"
#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/opening.h"

#include <QRandomGenerator>

RacePage *MainWindow::racePage()
{
    auto *page = m_pages->findChild<RacePage *>();
    if (!page) {
        page = new RacePage(*m_sounds, m_pages);
        connect(page, &Page::titleChanged, this, &MainWindow::refreshTitle);
    }
    return page;
}

void MainWindow::showRaceSetup()
{
    auto *setup = m_pages->findChild<RaceSetup *>();
    if (!setup) {
        setup = new RaceSetup(m_pages);
        connect(setup, &RaceSetup::startRequested, this, [this, setup] {
            Race race;
            maze_error error{};
            mz_race_create(setup->options(), QRandomGenerator::global()->generate64(), into(race), &error);
            if (!race)
                showProblem(this, Messages::describe(error));
            else if (m_pages->open(racePage()))
                racePage()->run(std::move(race), setup->title());
        });
    }
    m_pages->go({m_home, moreGamesPage(), setup});
}

void MainWindow::raceOn(const MazeSource &source)
{
    const LoadedMaze loaded = Opening::readOrExplain(this, source.withLevel(std::max(source.level(), 1)));
    Race race;
    maze_error error{};
    if (!loaded.maze ||
        !runJob(this, MatchOpener::tr("Looking for the way…"), [&](const maze_monitor *monitor) {
            mz_race_create_on(loaded.maze.get(), monitor, into(race), &error);
        }))
        return;
    if (!race)
        showProblem(this, Messages::describe(error, loaded.name));
    else if (m_pages->go({m_home, racePage()}))
        racePage()->run(std::move(race), PackFiles::titleOf(loaded), loaded.assumed);
}
