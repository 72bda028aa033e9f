// The main window's way to the page where a program drives the mouse.
#include "screens/window/main_window.h"

#include "screens/home/home_page.h"
#include "screens/micromouse/micromouse_page.h"
#include "screens/window/opener.h"
#include "screens/window/page_stack.h"

void MainWindow::showMicromouse()
{
    auto *page = m_pages->findChild<MicromousePage *>();
    if (!page) {
        page = new MicromousePage(m_pages);
        connect(page, &MicromousePage::mazeWanted, m_opener, &Opener::askForFile);
    }
    m_pages->go({m_home, page});
}

bool MainWindow::openForMicromouse(const MazeSource &source)
{
    auto *page = qobject_cast<MicromousePage *>(currentPage());
    if (page)
        page->open(source);
    return page != nullptr;
}
