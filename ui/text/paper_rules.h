#pragma once

#include <maze/maze.h>

#include <QCoreApplication>

// What a reader must know to solve a maze with a pencil, where no game keeps the rules.
class PaperRules
{
    Q_DECLARE_TR_FUNCTIONS(PaperRules)

public:
    // A sentence or two for each of its mechanics. Empty for a plain maze.
    static QString of(const maze_map &maze);

private:
    static QString ofMechanic(size_t kind);
};
