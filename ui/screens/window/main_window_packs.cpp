// The main window's ways to a pack's chooser, its levels and the pack editor.
#include "screens/window/main_window.h"

#include "screens/home/home_page.h"
#include "screens/levels/levels_page.h"
#include "screens/packs/pack_editor_page.h"
#include "screens/packs/pack_page.h"
#include "screens/play/play_page.h"
#include "screens/window/page_stack.h"
#include "storage/recent_files.h"
#include "widgets/labels.h"

PackPage *MainWindow::packPage()
{
    auto *page = m_pages->findChild<PackPage *>();
    if (!page) {
        page = new PackPage(m_progress, m_pages);
        connect(page, &Page::titleChanged, this, &MainWindow::refreshTitle);
        connect(page, &PackPage::levelChosen, this, [this](int level) { playPackLevel(level, {}); });
        connect(page, &PackPage::editChosen, this, [this, page] {
            if (packEditorPage()->document().open(*page->pack().pack, page->file()))
                m_pages->open(packEditorPage());
        });
    }
    return page;
}

PackEditorPage *MainWindow::packEditorPage()
{
    auto *page = m_pages->findChild<PackEditorPage *>();
    if (!page) {
        page = new PackEditorPage(m_pages);
        connect(page, &PackEditorPage::playRequested, this, [this](const QString &path) {
            if (openPack(MazeSource::file(path)))
                m_pages->go(trailToPack());
        });
        connect(page, &Page::titleChanged, this, &MainWindow::refreshTitle);
    }
    return page;
}

// The way back from a pack leads through My mazes, if that is where it is.
QList<Page *> MainWindow::trailToPack()
{
    QList<Page *> trail{m_home, packPage()};
    if (levelsPage()->select(packPage()->pack().path))
        trail.insert(1, m_levels);
    return trail;
}

bool MainWindow::openPack(const MazeSource &source)
{
    QString problem;
    const bool opened = packPage()->open(source, problem);
    if (opened)
        RecentFiles::add(source.path());
    else if (!problem.isEmpty())
        showProblem(this, oneLine(problem));
    return opened;
}

void MainWindow::playPack(const MazeSource &source)
{
    const bool browsing = m_levels && currentPage() == m_levels;
    if (!openPack(source))
        return;
    const PackProgress reached = packPage()->progress();
    if (source.level() > 0)
        return playPackLevel(source.level(), {});
    if (browsing || reached.tally.finished == reached.tally.levels)
        m_pages->go(trailToPack());
    else
        playPackLevel(reached.levelToPlay, packPage()->problems());
}

void MainWindow::playPackLevel(int level, const QStringList &news)
{
    LoadedMaze loaded = PackFiles::levelOf(packPage()->pack(), level);
    const QString title = PackFiles::titleOf(loaded);
    if (loaded.maze)
        play(MatchOpener::withTitle(this, std::move(loaded.maze), loaded.path, title), news);
    else
        showProblem(this, oneLine(loaded.problem));
}

// A saved run knows only its level's path, so this is the one way that a match finds its pack.
bool MainWindow::joinPack(mz_match &match)
{
    const MazeSource source = MazeSource::file(mz_match_status_of(&match).path);
    QString problem; // without its pack, a level still plays
    if (source.level() == 0 || !packPage()->open(source, problem) ||
        !mz_match_join_mazepack(&match, packPage()->pack().pack.get(), size_t(source.level() - 1)))
        return false;
    packPage()->select(int(mz_match_status_of(&match).pack_level));
    return true;
}

void MainWindow::playNextInPack()
{
    const mz_match_status status = m_play->status();
    if (!openPack(MazeSource::file(status.path)))
        return;
    const mz_mazepack *pack = packPage()->pack().pack.get();
    const size_t next = mz_mazepack_next_playable(pack, status.pack_level);
    if (next < mz_mazepack_count(pack))
        playPackLevel(int(next) + 1, packPage()->problems(int(status.pack_level) + 1, int(next)));
    else
        m_pages->go(trailToPack());
}

void MainWindow::leaveForChooser()
{
    if (m_play->status().pack_level > 0)
        m_pages->back();
    else
        showLevels();
}

void MainWindow::showPackEditor()
{
    if (m_levels && currentPage() == m_levels)
        m_pages->open(packEditorPage());
    else if (currentPage() != packEditorPage())
        m_pages->go({m_home, packEditorPage()});
}

void MainWindow::makePack()
{
    if (packEditorPage()->document().startEmpty())
        showPackEditor();
}

// Returns false for a maze that is not for the pack editor.
bool MainWindow::openInPackEditor(const MazeSource &source)
{
    if (source.level() == 0 && PackFiles::isPack(source)) {
        if (packEditorPage()->document().open(source))
            showPackEditor();
        return true;
    }
    auto *editor = qobject_cast<PackEditorPage *>(currentPage());
    if (editor)
        editor->add({source});
    return editor != nullptr;
}

void MainWindow::offerPackRecovery()
{
    if (PackDocument::hasRecovery() && packEditorPage()->document().offerRecovery())
        showPackEditor();
}

void MainWindow::waitForPackRecoveryCopy()
{
    if (auto *page = m_pages->findChild<PackEditorPage *>())
        page->document().waitForRecoveryCopy();
}
