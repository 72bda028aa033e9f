#include "screens/levels/preview.h"

#include "storage/levels.h"
#include "storage/pack_files.h"
#include "storage/progress.h"
#include "text/messages.h"

#include <QFileInfo>

Preview Preview::of(const QString &path)
{
    constexpr qint64 largestFile = 32 << 20;
    if (QFileInfo(path).size() > largestFile) {
        Preview preview;
        preview.state = State::TooLarge;
        return preview;
    }
    LoadedMaze loaded = MazeFiles::load(path);
    return loaded.pack ? ofPack(loaded) : ofMaze(std::move(loaded));
}

Preview Preview::ofMaze(LoadedMaze loaded)
{
    Preview preview;
    preview.state = State::Unreadable;
    preview.problem = loaded.problem;
    preview.title = PackFiles::titleOf(loaded);
    if (!loaded.maze)
        return preview;
    if (!Levels::isBundled(loaded.path))
        preview.author = PackFiles::authorOf(loaded);
    maze_error error{};
    preview.state = mz_require_ends(loaded.maze.get(), &error) == MAZE_OK ? State::Ready : State::Unfinished;
    if (preview.state == State::Unfinished)
        preview.problem = Messages::describe(error, loaded.name);
    char key[MZ_RECORD_KEY_SIZE];
    mz_maze_key(loaded.maze.get(), key);
    preview.recordKey = key;
    preview.maze = std::move(loaded.maze);
    return preview;
}

Preview Preview::ofPack(const LoadedMaze &whole, QList<Preview> *levels)
{
    Preview preview;
    preview.state = State::Ready;
    preview.isPack = true;
    preview.title = PackFiles::titleOf(*whole.pack, whole.name);
    preview.author = QString::fromUtf8(mz_mazepack_author(whole.pack.get())).simplified();
    for (int number = 1; number <= int(mz_mazepack_count(whole.pack.get())); number++) {
        const Preview level = ofMaze(PackFiles::levelOf(whole, number));
        preview.levelKeys << (level.state == State::Ready ? level.recordKey : QByteArray());
        if (!preview.maze && level.state == State::Ready)
            preview.maze = level.maze;
        if (levels)
            *levels << level;
    }
    return preview;
}

PackProgress PackProgress::of(const Preview &pack, Progress &progress)
{
    QList<int> numbers, stars;
    for (int i = 0; i < pack.levelKeys.size(); i++)
        if (!pack.levelKeys[i].isEmpty()) {
            numbers << i + 1;
            stars << progress.record(pack.levelKeys[i].constData()).stars;
        }
    mz_pack playable{};
    playable.level_count = size_t(stars.size());
    const mz_journey journey{nullptr, stars.constData()};
    return {mz_journey_tally(journey, &playable),
            numbers.value(qsizetype(mz_level_to_play(journey, &playable)))};
}
