#include "screens/editor/edit_commands.h"

#include "screens/editor/editor_dialogs.h"
#include "screens/print/printing.h"
#include "storage/clipboard.h"
#include "widgets/board/edit_board.h"
#include "widgets/job.h"
#include "widgets/opening.h"

extern "C" {
#include "edit/random_fill.h"
#include "edit/reshape.h"
#include "model/blocks.h"
}

EditCommands::EditCommands(Document &document, EditBoard &board, QWidget *parent)
    : QObject(parent), m_document(document), m_board(board), m_parent(parent)
{
}

template <typename Command, typename... Arguments>
bool EditCommands::run(Command command, Arguments... arguments)
{
    maze_error error{};
    const maze_status status = command(m_document.editor(), arguments..., &error);
    emit edited(error);
    return status == MAZE_OK;
}

bool EditCommands::runOnCopy(const QString &label, const SlowEdit &edit)
{
    run(mz_editor_release);
    Maze copy(mz_maze_copy(&m_document.maze()));
    maze_error error{};
    maze_status status = mz_fail(&error, copy ? MAZE_OK : MAZE_NO_MEMORY);
    if (copy && !runJob(m_parent, label,
                        [&](const maze_monitor *monitor) { status = edit(copy.get(), monitor, &error); }))
        return false;
    if (status == MAZE_OK)
        return run(mz_editor_replace, copy.release());
    emit edited(error);
    return false;
}

void EditCommands::remake(const std::function<maze_status(const maze_map *, maze_map **, maze_error *)> &make)
{
    runOnCopy(tr("Changing the maze…"), [&](maze_map *maze, const maze_monitor *, maze_error *error) {
        Maze made;
        const maze_status status = make(maze, into(made), error);
        if (made)
            mz_maze_swap(maze, made.get());
        return status;
    });
}

void EditCommands::newMaze()
{
    if (Maze maze = EditorDialogs::askForNew(m_parent, m_document.maze()))
        m_document.startFrom(std::move(maze));
}

void EditCommands::undo()
{
    run(mz_editor_undo);
}

void EditCommands::redo()
{
    run(mz_editor_redo);
}

void EditCommands::cut()
{
    if (copy())
        clear();
}

bool EditCommands::copy()
{
    maze_map *copied = nullptr;
    if (!run(mz_editor_copy, &copied))
        return false;
    Printing::copyMaze(m_parent, *Maze(copied));
    return true;
}

void EditCommands::paste()
{
    const LoadedMaze pasted = Opening::read(&m_board, Clipboard::source());
    if (!pasted.problem.isEmpty())
        emit news(pasted.problem);
    if (pasted.maze && run(mz_editor_paste, pasted.maze.get(), toCore(m_board.cursorPoint()))) {
        emit selected();
        emit assumed(pasted.assumed);
    }
}

void EditCommands::clear()
{
    run(mz_editor_clear);
}

void EditCommands::selectAll()
{
    mz_editor_select_all(m_document.editor());
    emit edited({});
    emit selected();
}

void EditCommands::deselect()
{
    mz_editor_deselect(m_document.editor());
    emit edited({});
}

void EditCommands::turn(mz_transform turn)
{
    if (m_board.isHuge() && !mz_editor_selection(m_document.editor(), nullptr))
        remake(
            [turn](auto *maze, auto **made, auto *error) { return mz_transformed(maze, turn, made, error); });
    else
        run(mz_editor_transform, turn);
}

void EditCommands::resizeTo(int width, int height)
{
    if (m_board.isHuge())
        remake([=](auto *maze, auto **made, auto *error) {
            return mz_resized(maze, width, height, made, error);
        });
    else
        run(mz_editor_resize, width, height);
}

void EditCommands::grow(int rooms)
{
    const maze_map &maze = m_document.maze();
    const int step = maze.blocks ? 2 * rooms : rooms;
    if (rooms > 0 || std::min(maze.grid.width, maze.grid.height) + step >= (maze.blocks ? 4 : 2))
        resizeTo(maze.grid.width + step, maze.grid.height + step);
}

void EditCommands::resize()
{
    if (const auto size = EditorDialogs::askForSize(m_parent, m_document.maze()))
        resizeTo(size->width(), size->height());
}

void EditCommands::reshape()
{
    const auto recipe = EditorDialogs::askForShape(m_parent);
    if (!recipe)
        return;
    const maze_recipe choices = recipe->forCore();
    remake([&](auto *maze, auto **made, auto *error) { return mz_reshaped(maze, &choices, made, error); });
}

void EditCommands::fill(QPointF point, bool erase)
{
    runOnCopy(tr("Filling…"), [&](maze_map *maze, const maze_monitor *monitor, maze_error *error) {
        return mz_fill_area(maze, toCore(point), erase, monitor, error);
    });
}

void EditCommands::convert()
{
    if (m_board.isHuge())
        remake(m_document.maze().blocks ? mz_to_thin : mz_to_blocks);
    else
        run(mz_editor_convert);
}

void EditCommands::editDetails()
{
    if (const auto details = EditorDialogs::askForDetails(m_parent, m_document.maze()))
        run(mz_editor_set_details, &*details);
}

void EditCommands::fillRandomly()
{
    mz_box area{};
    const bool selection = mz_editor_selection(m_document.editor(), &area);
    const auto recipe =
        EditorDialogs::askForRecipe(m_parent, m_document.maze(), tr("Random"),
                                    selection ? tr("Fills the selection with a random maze.")
                                              : tr("Fills the whole canvas with a random maze."));
    if (!recipe)
        return;
    const maze_recipe choices = recipe->forCore();
    runOnCopy(tr("Growing a maze…"), [&](maze_map *maze, const maze_monitor *monitor, maze_error *error) {
        return mz_fill_randomly(maze, selection ? &area : nullptr, &choices, monitor, error);
    });
}

void EditCommands::finish()
{
    const auto recipe = EditorDialogs::askForRecipe(
        m_parent, m_document.maze(), tr("Finish my maze"),
        tr("Keeps every passage that you have carved, and grows a maze through the walled-up parts."));
    if (!recipe)
        return;
    const maze_recipe choices = recipe->forCore();
    const quint64 before = mz_maze_hash(&m_document.maze());
    const bool finished =
        runOnCopy(tr("Growing a maze…"), [&](maze_map *maze, const maze_monitor *monitor, maze_error *error) {
            return mz_finish_maze(maze, &choices, monitor, error);
        });
    if (finished && mz_maze_hash(&m_document.maze()) == before)
        emit news(
            tr("No room to grow. Fill the canvas with walls, carve a route with Floor, and try again."));
}

void EditCommands::makeSolvable()
{
    uint32_t opened = 0;
    if (runOnCopy(tr("Looking for the way…"),
                  [&](maze_map *maze, const maze_monitor *monitor, maze_error *error) {
                      return mz_make_solvable(maze, monitor, &opened, error);
                  }))
        emit news(tr("Walls opened: %1.").arg(opened));
}
