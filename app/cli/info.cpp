#include "input.h"
#include "output.h"

extern "C" {
#include "format/native.h"
#include "solve/survey.h"
}

#include <QRegularExpression>

#include <algorithm>

namespace
{

constexpr int LabelWidth = 13;

struct Fact {
    QByteArray key;
    QByteArray json;
    QString label;
    QString plain; // people are not shown an empty one
};

// A Chinese character takes two columns of a terminal.
QString padded(const QString &label)
{
    const auto wide =
        std::count_if(label.begin(), label.end(), [](QChar c) { return c.script() == QChar::Script_Han; });
    return label.leftJustified(LabelWidth - wide);
}

Fact textFact(const char *key, const QString &label, const QString &text)
{
    static const QRegularExpression controls("\\p{Cc}");
    return {key, jsonText(text), label, QString(text).replace(controls, " ")};
}

Fact numberFact(const char *key, const QString &label, qint64 number)
{
    return {key, QByteArray::number(number), label, QString::number(number)};
}

Fact startFact(const maze_map &maze)
{
    maze_xy place;
    const bool known = maze_start(&maze, &place);
    return {"start", known ? jsonPlace(place) : QByteArray("null"), Cli::tr("Start"),
            known ? plainPlace(place) : Cli::tr("none")};
}

Fact exitsFact(const maze_map &maze)
{
    QByteArrayList json, plain;
    for (size_t i = 0; i < maze.item_count; i++)
        if (maze.items[i].kind == MZ_EXIT) {
            const maze_xy place = mz_xy_of(&maze.grid, maze.items[i].cell);
            json << jsonPlace(place);
            plain << plainPlace(place);
        }
    return {"exits", '[' + json.join(", ") + ']', Cli::tr("Exits"),
            plain.isEmpty() ? Cli::tr("none") : plain.join("  ")};
}

Fact itemsFact(const char *key, const QString &label, const maze_map &maze, mz_item_kind kind,
               const char *trait)
{
    QByteArrayList json, plain;
    for (size_t i = 0; i < maze.item_count; i++)
        if (maze.items[i].kind == kind) {
            const maze_xy place = mz_xy_of(&maze.grid, maze.items[i].cell);
            const char *word = mz_item_word(&maze.grid, maze.items[i]);
            json << "{\"at\": " + jsonPlace(place) + ", " + jsonText(trait) + ": " + jsonText(word) + '}';
            plain << plainPlace(place) + ' ' + word;
        }
    return {key, '[' + json.join(", ") + ']', label, plain.join("  ")};
}

Fact switchFact(const char *key, const QString &label, bool on)
{
    return {key, on ? "true" : "false", label, on ? Cli::tr("yes") : QString()};
}

Fact movesFact(const maze_map &maze, const QString &path)
{
    Route route;
    maze_error error;
    QString plain;
    if (mz_require_ends(&maze, nullptr) == MAZE_OK) {
        require(maze_solve(&maze, nullptr, nullptr, into(route), &error), error, path);
        plain = route->verdict == MAZE_FOUND ? jsonMoves(route.get()) : Cli::tr("no way out");
    }
    return {"moves", jsonMoves(route.get()), Cli::tr("Fewest moves"), plain};
}

Fact assumedFact(const QStringList &sentences)
{
    QByteArrayList json;
    for (const QString &sentence : sentences)
        json << jsonText(sentence);
    return {"assumed", '[' + json.join(", ") + ']', Cli::tr("Assumed"),
            sentences.join(u'\n' + QString(LabelWidth + 1, u' '))};
}

QList<Fact> factsOf(const LoadedMaze &input)
{
    const Maze &maze = input.maze;
    mz_census census;
    maze_error error;
    require(mz_fail(&error, mz_take_census(maze.get(), nullptr, &census)), error, input.name);
    const int seconds = maze->details.seconds;
    return {textFact("title", Cli::tr("Title"), maze->details.title),
            textFact("author", Cli::tr("Author"), maze->details.author),
            textFact("note", Cli::tr("Note"), maze->details.note),
            seconds > 0 ? numberFact("time", Cli::tr("Seconds"), seconds) : Fact{"time", "null", {}, {}},
            textFact("format", Cli::tr("Format"), input.format),
            textFact("grid", Cli::tr("Grid"), maze_grid_name(maze.get())),
            textFact("walls", Cli::tr("Walls"), maze->blocks ? "blocks" : "thin"),
            numberFact("width", Cli::tr("Width"), maze->grid.width),
            numberFact("height", Cli::tr("Height"), maze->grid.height),
            startFact(*maze),
            exitsFact(*maze),
            itemsFact("keys", Cli::tr("Keys"), *maze, MZ_KEY, "colour"),
            itemsFact("doors", Cli::tr("Doors"), *maze, MZ_DOOR, "colour"),
            itemsFact("portals", Cli::tr("Portals"), *maze, MZ_PORTAL, "pair"),
            itemsFact("one_ways", Cli::tr("One-way cells"), *maze, MZ_ONE_WAY, "direction"),
            switchFact("gather", Cli::tr("Gather"), maze->details.gather),
            switchFact("dark", Cli::tr("Dark"), maze->details.dark),
            numberFact("cells", Cli::tr("Floor cells"), census.cells),
            numberFact("dead_ends", Cli::tr("Dead ends"), census.dead_ends),
            numberFact("loops", Cli::tr("Loops"), census.loops),
            numberFact("regions", Cli::tr("Regions"), census.regions),
            movesFact(*maze, input.name),
            assumedFact(input.assumed)};
}

ExitStatus info(const Arguments &arguments)
{
    const QList<Fact> facts = factsOf(readInput(arguments));
    if (arguments.has("json")) {
        QByteArrayList members;
        for (const Fact &fact : facts)
            members << '"' + fact.key + "\": " + fact.json;
        print('{' + members.join(", ") + "}\n");
        return Done;
    }
    for (const Fact &fact : facts)
        if (!fact.plain.isEmpty())
            printLine(padded(fact.label) + u' ' + fact.plain);
    return Done;
}

} // namespace

Command infoCommand()
{
    return {"info",
            Cli::tr("Describe a maze."),
            {"FILE"},
            inputOptions() + QList<QCommandLineOption>{{"json", Cli::tr("Print JSON.")}},
            info};
}
