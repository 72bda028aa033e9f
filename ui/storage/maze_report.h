#pragma once

#include "handles/handles.h"

#include <QCoreApplication>

// What `info` tells of a maze, which is also what a JSON file begins with.
class MazeReport
{
    Q_DECLARE_TR_FUNCTIONS(MazeReport)

public:
    // Where the maze came from.
    struct Origin {
        QString format;
        QStringList assumed;
        bool mayHideAWay = false;
    };

    struct Fact {
        QByteArray key, json;
        QString label;
        QString plain; // people are not shown an empty one; it may have several lines

        QByteArray member() const { return '"' + key + "\": " + json; }
    };

    // It solves the maze, so it may be slow, and takes its census meanwhile, so two threads call the
    // monitor. A maze that is too big to check is no failure.
    static maze_status make(const maze_map &maze, const Origin &origin, const maze_monitor *monitor,
                            QList<Fact> &facts, maze_error &error);
    static Fact textFact(const char *key, const QString &label, const QString &text);

private:
    static Fact startFact(const maze_map &maze);
    static Fact itemsFact(const maze_map &maze, size_t kind);
    static Fact switchFact(const char *key, const QString &label, bool on);
    static maze_status addRouteFacts(const maze_map &maze, const Origin &origin, const maze_monitor *monitor,
                                     QList<Fact> &facts, maze_error &error);
};
