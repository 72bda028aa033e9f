#include "screens/play/match_opener.h"

#include "storage/endless_best.h"
#include "storage/game_store.h"
#include "storage/levels.h"
#include "storage/preferences.h"
#include "text/messages.h"
#include "widgets/job.h"
#include "widgets/labels.h"

#include <QDir>
#include <QRandomGenerator>

namespace
{
// `open` returns the problem, if any.
Match openSlowly(QWidget *parent, const QString &label,
                 const std::function<QString(Match &, const maze_monitor *)> &open)
{
    Match match;
    QString problem;
    if (!runJob(parent, label, [&](const maze_monitor *monitor) { problem = open(match, monitor); }))
        return {};
    if (!match)
        showProblem(parent, problem);
    return match;
}

Match openSource(QWidget *parent, const QString &label, mz_match_source source)
{
    source.packs = Levels::packs();
    source.untimed = Preferences::current().relaxed;
    return openSlowly(parent, label, [&](Match &match, const maze_monitor *monitor) {
        maze_error error{};
        mz_match_open(&source, monitor, into(match), &error);
        return source.path && *source.path ? Messages::describe(error, source.path)
                                           : Messages::describe(error);
    });
}
} // namespace

Match MatchOpener::fromFile(QWidget *parent, Maze maze, const QString &path, const QString &name)
{
    const QString title = Levels::nameOf(*maze, name);
    return withTitle(parent, std::move(maze), path, title);
}

Match MatchOpener::withTitle(QWidget *parent, Maze maze, const QString &path, const QString &title)
{
    const QByteArray pathText = path.toUtf8(), nameText = title.toUtf8();
    mz_match_source source{};
    source.path = pathText.constData();
    source.name = nameText.constData();
    source.maze = maze.release();
    return openSource(parent, tr("Looking for the way…"), source);
}

Match MatchOpener::fromEditor(QWidget *parent, const maze_map &maze, const QString &name, bool demonstrate)
{
    const QByteArray nameText = Levels::nameOf(maze, name).toUtf8();
    mz_match_source source{};
    source.origin = MZ_FROM_EDITOR;
    source.demonstrate = demonstrate;
    source.name = nameText.constData();
    source.maze = mz_maze_copy(&maze);
    return openSource(parent, tr("Looking for the way…"), source);
}

Match MatchOpener::daily(QWidget *parent, QDate day, mz_origin origin)
{
    mz_match_source source{};
    source.origin = origin;
    source.day = day.toJulianDay();
    return openSource(parent, tr("Growing a maze…"), source);
}

Match MatchOpener::endless(QWidget *parent)
{
    mz_match_source source{};
    source.origin = MZ_FROM_ENDLESS;
    source.endless = {QRandomGenerator::global()->generate64(), EndlessBest::load()};
    return openSource(parent, tr("Growing a maze…"), source);
}

Match MatchOpener::quick(QWidget *parent, const QuickOptions &options)
{
    Recipe loaded = options.recipe;
    QString problem;
    if (!runJob(parent, tr("Growing a maze…"),
                [&](const maze_monitor *) { problem = loaded.loadSilhouette(); }))
        return {};
    if (!problem.isEmpty()) {
        showProblem(parent, problem);
        return {};
    }
    const maze_recipe recipe = loaded.forCore();
    const QByteArray word = loaded.word.toUtf8(), picture = loaded.picture.toUtf8(),
                     note = loaded.summary().toUtf8();
    mz_match_source source{};
    source.origin = MZ_FROM_QUICK;
    source.recipe = &recipe;
    source.word = word.constData();
    source.picture = picture.constData();
    source.note = note.constData();
    source.seconds = options.seconds;
    return openSource(parent, Messages::progressLabel(recipe), source);
}

Match MatchOpener::saved(QWidget *parent, const GameStore &store, const QString &file)
{
    return openSlowly(parent, tr("Opening the saved game…"), [&](Match &match, const maze_monitor *monitor) {
        maze_error error{};
        if (mz_match_continue(store.forCore(), file.toUtf8().constData(), Levels::packs(), monitor,
                              into(match), &error) != MAZE_BAD_VALUE)
            return Messages::describe(error, GameStore::pathOf(file));
        return tr("The saved game is damaged, and cannot be continued. It is kept as %1.")
            .arg(QDir::toNativeSeparators(GameStore::pathOf(MZ_DAMAGED_RUN_FILE)));
    });
}
