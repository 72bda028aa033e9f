#pragma once

#include "bridge/maze_files.h"

// Mazes on the system's clipboard.
class Clipboard
{
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    static void put(const maze_map &maze);
    static LoadedMaze take();
};
