#pragma once

#include "storage/maze_files.h"
#include "storage/recovery_slot.h"

// The file that a maze came from or was saved to, as it was at that moment.
struct SeenFile {
    QString path; // empty if there is none
    QString stamp;

    static SeenFile at(const QString &path);
    // A file that has gone has not changed: writing it again loses nothing.
    bool hasChanged() const;
};

// The editor's unsaved work, as a recovery slot holds it. See docs/stored-data.md.
struct Draft {
    static constexpr RecoverySlot::Kind kind{"maze", 1};

    LoadedMaze loaded;
    SeenFile original;

    static RecoverySlot::Writer writer(Maze snapshot, const SeenFile &original);
    static Draft read(const QString &path);
};
