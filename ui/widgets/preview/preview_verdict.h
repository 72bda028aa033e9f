#pragma once

#include "storage/maze_files.h"

// What a picture's preview says of the maze that it shows, and what to do next.
class PreviewVerdict
{
    Q_DECLARE_TR_FUNCTIONS(PreviewVerdict)

public:
    static QString of(const LoadedMaze &shown, bool traced);

private:
    static QString ofWalls(const LoadedMaze &shown, bool traced);
    static QString ofEnds(const maze_map &maze);
};
