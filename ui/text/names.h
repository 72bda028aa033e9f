#pragma once

#include <maze/generate.h>

#include <QCoreApplication>

// What players call the things in the core's tables, and how times are written.
class Names
{
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString generator(const char *name);
    static QString solver(const char *name);
    static QString grid(const char *name);
    static QString shape(const char *name);
    static QString look(const char *name);
    static QString puzzle(const char *kind);
    // What the player has to think about, in a line.
    static QString aboutPuzzle(const char *kind);
    static QString key(int colour);
    static QString size(bool inRings, int width, int height);
    static QString difficulty(maze_difficulty difficulty);

    // As 1:05, and as 12.3 s.
    static QString clock(qint64 seconds);
    static QString duration(qint64 ms);
};
