#include "screens/levels/preview.h"

#include "frontend/records.h"
#include "storage/maze_files.h"

#include <QFileInfo>

Preview Preview::of(const QString &path)
{
    constexpr qint64 largestFile = 32 << 20;
    if (QFileInfo(path).size() > largestFile)
        return {State::TooLarge, {}, {}, {}};
    LoadedMaze loaded = MazeFiles::load(path);
    if (!loaded.maze)
        return {State::Unreadable, {}, {}, loaded.problem};
    const State state =
        mz_require_ends(loaded.maze.get(), nullptr) == MAZE_OK ? State::Ready : State::Unfinished;
    char key[MZ_RECORD_KEY_SIZE];
    mz_maze_key(loaded.maze.get(), key);
    return {state, std::move(loaded.maze), key, {}};
}
