#include "storage/maze_report.h"

#include "frontend/rating.h"
#include "text/json_text.h"
#include "text/mechanic_words.h"

#include <QRegularExpression>

#include <future>
#include <optional>

namespace
{

MazeReport::Fact numberFact(const char *key, const QString &label, std::optional<qint64> number)
{
    if (!number)
        return {key, "null", {}, {}};
    return {key, QByteArray::number(*number), label, QString::number(*number)};
}

QByteArray jsonItem(const mz_mechanic &mechanic, const mz_item_facts &item)
{
    if (!mechanic.value_name)
        return jsonPlace(item.at);
    const QByteArrayList words = QByteArray(item.word).split(' ');
    QByteArray json = "{\"at\": " + jsonPlace(item.at) + ", " + jsonText(mechanic.value_name) + ": " +
                      jsonText(words.first());
    if (mechanic.value == MZ_GATE_VALUE)
        json += words.last() == "open" ? ", \"open\": true" : ", \"open\": false";
    return json + '}';
}

} // namespace

MazeReport::Fact MazeReport::textFact(const char *key, const QString &label, const QString &text)
{
    static const QRegularExpression controls("\\p{Cc}");
    return {key, jsonText(text), label, QString(text).replace(controls, " ")};
}

MazeReport::Fact MazeReport::startFact(const maze_map &maze)
{
    maze_xy place;
    const bool known = maze_start(&maze, &place);
    return {"start", known ? jsonPlace(place) : QByteArray("null"), tr("Start"),
            known ? plainPlace(place) : tr("none")};
}

MazeReport::Fact MazeReport::itemsFact(const maze_map &maze, size_t kind)
{
    const mz_mechanic &mechanic = *mz_mechanic_at(kind);
    QByteArrayList json, plain;
    mz_item_facts item;
    for (size_t i = 0; mz_item_facts_at(&maze, i, &item); i++) {
        if (item.kind != kind)
            continue;
        json << jsonItem(mechanic, item);
        plain << (plainPlace(item.at) + ' ' + item.word).trimmed();
    }
    const bool missed = plain.isEmpty() && kind == MZ_EXIT;
    return {mechanic.list_name, '[' + json.join(", ") + ']', MechanicWords::of(kind).plural,
            missed ? tr("none") : plain.join("  ")};
}

MazeReport::Fact MazeReport::switchFact(const char *key, const QString &label, bool on)
{
    return {key, on ? "true" : "false", label, on ? tr("yes") : QString()};
}

maze_status MazeReport::addRouteFacts(const maze_map &maze, const Origin &origin, const maze_monitor *monitor,
                                      QList<Fact> &facts, maze_error &error)
{
    Route route;
    const maze_status solving = mz_require_ends(&maze, nullptr) == MAZE_OK
                                    ? maze_solve(&maze, nullptr, monitor, into(route), &error)
                                    : MAZE_OK;
    const bool tooBig = solving == MAZE_TOO_BIG_TO_CHECK;
    if (solving != MAZE_OK && !tooBig)
        return solving;
    const bool found = route && maze_route_verdict(route.get()) == MAZE_FOUND;
    facts << Fact{"moves", jsonMoves(route.get()), tr("Fewest moves"),
                  found    ? QString(jsonMoves(route.get()))
                  : route  ? (origin.mayHideAWay ? tr("none found; the picture may have been misread")
                                                 : tr("no way out"))
                  : tooBig ? tr("too big to check")
                           : QString()};
    if (tooBig)
        facts << Fact{"too_big", "true", {}, {}};
    uint32_t rating = 0;
    error = {};
    error.status = found ? mz_rate(&maze, route.get(), monitor, &rating) : MAZE_OK;
    facts << numberFact("rating", tr("Rating"), found ? std::optional<qint64>(rating) : std::nullopt);
    return error.status;
}

maze_status MazeReport::make(const maze_map &maze, const Origin &origin, const maze_monitor *monitor,
                             QList<Fact> &facts, maze_error &error)
{
    mz_census census;
    auto counting = std::async([&] { return mz_take_census(&maze, monitor, &census); });
    QList<Fact> routeFacts;
    if (addRouteFacts(maze, origin, monitor, routeFacts, error) != MAZE_OK)
        return error.status;
    error.status = counting.get();
    if (error.status != MAZE_OK)
        return error.status;
    const mz_maze_facts layout = factsOf(maze);
    const mz_details &details = *layout.details;
    facts = {textFact("title", tr("Title"), details.title),
             textFact("author", tr("Author"), details.author),
             textFact("note", tr("Note"), details.note),
             numberFact("time", tr("Seconds"),
                        details.seconds > 0 ? std::optional<qint64>(details.seconds) : std::nullopt),
             textFact("format", tr("Format"), origin.format),
             textFact("grid", tr("Grid"), maze_grid_name(&maze)),
             textFact("walls", tr("Walls"), layout.blocks ? "blocks" : "thin"),
             numberFact("width", tr("Width"), layout.size.x),
             numberFact("height", tr("Height"), layout.size.y),
             startFact(maze)};
    for (size_t kind = 0; mz_mechanic_at(kind); kind++)
        facts << itemsFact(maze, kind);
    if (details.traced)
        facts << switchFact("traced", tr("Traced"), true);
    facts << switchFact("gather", tr("Gather"), details.gather)
          << switchFact("dark", tr("Dark"), details.dark)
          << Fact{"look", jsonText(mz_look_name(details.look)), tr("Look"),
                  details.look == MZ_GARDEN ? "" : mz_look_name(details.look)}
          << numberFact("cells", tr("Floor cells"), census.cells)
          << numberFact("dead_ends", tr("Dead ends"), census.dead_ends)
          << numberFact("loops", tr("Loops"), census.loops)
          << numberFact("regions", tr("Regions"), census.regions) << routeFacts;
    QByteArrayList assumed;
    for (const QString &sentence : origin.assumed)
        assumed << jsonText(sentence);
    facts << Fact{"assumed", '[' + assumed.join(", ") + ']', tr("Assumed"), origin.assumed.join(u'\n')};
    return MAZE_OK;
}
