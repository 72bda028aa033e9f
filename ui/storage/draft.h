#pragma once

#include "storage/maze_files.h"
#include "storage/recovery_slot.h"

class QFileInfo;

// The file that a maze came from or was saved to, as it was at that moment.
struct SeenFile {
    QString path;  // empty if there is none
    QString stamp; // its time and size

    static SeenFile at(const QString &path);
    static SeenFile of(const QFileInfo &file);
    // A file that has gone has not changed: writing it again loses nothing.
    bool hasChanged() const;
};

// The editor's unsaved work, as a recovery slot holds it. See docs/stored-data.md.
struct Draft {
    static constexpr RecoverySlot::Kind kind{"maze", 1};

    LoadedMaze loaded;
    SeenFile original;

    static RecoverySlot::Writer writer(Maze snapshot, const SeenFile &original);
    // The same for a pack, given as its text. read() reads either.
    static RecoverySlot::Writer writer(const QByteArray &text, const SeenFile &original);
    static Draft read(const QString &path);

    // The drawing that was discarded last is a draft too.
    static QString discardedPath();
    static bool hasDiscarded();
    // Returns the problem, or nothing.
    [[nodiscard]] static QString writeDiscarded(const maze_map &maze, const SeenFile &original,
                                                const maze_monitor *monitor);
};
