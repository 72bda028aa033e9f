#include "text/names.h"

#include <QLocale>

#include <cstring>

namespace
{
struct Entry {
    const char *name, *label;
};

constexpr Entry generators[] = {
    {"union-find", QT_TRANSLATE_NOOP("Names", "Union-find")},
    {"kruskal", QT_TRANSLATE_NOOP("Names", "Kruskal")},
    {"backtracker", QT_TRANSLATE_NOOP("Names", "Backtracker")},
    {"prim", QT_TRANSLATE_NOOP("Names", "Prim")},
    {"true-prim", QT_TRANSLATE_NOOP("Names", "True Prim")},
    {"wilson", QT_TRANSLATE_NOOP("Names", "Wilson")},
    {"aldous-broder", QT_TRANSLATE_NOOP("Names", "Aldous-Broder")},
    {"hunt-and-kill", QT_TRANSLATE_NOOP("Names", "Hunt and kill")},
    {"growing-tree", QT_TRANSLATE_NOOP("Names", "Growing tree")},
    {"growing-forest", QT_TRANSLATE_NOOP("Names", "Growing forest")},
    {"eller", QT_TRANSLATE_NOOP("Names", "Eller")},
    {"division", QT_TRANSLATE_NOOP("Names", "Division")},
    {"binary-tree", QT_TRANSLATE_NOOP("Names", "Binary tree")},
    {"sidewinder", QT_TRANSLATE_NOOP("Names", "Sidewinder")},
};

constexpr Entry solvers[] = {
    {"bfs", QT_TRANSLATE_NOOP("Names", "Breadth-first search")},
    {"dfs", QT_TRANSLATE_NOOP("Names", "Depth-first search")},
    {"astar", QT_TRANSLATE_NOOP("Names", "A* search")},
    {"bidirectional", QT_TRANSLATE_NOOP("Names", "Bidirectional search")},
    {"dead-end", QT_TRANSLATE_NOOP("Names", "Dead-end filling")},
    {"tremaux", QT_TRANSLATE_NOOP("Names", "Trémaux")},
    {"left-hand", QT_TRANSLATE_NOOP("Names", "Left-hand rule")},
    {"right-hand", QT_TRANSLATE_NOOP("Names", "Right-hand rule")},
};

constexpr Entry grids[] = {
    {"square", QT_TRANSLATE_NOOP("Names", "Squares")},
    {"hex", QT_TRANSLATE_NOOP("Names", "Hexagons")},
    {"triangle", QT_TRANSLATE_NOOP("Names", "Triangles")},
    {"circle", QT_TRANSLATE_NOOP("Names", "Circle")},
};

constexpr Entry shapes[] = {
    {"heart", QT_TRANSLATE_NOOP("Names", "Heart")}, {"star", QT_TRANSLATE_NOOP("Names", "Star")},
    {"cat", QT_TRANSLATE_NOOP("Names", "Cat")},     {"fish", QT_TRANSLATE_NOOP("Names", "Fish")},
    {"house", QT_TRANSLATE_NOOP("Names", "House")}, {"diamond", QT_TRANSLATE_NOOP("Names", "Diamond")},
};

constexpr Entry looks[] = {
    {"garden", QT_TRANSLATE_NOOP("Names", "Garden")}, {"kitchen", QT_TRANSLATE_NOOP("Names", "Kitchen")},
    {"pond", QT_TRANSLATE_NOOP("Names", "Pond")},     {"barn", QT_TRANSLATE_NOOP("Names", "Barn")},
    {"tower", QT_TRANSLATE_NOOP("Names", "Tower")},   {"desert", QT_TRANSLATE_NOOP("Names", "Desert")},
    {"moon", QT_TRANSLATE_NOOP("Names", "Moon")},
};

constexpr Entry puzzles[] = {
    {"cat", QT_TRANSLATE_NOOP("Names", "Cat puzzle")},
    {"ice", QT_TRANSLATE_NOOP("Names", "Ice puzzle")},
    {"crates", QT_TRANSLATE_NOOP("Names", "Crate puzzle")},
    {"crumbling", QT_TRANSLATE_NOOP("Names", "Crumbling floor puzzle")},
    {"switches", QT_TRANSLATE_NOOP("Names", "Switch puzzle")},
    {"keys", QT_TRANSLATE_NOOP("Names", "Key puzzle")},
    {"mixed", QT_TRANSLATE_NOOP("Names", "Mixed puzzle")},
};

constexpr Entry puzzleAims[] = {
    {"cat", QT_TRANSLATE_NOOP("Names", "Lure the cat behind a wall.")},
    {"ice", QT_TRANSLATE_NOOP("Names", "Slide until something stops you.")},
    {"crates", QT_TRANSLATE_NOOP("Names", "Push crates. They cannot be pulled.")},
    {"crumbling", QT_TRANSLATE_NOOP("Names", "The floor falls away behind you.")},
    {"switches", QT_TRANSLATE_NOOP("Names", "Switches open and shut the gates.")},
    {"keys", QT_TRANSLATE_NOOP("Names", "Fetch the keys in the right order.")},
    {"mixed", QT_TRANSLATE_NOOP("Names", "Several of these at once.")},
};

template <size_t count>
QString labelIn(const Entry (&entries)[count], const char *name)
{
    for (const Entry &entry : entries)
        if (std::strcmp(entry.name, name) == 0)
            return Names::tr(entry.label);
    return QString::fromUtf8(name);
}
} // namespace

QString Names::generator(const char *name)
{
    return labelIn(generators, name);
}

QString Names::solver(const char *name)
{
    return labelIn(solvers, name);
}

QString Names::grid(const char *name)
{
    return labelIn(grids, name);
}

QString Names::shape(const char *name)
{
    return labelIn(shapes, name);
}

QString Names::look(const char *name)
{
    return labelIn(looks, name);
}

QString Names::puzzle(const char *kind)
{
    return labelIn(puzzles, kind);
}

QString Names::aboutPuzzle(const char *kind)
{
    return labelIn(puzzleAims, kind);
}

QString Names::key(int colour)
{
    return QStringList{tr("Red circle key"), tr("Blue square key"), tr("Green triangle key"),
                       tr("Yellow diamond key")}
        .at(colour);
}

QString Names::size(bool inRings, int width, int height)
{
    return inRings ? tr("%1 rings").arg(height) : tr("%1×%2").arg(width).arg(height);
}

QString Names::difficulty(maze_difficulty difficulty)
{
    return QStringList{tr("Any"), tr("Easy"), tr("Medium"), tr("Hard")}.at(difficulty);
}

QString Names::clock(qint64 seconds)
{
    const auto padded = [](qint64 value) {
        return QStringLiteral(":%1").arg(value % 60, 2, 10, QLatin1Char('0'));
    };
    if (seconds < 3600)
        return QString::number(seconds / 60) + padded(seconds);
    return QString::number(seconds / 3600) + padded(seconds / 60) + padded(seconds);
}

QString Names::duration(qint64 ms)
{
    constexpr qint64 leastClockMs = 100'000; // from here on, minutes read better than tenths of a second
    if (ms >= leastClockMs)
        return clock(ms / 1000);
    return tr("%1 s", "seconds").arg(QLocale().toString(static_cast<double>(ms) / 1000, 'f', 1));
}
