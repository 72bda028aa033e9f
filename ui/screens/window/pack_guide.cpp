#include "screens/window/pack_guide.h"

#include "screens/levels/levels_page.h"
#include "screens/packs/pack_editor_page.h"
#include "screens/packs/pack_page.h"
#include "screens/window/page_stack.h"
#include "storage/recent_files.h"
#include "widgets/labels.h"

PackGuide::PackGuide(PageStack *pages, Progress &progress, Window window)
    : QObject(pages), m_pages(pages), m_progress(progress), m_window(std::move(window))
{
}

PackPage *PackGuide::chooserPage()
{
    auto *page = m_pages->findChild<PackPage *>();
    if (!page) {
        page = new PackPage(m_progress, m_pages);
        connect(page, &Page::titleChanged, this, &PackGuide::titleChanged);
        connect(page, &PackPage::levelChosen, this, [this](int level) { playLevel(level, {}); });
        connect(page, &PackPage::editChosen, this, [this, page] {
            if (editorPage()->document().open(*page->pack().pack, page->file()))
                m_pages->open(editorPage());
        });
    }
    return page;
}

PackEditorPage *PackGuide::editorPage()
{
    auto *page = m_pages->findChild<PackEditorPage *>();
    if (!page) {
        page = new PackEditorPage(m_pages);
        connect(page, &PackEditorPage::playRequested, this, [this](const QString &path) {
            if (open(MazeSource::file(path)))
                m_pages->go(trailToChooser());
        });
        connect(page, &Page::titleChanged, this, &PackGuide::titleChanged);
    }
    return page;
}

// The way back from a pack leads through My mazes, if that is where it is.
QList<Page *> PackGuide::trailToChooser()
{
    QList<Page *> trail{m_window.home, chooserPage()};
    if (m_window.levelsPage()->select(chooserPage()->pack().path))
        trail.insert(1, m_window.levelsPage());
    return trail;
}

bool PackGuide::open(const MazeSource &source)
{
    QString problem;
    const bool opened = chooserPage()->open(source, problem);
    if (opened)
        RecentFiles::add(source.path());
    else if (!problem.isEmpty())
        showProblem(m_pages->window(), oneLine(problem));
    return opened;
}

void PackGuide::play(const MazeSource &source)
{
    const bool browsing = qobject_cast<LevelsPage *>(m_pages->current());
    if (!open(source))
        return;
    const PackProgress reached = chooserPage()->progress();
    if (source.level() > 0)
        return playLevel(source.level(), {});
    if (browsing || reached.tally.finished == reached.tally.levels)
        m_pages->go(trailToChooser());
    else
        playLevel(reached.levelToPlay, chooserPage()->problems());
}

void PackGuide::playLevel(int level, const QStringList &news)
{
    LoadedMaze loaded = PackFiles::levelOf(chooserPage()->pack(), level);
    const QString title = PackFiles::titleOf(loaded);
    if (loaded.maze)
        m_window.play(MatchOpener::withTitle(m_pages->window(), std::move(loaded.maze), loaded.path, title),
                      news);
    else
        showProblem(m_pages->window(), oneLine(loaded.problem));
}

// A saved run knows only its level's path, so this is the one way that a match finds its pack.
bool PackGuide::join(mz_match &match)
{
    const MazeSource source = MazeSource::file(mz_match_status_of(&match).path);
    QString problem; // without its pack, a level still plays
    if (source.level() == 0 || !chooserPage()->open(source, problem) ||
        !mz_match_join_mazepack(&match, chooserPage()->pack().pack.get(), size_t(source.level() - 1)))
        return false;
    chooserPage()->select(int(mz_match_status_of(&match).pack_level));
    return true;
}

void PackGuide::playNext(const mz_match_status &status)
{
    if (!open(MazeSource::file(status.path)))
        return;
    const mz_mazepack *pack = chooserPage()->pack().pack.get();
    const size_t next = mz_mazepack_next_playable(pack, status.pack_level);
    if (next < mz_mazepack_count(pack))
        playLevel(int(next) + 1, chooserPage()->problems(int(status.pack_level) + 1, int(next)));
    else
        m_pages->go(trailToChooser());
}

void PackGuide::showEditor()
{
    if (qobject_cast<LevelsPage *>(m_pages->current()))
        m_pages->open(editorPage());
    else if (m_pages->current() != editorPage())
        m_pages->go({m_window.home, editorPage()});
}

void PackGuide::makePack()
{
    if (editorPage()->document().startEmpty())
        showEditor();
}

bool PackGuide::openInEditor(const MazeSource &source)
{
    if (source.level() == 0 && PackFiles::isPack(source)) {
        if (editorPage()->document().open(source))
            showEditor();
        return true;
    }
    auto *editor = qobject_cast<PackEditorPage *>(m_pages->current());
    if (editor)
        editor->add({source});
    return editor != nullptr;
}

void PackGuide::offerRecovery()
{
    if (PackDocument::hasRecovery() && editorPage()->document().offerRecovery())
        showEditor();
}

void PackGuide::waitForRecoveryCopy()
{
    if (auto *page = m_pages->findChild<PackEditorPage *>())
        page->document().waitForRecoveryCopy();
}
