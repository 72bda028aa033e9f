#pragma once

#include "export/series.h"
#include "frontend/worksheets.h"

#include <functional>

struct LoadedMaze;

// An mz_worksheet_entry that owns all that it has.
struct WorksheetEntry {
    std::shared_ptr<const maze_map> maze; // null if there is a problem
    QString problem;

    QString caption, pupil;
    QString instructions; // the rules of the maze's mechanics are added to these
    bool mayTurn = false;
    bool showsFirstName = false; // the pupil's whole name did not fit

    // For the result of a core function that makes a maze.
    static WorksheetEntry of(Maze maze, const maze_error &error);
    // A maze that has been read, under its title.
    static WorksheetEntry of(LoadedMaze loaded);
    // A random maze's difficulty, and its kind of puzzle.
    static QString captionOf(const maze_recipe &recipe);
};

// Where some of a worksheet's mazes come from. Each is made when it is first needed, and then kept. Copies
// share what is kept.
class EntrySource
{
public:
    // It is called on any thread, and for several entries at once, so it must own all that it uses.
    using Maker =
        std::function<WorksheetEntry(int index, const mz_worksheet_room &room, const maze_monitor *monitor)>;

    // An entry that `fitsRoom` is made again for other room.
    EntrySource(int count, Maker make, bool fitsRoom = true);
    explicit EntrySource(const WorksheetEntry &entry);

    static EntrySource ofSeries(const Series &series);
    static EntrySource ofId(const QString &id);

    int count() const { return m_count; }
    WorksheetEntry at(int index, const mz_worksheet_room &room, const maze_monitor *monitor) const;

private:
    struct Kept;

    int m_count;
    Maker m_make;
    bool m_fitsRoom;
    std::shared_ptr<Kept> m_kept;
};
