// Which page takes a maze or a pack that is brought to the main window.
#include "screens/window/main_window.h"

#include "screens/editor/editor_page.h"
#include "screens/packs/pack_editor_page.h"
#include "screens/window/pack_guide.h"
#include "widgets/opening.h"

void MainWindow::open(const MazeSource &source)
{
    if (openForMicromouse(source))
        return;
    if (currentPage() != m_editor && !qobject_cast<PackEditorPage *>(currentPage()))
        playFrom(source);
    else if (!m_packs->openInEditor(source))
        m_editor->document().open(source);
}

void MainWindow::editFile(const QString &path)
{
    const MazeSource source = MazeSource::file(path);
    if (!m_packs->openInEditor(source) && editorPage()->document().open(source))
        showEditor();
}

void MainWindow::playFile(const QString &path)
{
    playFrom(MazeSource::file(path));
}

void MainWindow::playFrom(const MazeSource &source)
{
    if (PackFiles::isPack(source))
        return m_packs->play(source);
    bool editWanted = false;
    LoadedMaze loaded = Opening::readOrExplain(this, source, &editWanted);
    if (loaded.maze && !editWanted && mz_require_ends(loaded.maze.get(), nullptr) == MAZE_OK)
        play(MatchOpener::fromFile(this, std::move(loaded.maze), loaded.path, loaded.name), loaded.assumed);
    else if (loaded.maze && editorPage()->document().open(std::move(loaded)))
        showEditor();
}
