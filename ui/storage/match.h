#pragma once

#include "handles/handles.h"

extern "C" {
#include "play/auto_walk.h"
#include "play/key_repeat.h"
}

#include <QStringList>

// A maze in play: where it came from, and the game on it.
struct Match {
    enum class Origin { Level, File, Quick, Editor, Daily };

    Origin origin = Origin::File;
    QString path, name, note;
    QStringList assumed; // in reading its file
    Maze maze;
    quint64 hash = 0;
    Route shortest;
    Handle<mz_game, mz_game_free> game, ghost; // the ghost is the best run so far, and may be null
    int askedSeconds = MZ_UNTIMED;
    QByteArray recordKey; // empty if it leaves no record

    qint64 bestMs = -1;
    int streak = 0; // of daily mazes

    // Whether its record, helped mark and ghost are this very maze's. A Quick Maze's record is its options'.
    bool isRemembered() const { return origin != Origin::Quick && origin != Origin::Editor; }
    // Whether it may be a maze with no way out.
    bool mayBeClaimed() const;

    // Finds the shortest route and sets the game up, which may be slow. Returns the problem, if any.
    [[nodiscard]] QString prepare(const maze_monitor *monitor);
};
