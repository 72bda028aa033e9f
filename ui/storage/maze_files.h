#pragma once

#include "frontend/mazepack.h"
#include "frontend/pictures.h"
#include "handles/handles.h"
#include "storage/maze_report.h"
#include "storage/maze_source.h"

#include <optional>

class QIODevice;

// What the user says about a file. Whatever is empty is left to the content.
struct ReadOptions {
    QString format, wall;
    std::optional<maze_xy> from, to;

    // Of a picture.
    bool trace = false;
    std::optional<mz_corners> corners = {};
    maze_xy cells = {};
    bool keepPicture = false;
};

struct LoadedMaze {
    Maze maze;          // null on failure; it may lack ends
    QString name, path; // its source's
    QString format;
    QStringList assumed; // sentences
    unsigned doubts = 0; // of MZ_DOUBTS

    std::shared_ptr<const mz_mazepack> pack; // if the file is one; there is a maze only if a level was picked
    int level = 0;                           // that level, from 1

    // Of a picture, even if no maze was found in it.
    QImage picture; // if it was to be kept
    mz_picture_findings findings{};
    bool mayBeTraced = false; // it has no grid, or fits one badly
    bool mayHideAWay = false; // its walls or ends are guesses, so "no way out" is one too

    QString problem;           // names the file, the line and the cause
    QStringList possibleWalls; // if that is the problem
    QStringList mendingWalls;  // naming one of these gets past a tile that is not known
    bool mayBeAnotherFormat = false;
};

// Mazes on disk and in Qt resources. Safe on any thread.
class MazeFiles
{
    Q_DECLARE_TR_FUNCTIONS(MazeFiles)

public:
    static LoadedMaze load(const MazeSource &source, const ReadOptions &options,
                           const maze_monitor *monitor = nullptr);
    static LoadedMaze load(const QString &path);
    // Whether saving the maze as it is over its file would change nothing that matters.
    static bool isRewritable(const LoadedMaze &loaded, const maze_monitor *monitor);
    // Atomic. Returns the problem, or nothing on success.
    [[nodiscard]] static QString save(const maze_map &maze, const QString &path, const QString &format,
                                      const maze_monitor *monitor = nullptr,
                                      const MazeReport::Origin &origin = {});
    // maze_write(), for JSON too. Only that tells the origin, which if empty is the file itself.
    static maze_status write(const maze_map &maze, const QString &format, maze_sink sink,
                             const maze_monitor *monitor, const MazeReport::Origin &origin,
                             maze_error &error);
    static QStringList readableFormats();
    // For an Open dialog.
    static QString openFilter();

    // The formats that can be both written and read back, .maze first.
    static QStringList saveFormats();
    // The one of those that a path's suffix names, or nothing.
    static QString saveFormatOf(const QString &path);
    static QString suffixOf(const QString &format);
    static QString filterFor(const QString &format);
    // As *.maze, for all that the editor can save.
    static QStringList savedPatterns();

    // A title, made fit to name a file on every system.
    static QString fileNameFor(const QString &title);

    static maze_sink sinkFor(QIODevice &device);

private:
    static QString kindOf(const QString &format);
};
