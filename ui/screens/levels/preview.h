#pragma once

#include "handles/handles.h"

#include <QString>

// What a card shows of a maze file. Safe to make on any thread.
struct Preview {
    enum class State { Waiting, Ready, Unfinished, TooLarge, Unreadable };

    State state = State::Waiting;
    std::shared_ptr<const maze_map> maze;
    QByteArray recordKey;
    QString problem;

    static Preview of(const QString &path);
};
