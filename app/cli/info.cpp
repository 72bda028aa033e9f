#include "input.h"
#include "output.h"
#include "text/mechanic_words.h"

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

Fact itemsFact(const maze_map &maze, size_t kind)
{
    const mz_mechanic &mechanic = *mz_mechanic_at(kind);
    QByteArrayList json, plain;
    mz_item_facts item;
    for (size_t i = 0; mz_item_facts_at(&maze, i, &item); i++) {
        if (item.kind != kind)
            continue;
        json << (mechanic.value_name ? "{\"at\": " + jsonPlace(item.at) + ", " +
                                           jsonText(mechanic.value_name) + ": " + jsonText(item.word) + '}'
                                     : jsonPlace(item.at));
        plain << (plainPlace(item.at) + ' ' + item.word).trimmed();
    }
    const bool missed = plain.isEmpty() && kind == MZ_EXIT;
    return {mechanic.list_name, '[' + json.join(", ") + ']', MechanicWords::of(kind).plural,
            missed ? Cli::tr("none") : plain.join("  ")};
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
        plain =
            maze_route_verdict(route.get()) == MAZE_FOUND ? jsonMoves(route.get()) : Cli::tr("no way out");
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

QList<Fact> factsAbout(const LoadedMaze &input)
{
    const Maze &maze = input.maze;
    mz_census census;
    maze_error error{};
    error.status = mz_take_census(maze.get(), nullptr, &census);
    require(error.status, error, input.name);
    const mz_maze_facts layout = factsOf(*maze);
    const int seconds = layout.details->seconds;
    QList<Fact> facts{textFact("title", Cli::tr("Title"), layout.details->title),
                      textFact("author", Cli::tr("Author"), layout.details->author),
                      textFact("note", Cli::tr("Note"), layout.details->note),
                      seconds > 0 ? numberFact("time", Cli::tr("Seconds"), seconds)
                                  : Fact{"time", "null", {}, {}},
                      textFact("format", Cli::tr("Format"), input.format),
                      textFact("grid", Cli::tr("Grid"), maze_grid_name(maze.get())),
                      textFact("walls", Cli::tr("Walls"), layout.blocks ? "blocks" : "thin"),
                      numberFact("width", Cli::tr("Width"), layout.size.x),
                      numberFact("height", Cli::tr("Height"), layout.size.y),
                      startFact(*maze)};
    for (size_t kind = 0; mz_mechanic_at(kind); kind++)
        facts << itemsFact(*maze, kind);
    return facts + QList<Fact>{switchFact("gather", Cli::tr("Gather"), layout.details->gather),
                               switchFact("dark", Cli::tr("Dark"), layout.details->dark),
                               numberFact("cells", Cli::tr("Floor cells"), census.cells),
                               numberFact("dead_ends", Cli::tr("Dead ends"), census.dead_ends),
                               numberFact("loops", Cli::tr("Loops"), census.loops),
                               numberFact("regions", Cli::tr("Regions"), census.regions),
                               movesFact(*maze, input.name),
                               assumedFact(input.assumed)};
}

ExitStatus info(const Arguments &arguments)
{
    const QList<Fact> facts = factsAbout(readInput(arguments));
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
