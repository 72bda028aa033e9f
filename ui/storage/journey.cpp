#include "storage/journey.h"

#include "storage/levels.h"
#include "storage/maze_files.h"
#include "storage/progress.h"

namespace
{
// A record's key goes by the maze's content, so every level is read once.
QByteArrayList readLevelKeys()
{
    QByteArrayList keys;
    for (size_t level = 0; const char *path = mz_level_path(Levels::packs(), level); level++) {
        char key[MZ_RECORD_KEY_SIZE] = "";
        if (const Maze maze = std::move(MazeFiles::load(path).maze))
            mz_maze_key(maze.get(), key);
        keys << key;
    }
    return keys;
}
} // namespace

Journey::Journey(Progress &progress)
{
    static const QByteArrayList keys = readLevelKeys();
    for (const QByteArray &key : keys)
        m_stars.push_back(progress.record(key.constData()).stars);
}

mz_journey Journey::forCore() const
{
    return {Levels::packs(), m_stars.data()};
}

bool Journey::isFinished(const mz_pack *pack) const
{
    const mz_tally counted = tally(pack);
    return counted.finished == counted.levels;
}
