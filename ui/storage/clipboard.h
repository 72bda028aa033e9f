#pragma once

#include "storage/maze_files.h"

class QImage;

// Mazes on the system's clipboard.
class Clipboard
{
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    // As .maze text, and as the picture unless that is null.
    static void put(const maze_map &maze, const QImage &picture);
    static MazeSource source();
};
