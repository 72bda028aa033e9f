#pragma once

#include "bridge/handles.h"

extern "C" {
#include "game/lead.h"
#include "game/pilot.h"
}

#include <QString>

// A maze in play: where it came from, and the game on it.
struct Match {
    enum class Origin { Level, File, Quick, Editor };

    Origin origin = Origin::File;
    QString path, name, note;
    QStringList assumed; // in reading its file
    Maze maze;
    Handle<mz_game, mz_game_free> game;
    int askedSeconds = MZ_UNTIMED;
    QByteArray recordKey; // empty if it leaves no record

    // Finds the shortest route and sets the game up, which may be slow. Returns the problem, if any.
    [[nodiscard]] QString prepare(const maze_monitor *monitor);
};
