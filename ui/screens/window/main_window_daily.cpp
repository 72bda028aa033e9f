// The main window's ways to the daily maze, the daily puzzle and their calendar.
#include "screens/window/main_window.h"

#include "screens/daily/daily_page.h"
#include "screens/home/home_page.h"
#include "screens/window/page_stack.h"

void MainWindow::showDaily()
{
    auto *page = m_pages->findChild<DailyPage *>();
    if (!page) {
        page = new DailyPage(m_store.forCore(), m_pages);
        connect(page, &DailyPage::chosen, this,
                [this](mz_origin origin) { playDaily(QDate::currentDate(), origin); });
    }
    m_pages->go({m_home, page});
}

void MainWindow::playDaily(QDate day, mz_origin origin)
{
    play(MatchOpener::daily(this, day, origin));
}
