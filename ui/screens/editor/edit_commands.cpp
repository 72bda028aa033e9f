#include "screens/editor/edit_commands.h"

#include "screens/editor/editor_dialogs.h"
#include "screens/print/printing.h"
#include "storage/clipboard.h"
#include "text/messages.h"
#include "widgets/board/edit_board.h"
#include "widgets/job.h"
#include "widgets/opening.h"

namespace
{
mz_edit editOf(mz_edit_kind kind)
{
    mz_edit edit{};
    edit.kind = kind;
    return edit;
}

struct ComputedEdit {
    maze_error error{};
    Maze maze;
    uint32_t wallsOpened = 0;
};

ComputedEdit computeEdit(const mz_editor *editor, mz_edit edit, const Recipe &recipe,
                         const maze_monitor *monitor)
{
    ComputedEdit computed;
    const maze_recipe choices = recipe.forCore();
    edit.recipe = &choices;
    mz_edit_result result{};
    computed.error.status =
        editor ? mz_compute_edit(editor, &edit, monitor, &result, &computed.error) : MAZE_NO_MEMORY;
    computed.maze.reset(result.maze);
    computed.wallsOpened = result.walls_opened;
    return computed;
}

QString progressLabel(const maze_map &canvas, maze_recipe recipe)
{
    recipe.grid = maze_grid_name(&canvas);
    recipe.width = maze_size(&canvas).x;
    recipe.height = maze_size(&canvas).y;
    return Messages::progressLabel(recipe);
}
} // namespace

EditCommands::EditCommands(Document &document, EditBoard &board, QWidget *parent)
    : QObject(parent), m_document(document), m_board(board), m_parent(parent)
{
}

template <typename Command, typename... Arguments>
bool EditCommands::apply(Command command, Arguments... arguments)
{
    maze_error error{};
    const maze_status status = command(m_document.editor(), arguments..., &error);
    emit edited(error);
    return status == MAZE_OK;
}

// A cancelled edit may have a gigabyte to free, so it works on a snapshot and is not waited for.
std::optional<EditCommands::Outcome> EditCommands::applySlow(const QString &label, const mz_edit &edit,
                                                             const Recipe &recipe)
{
    apply(mz_editor_release);
    const std::shared_ptr<mz_editor> snapshot(mz_editor_snapshot(m_document.editor()), mz_editor_free);
    auto computed = computeInJob(m_parent, label, [snapshot, edit, recipe](const maze_monitor *monitor) {
        return computeEdit(snapshot.get(), edit, recipe, monitor);
    });
    if (!computed)
        return {};
    if (computed->error.status != MAZE_OK) {
        emit edited(computed->error);
        return {};
    }
    const Outcome outcome{computed->maze != nullptr, computed->wallsOpened};
    if (outcome.changed && !apply(mz_editor_replace, computed->maze.release()))
        return {};
    return outcome;
}

void EditCommands::newMaze()
{
    if (Maze maze = EditorDialogs::askForNew(m_parent, m_document.maze()))
        m_document.startFrom(std::move(maze));
}

void EditCommands::newPuzzle()
{
    if (Maze maze = EditorDialogs::askForPuzzle(m_parent))
        m_document.startFrom(std::move(maze));
}

void EditCommands::undo()
{
    apply(mz_editor_undo);
}

void EditCommands::redo()
{
    apply(mz_editor_redo);
}

void EditCommands::cut()
{
    if (copy())
        clear();
}

bool EditCommands::copy()
{
    maze_map *copied = nullptr;
    if (!apply(mz_editor_copy, &copied))
        return false;
    Printing::copyMaze(m_parent, *Maze(copied));
    return true;
}

void EditCommands::paste()
{
    const LoadedMaze pasted = Opening::read(&m_board, Clipboard::source());
    if (!pasted.problem.isEmpty())
        emit news(pasted.problem);
    if (pasted.maze && apply(mz_editor_paste, pasted.maze.get(), toCore(m_board.cursorPoint()))) {
        emit selected();
        emit assumed(pasted.assumed);
    }
}

void EditCommands::clear()
{
    apply(mz_editor_clear);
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

void EditCommands::transform(mz_transform transform)
{
    mz_edit edit = editOf(MZ_TRANSFORM);
    edit.transform = transform;
    if (mz_editor_selection(m_document.editor(), nullptr))
        apply(mz_editor_transform, transform);
    else
        remake(edit);
}

void EditCommands::grow(int rooms)
{
    mz_edit edit = editOf(MZ_GROW);
    edit.rooms = rooms;
    remake(edit);
}

void EditCommands::resize()
{
    const auto size = EditorDialogs::askForSize(m_parent, m_document.maze());
    if (!size)
        return;
    mz_edit edit = editOf(MZ_RESIZE);
    edit.size = {size->width(), size->height()};
    remake(edit);
}

void EditCommands::reshape()
{
    if (const auto recipe = EditorDialogs::askForShape(m_parent))
        remake(editOf(MZ_RESHAPE), *recipe);
}

void EditCommands::fill(QPointF point, bool erase)
{
    mz_edit edit = editOf(MZ_FILL_AREA);
    edit.point = toCore(point);
    edit.erase = erase;
    applySlow(tr("Filling…"), edit);
}

void EditCommands::convert()
{
    remake(editOf(MZ_CONVERT));
}

void EditCommands::editDetails()
{
    if (const auto details = EditorDialogs::askForDetails(m_parent, m_document.maze()))
        apply(mz_editor_set_details, &*details);
}

void EditCommands::fillRandomly()
{
    const bool selection = mz_editor_selection(m_document.editor(), nullptr);
    const auto recipe =
        EditorDialogs::askForRecipe(m_parent, m_document.maze(), tr("Random"),
                                    selection ? tr("Fills the selection with a random maze.")
                                              : tr("Fills the whole canvas with a random maze."));
    if (!recipe)
        return;
    applySlow(progressLabel(m_document.maze(), recipe->forCore()), editOf(MZ_FILL_RANDOMLY), *recipe);
}

void EditCommands::finish()
{
    const auto recipe = EditorDialogs::askForRecipe(
        m_parent, m_document.maze(), tr("Finish my maze"),
        tr("Keeps every passage that you have carved, and grows a maze through the walled-up parts. On an open canvas, first wall it up with Fill, and carve a route with Floor."));
    if (!recipe)
        return;
    const auto outcome =
        applySlow(progressLabel(m_document.maze(), recipe->forCore()), editOf(MZ_FINISH), *recipe);
    if (outcome && !outcome->changed)
        emit news(
            tr("No room to grow. Fill the canvas with walls, carve a route with Floor, and try again."));
}

void EditCommands::makeSolvable()
{
    if (const auto outcome = applySlow(tr("Looking for the way…"), editOf(MZ_MAKE_SOLVABLE)))
        emit news(tr("Walls opened: %1.").arg(outcome->wallsOpened));
}
