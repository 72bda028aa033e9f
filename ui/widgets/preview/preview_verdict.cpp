#include "widgets/preview/preview_verdict.h"

QString PreviewVerdict::of(const LoadedMaze &shown, bool traced)
{
    if (shown.maze)
        return ofWalls(shown, traced) + u' ' + ofEnds(*shown.maze);
    return traced
               ? tr("No maze was found. Drag the corners round it.")
               : tr("No grid was found. Drag the corners onto the maze's own and give its columns and rows, or trace it.");
}

QString PreviewVerdict::ofWalls(const LoadedMaze &shown, bool traced)
{
    if (!(shown.doubts & MZ_DOUBTFUL_FIT))
        return tr("The green walls are what was found.");
    return traced
               ? tr("Parts of the drawing are unclear, so some walls may be wrong.")
               : tr("The grid fits badly, so some walls may be wrong. Check the corners, columns and rows, or trace it.");
}

QString PreviewVerdict::ofEnds(const maze_map &maze)
{
    if (const maze_status lack = mz_require_ends(&maze, nullptr); lack != MAZE_OK)
        return lack == MAZE_NO_START ? tr("Click where the mouse starts.") : tr("Click where the cheese is.");
    Route route;
    maze_solve(&maze, nullptr, nullptr, into(route), nullptr);
    return route && mz_route_length(route.get()) >= 0
               ? tr("The mouse can reach the cheese.")
               : tr("The mouse cannot reach the cheese. Move them, or mend the walls in the editor.");
}
