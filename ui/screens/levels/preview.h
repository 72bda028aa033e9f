#pragma once

#include "frontend/journey.h"
#include "handles/handles.h"

#include <QByteArrayList>
#include <QString>

struct LoadedMaze;
class Progress;

// What a card shows of a maze file or a pack. Safe to make on any thread.
struct Preview {
    enum class State { Waiting, Ready, Unfinished, TooLarge, Unreadable };

    State state = State::Waiting;
    std::shared_ptr<const maze_map> maze; // of a pack, the first level that can be played
    QByteArray recordKey;
    QString problem;
    QString title, author;
    bool isPack = false;
    QByteArrayList levelKeys; // a pack's record keys; empty ones for levels that cannot be played

    static Preview of(const QString &path);
    static Preview ofMaze(LoadedMaze loaded);
    // Fills `levels`, if it is given.
    static Preview ofPack(const LoadedMaze &whole, QList<Preview> *levels = nullptr);
};

// How far the player has come through a pack.
struct PackProgress {
    mz_tally tally{};    // of the levels that can be played
    int levelToPlay = 0; // from 1; 0 if there is none

    static PackProgress of(const Preview &pack, Progress &progress);
};
