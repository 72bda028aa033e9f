#include "export/entry_source.h"

#include "storage/pack_files.h"
#include "text/messages.h"
#include "text/names.h"

#include <QHash>
#include <QMutex>

QString WorksheetEntry::captionOf(const maze_recipe &recipe)
{
    const QString difficulty =
        recipe.difficulty == MAZE_ANY_DIFFICULTY ? QString() : Names::difficulty(recipe.difficulty);
    return recipe.puzzle
               ? QCoreApplication::translate("Recipe", "%1, %2").arg(Names::puzzle(recipe.puzzle), difficulty)
               : difficulty;
}

WorksheetEntry WorksheetEntry::of(Maze maze, const maze_error &error)
{
    WorksheetEntry entry;
    entry.maze = std::move(maze);
    if (!entry.maze)
        entry.problem = Messages::describe(error);
    return entry;
}

WorksheetEntry WorksheetEntry::of(LoadedMaze loaded)
{
    WorksheetEntry entry;
    entry.caption = PackFiles::titleOf(loaded);
    maze_error error{};
    if (!loaded.maze)
        entry.problem = loaded.problem;
    else if (mz_require_ends(loaded.maze.get(), &error) != MAZE_OK)
        entry.problem = Messages::describe(error, loaded.name);
    else
        entry.maze = std::move(loaded.maze);
    return entry;
}

struct EntrySource::Kept {
    using Room = std::array<double, 5>;

    QMutex mutex;
    QHash<int, std::pair<Room, WorksheetEntry>> entries;
};

EntrySource::EntrySource(int count, Maker make, bool fitsRoom)
    : m_count(count), m_make(std::move(make)), m_fitsRoom(fitsRoom), m_kept(std::make_shared<Kept>())
{
}

EntrySource::EntrySource(const WorksheetEntry &entry)
    : EntrySource(
          1, [entry](int, const mz_worksheet_room &, const maze_monitor *) { return entry; }, false)
{
}

WorksheetEntry EntrySource::at(int index, const mz_worksheet_room &room, const maze_monitor *monitor) const
{
    const Kept::Room key =
        m_fitsRoom ? Kept::Room{room.upright.x, room.upright.y, room.turned.x, room.turned.y, room.line_width}
                   : Kept::Room{};
    QMutexLocker lock(&m_kept->mutex);
    if (const auto [keptFor, entry] = m_kept->entries.value(index); entry.maze && keptFor == key)
        return entry;
    lock.unlock();
    WorksheetEntry entry = m_make(index, room, monitor);
    lock.relock();
    if (entry.maze)
        m_kept->entries.insert(index, {key, entry});
    return entry;
}

EntrySource EntrySource::ofSeries(const Series &series)
{
    const auto make = [series](int index, const mz_worksheet_room &, const maze_monitor *monitor) {
        const mz_series choices = series.forCore();
        Maze maze;
        maze_error error{};
        mz_series_maze(&choices, index, monitor, into(maze), &error);
        WorksheetEntry entry = WorksheetEntry::of(std::move(maze), error);
        entry.caption = WorksheetEntry::captionOf(mz_series_recipe(&choices, index));
        entry.mayTurn = choices.recipe.mask && !series.recipe.word.isEmpty();
        return entry;
    };
    return {series.count, make, false};
}

EntrySource EntrySource::ofId(const QString &id)
{
    const auto make = [id](int, const mz_worksheet_room &, const maze_monitor *monitor) {
        maze_recipe recipe = maze_default_recipe();
        Maze maze;
        maze_error error{};
        if (maze_recipe_from_id(Recipe::typedId(id).constData(), &recipe, &error) == MAZE_OK)
            maze_generate(&recipe, monitor, into(maze), &error);
        WorksheetEntry entry = WorksheetEntry::of(std::move(maze), error);
        entry.caption = WorksheetEntry::captionOf(recipe);
        return entry;
    };
    return {1, make, false};
}
