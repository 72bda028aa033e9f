#include "screens/play/match_opener.h"

#include "storage/levels.h"
#include "storage/match_keeper.h"
#include "storage/preferences.h"
#include "storage/progress.h"
#include "text/messages.h"
#include "widgets/job.h"
#include "widgets/labels.h"

extern "C" {
#include "play/daily.h"
}

#include <QLocale>

namespace
{
// `fill` gives the match its maze, or returns the problem.
std::optional<Match> deal(QWidget *parent, const QString &label,
                          const std::function<QString(Match &, const maze_monitor *)> &fill)
{
    Match match;
    QString problem;
    const bool finished = runJob(parent, label, [&](const maze_monitor *monitor) {
        problem = fill(match, monitor);
        if (Preferences::current().relaxed)
            match.askedSeconds = MZ_UNTIMED;
        if (problem.isEmpty() && !match.game)
            problem = match.prepare(monitor);
    });
    if (finished && problem.isEmpty())
        return match;
    if (finished)
        showProblem(parent, problem);
    return {};
}
} // namespace

std::optional<Match> MatchOpener::fromFile(QWidget *parent, LoadedMaze loaded)
{
    return deal(parent, tr("Looking for the way…"), [&](Match &match, const maze_monitor *) {
        const QString &path = loaded.path;
        match.origin = Levels::isBundled(path) ? Match::Origin::Level : Match::Origin::File;
        match.path = path;
        match.maze = std::move(loaded.maze);
        match.name = Levels::nameOf(*match.maze, loaded.name);
        match.assumed = loaded.assumed;
        match.note = Levels::noteOf(*match.maze, path);
        match.askedSeconds = mz_usual_seconds(match.maze.get());
        return QString();
    });
}

std::optional<Match> MatchOpener::quick(QWidget *parent, const QuickOptions &options)
{
    return deal(parent, tr("Growing a maze…"), [&](Match &match, const maze_monitor *monitor) {
        Recipe loaded = options.recipe;
        if (QString problem = loaded.loadSilhouette(); !problem.isEmpty())
            return problem;
        const maze_recipe recipe = loaded.forCore();
        maze_error error{};
        if (maze_generate(&recipe, monitor, into(match.maze), &error) != MAZE_OK)
            return Messages::describe(error);
        match.origin = Match::Origin::Quick;
        match.note = loaded.summary();
        caption(match);
        match.askedSeconds = options.seconds;
        match.recordKey = loaded.recordKey();
        return QString();
    });
}

std::optional<Match> MatchOpener::fromEditor(QWidget *parent, const maze_map &maze, const QString &name)
{
    return deal(parent, tr("Looking for the way…"), [&](Match &match, const maze_monitor *) {
        match.maze.reset(mz_maze_copy(&maze));
        match.origin = Match::Origin::Editor;
        match.name = Levels::nameOf(maze, name);
        match.note = tr("Play test. Esc goes back to the editor.");
        match.askedSeconds = mz_usual_seconds(&maze);
        return match.maze ? QString() : Messages::describe(MAZE_NO_MEMORY);
    });
}

std::optional<Match> MatchOpener::daily(QWidget *parent, QDate day)
{
    return deal(parent, tr("Growing a maze…"), [&](Match &match, const maze_monitor *monitor) {
        const maze_recipe recipe = mz_daily_recipe(day.toJulianDay());
        maze_error error{};
        if (maze_generate(&recipe, monitor, into(match.maze), &error) != MAZE_OK)
            return Messages::describe(error);
        match.origin = Match::Origin::Daily;

        match.askedSeconds = MZ_DAILY_SECONDS;
        match.recordKey = Progress::keyOf(day);
        caption(match);
        return QString();
    });
}

std::optional<Match> MatchOpener::saved(QWidget *parent)
{
    auto match = deal(parent, tr("Opening the saved game…"), MatchKeeper::loadRun);
    if (match)
        caption(*match);
    return match;
}

void MatchOpener::caption(Match &match)
{
    if (match.origin == Match::Origin::Level) {
        match.name = Levels::nameOf(*match.maze, match.path);
        match.note = Levels::noteOf(*match.maze, match.path);
    } else if (match.origin == Match::Origin::Daily) {
        match.name = tr("Daily maze");
        match.note = QLocale().toString(Progress::dayOf(match.recordKey));
    } else if (match.origin == Match::Origin::Quick) {
        match.name = tr("Quick Maze");
        const char *id = maze_id(match.maze.get());
        if (maze_recipe recipe{}; maze_recipe_from_id(id, &recipe, nullptr) == MAZE_OK)
            match.note = tr("ID %1 · %2").arg(id, Recipe::from(recipe).summary());
    }
}
