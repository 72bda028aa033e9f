#pragma once

#include "frontend/files.h"
#include "handles/handles.h"

#include <QCoreApplication>

// What a format cannot hold, in words.
class Losses
{
    Q_DECLARE_TR_FUNCTIONS(Losses)

public:
    // Why the maze cannot be written in that format at all, or nothing.
    static QString refusal(const maze_map &maze, const QString &format);
    // A sentence for each thing that writing would drop or change.
    static QStringList of(const maze_map &maze, const QString &format, unsigned among = ~0U);

private:
    static QString describe(unsigned loss);
};
