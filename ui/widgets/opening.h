#pragma once

#include "storage/maze_files.h"

class QWidget;

// Reads a maze for somebody who is waiting, and lets them choose where a file can be read in several ways.
class Opening
{
    Q_DECLARE_TR_FUNCTIONS(Opening)

public:
    // Has neither a maze nor a problem if they cancelled. With `editWanted`, a picture's preview offers both
    // Play and Edit.
    static LoadedMaze read(QWidget *parent, const MazeSource &source, bool *editWanted = nullptr);
    // The same, but it shows the problem.
    static LoadedMaze readOrExplain(QWidget *parent, const MazeSource &source, bool *editWanted = nullptr);
};
