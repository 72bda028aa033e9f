#pragma once

#include "storage/maze_files.h"

#include <vector>

using Mazepack = Handle<mz_mazepack, mz_mazepack_free>;

// Packs on disk, and files as lists of mazes. Safe on any thread.
class PackFiles
{
    Q_DECLARE_TR_FUNCTIONS(PackFiles)

public:
    // Quick: it reads only the head of a file.
    static bool isPack(const MazeSource &source);
    // Every maze of a file, in order: a pack's levels, or the one that the source picks, or a plain file's
    // maze. It is never empty. Whatever could not be read is there with no maze, and its problem.
    static std::vector<LoadedMaze> loadAll(const MazeSource &source, const ReadOptions &options = {});
    // Its title; or else its name in its pack, or its file's name. That of a bundled level is translated.
    static QString titleOf(const LoadedMaze &loaded);
    // The maze's own, or else its pack's.
    static QString authorOf(const LoadedMaze &loaded);
    // A pack's title, or else its file's name.
    static QString titleOf(const mz_mazepack &pack, const QString &name);

    // These return the problem, or nothing. A level of another pack is added even if it is broken.
    [[nodiscard]] static QString add(mz_mazepack &pack, const LoadedMaze &loaded);
    [[nodiscard]] static QString write(const mz_mazepack &pack, QIODevice &output);
    [[nodiscard]] static QString save(const mz_mazepack &pack, const QString &path);

    // For MazeFiles::load(). Nothing if the bytes are not a pack, and no later level than the first is
    // wanted.
    static std::optional<LoadedMaze> read(const MazeSource &source, const QByteArray &bytes,
                                          const ReadOptions &options);
    // One level, from 1, of the pack that `whole` holds.
    static LoadedMaze levelOf(const LoadedMaze &whole, int level, const ReadOptions &options = {});
};
