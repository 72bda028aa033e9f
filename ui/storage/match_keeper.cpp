#include "storage/match_keeper.h"

#include "storage/atomic_file.h"
#include "storage/maze_files.h"
#include "storage/progress.h"
#include "storage/settings.h"
#include "text/messages.h"

extern "C" {
#include "play/saved_run.h"
}

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace
{
constexpr qint64 LargestRun = 64 << 20;
constexpr char AboutLine[] = "\nabout ";
constexpr const char *OriginNames[] = {"level", "file", "quick", "editor", "daily"};

QString continuePath(const QString &name)
{
    return Places::dataFolder() + "/continue/" + name;
}

QString runPath()
{
    return continuePath("latest.run");
}

QString mazeFileOf(const Match &match)
{
    return QString::number(match.hash, 16) + ".maze";
}

QString ghostPath(const Match &match)
{
    return Places::dataFolder() + QStringLiteral("/ghosts/%1.run").arg(match.hash, 16, 16, QLatin1Char('0'));
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), LargestRun)) : QByteArray();
}

QString store(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    return AtomicFile::write(path, [&](QIODevice &file) {
        file.write(bytes);
        return QString();
    });
}

QByteArray textOf(const Match &match)
{
    QByteArray text(static_cast<qsizetype>(mz_run_write(match.game.get(), match.hash, nullptr)),
                    Qt::Uninitialized);
    mz_run_write(match.game.get(), match.hash, text.data());
    return text;
}

QJsonObject aboutIn(const QByteArray &run)
{
    const qsizetype at = run.indexOf(AboutLine);
    return at < 0 ? QJsonObject()
                  : QJsonDocument::fromJson(run.mid(at + qsizetype(sizeof AboutLine) - 1)).object();
}

// A ghost that cannot be read is no ghost; the next best run replaces it.
void loadGhost(Match &match, const QByteArray &run)
{
    mz_game_create(match.maze.get(), MZ_UNTIMED, match.game->shortest, into(match.ghost), nullptr);
    if (match.ghost && (mz_run_read(match.ghost.get(), match.hash, run.constData(),
                                    static_cast<size_t>(run.size()), nullptr) != MAZE_OK ||
                        match.ghost->phase != MZ_SOLVED))
        match.ghost.reset();
}
} // namespace

MatchKeeper::MatchKeeper(Progress &progress, QObject *parent) : QObject(parent), m_progress(progress)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(1500);
}

void MatchKeeper::inBackground(const std::function<QString()> &work)
{
    m_writer.start([this, work] {
        const QString trouble = work();
        if (!trouble.isEmpty() && !m_complained.exchange(true))
            emit problem(trouble);
    });
}

void MatchKeeper::begin(Match &match)
{
    m_mazeSaved = false;
    const Record record = m_progress.record(match.recordKey);
    match.bestMs = record.bestMs;
    if (match.origin == Match::Origin::Daily)
        match.streak = m_progress.dailyStreak();
    if (!match.isRemembered())
        return;
    if (record.helped)
        mz_game_note_help(match.game.get());
    waitUntilSaved();
    loadGhost(match, contentsOf(ghostPath(match)));
}

void MatchKeeper::noteHelp(const Match &match)
{
    if (match.isRemembered())
        m_progress.markHelped(match.recordKey);
}

bool MatchKeeper::finish(Match &match)
{
    const mz_game &game = *match.game;
    forgetRun(match);
    if (!mz_game_is_won(&game))
        return false;
    const bool newBest =
        !match.recordKey.isEmpty() &&
        m_progress.addWin(match.recordKey, mz_game_stars(&game), game.elapsed_ms, game.helped);
    if (newBest)
        match.bestMs = game.elapsed_ms;
    if (match.origin == Match::Origin::Daily)
        match.streak = m_progress.dailyStreak();
    if (game.phase == MZ_SOLVED && !game.helped &&
        (!match.ghost || game.elapsed_ms < match.ghost->elapsed_ms)) {
        const QByteArray run = textOf(match);
        loadGhost(match, run);
        if (match.isRemembered() && (newBest || !QFile::exists(ghostPath(match))))
            inBackground([path = ghostPath(match), run] { return store(path, run); });
    }
    return newBest;
}

void MatchKeeper::saveRun(const Match &match)
{
    if (match.origin == Match::Origin::Editor)
        return;
    // The maze is written once. Another copy of the game may clear it away, so that is looked into each time.
    const QString mazeFile = mazeFileOf(match);
    if (!std::exchange(m_mazeSaved, true) ||
        (m_writer.activeThreadCount() == 0 && !m_complained && !QFile::exists(continuePath(mazeFile))))
        inBackground([copy = std::shared_ptr<maze_map>(mz_maze_copy(match.maze.get()), maze_free), mazeFile] {
            QDir().mkpath(continuePath({}));
            return copy ? MazeFiles::save(*copy, continuePath(mazeFile), "maze")
                        : Messages::describe(MAZE_NO_MEMORY);
        });
    const QJsonObject about{{"origin", OriginNames[static_cast<int>(match.origin)]},
                            {"path", match.path},
                            {"name", match.name},
                            {"note", match.note},
                            {"record", QString::fromLatin1(match.recordKey)},
                            {"id", maze_id(match.maze.get())},
                            {"maze", mazeFile}};
    const QByteArray run =
        textOf(match) + (AboutLine + 1) + QJsonDocument(about).toJson(QJsonDocument::Compact) + '\n';
    inBackground([this, run, mazeFile, number = ++m_latestRun] {
        if (number != m_latestRun)
            return QString();
        QString trouble = store(runPath(), run);
        QDir folder(continuePath({}));
        const QStringList mazes = trouble.isEmpty() ? folder.entryList({"*.maze"}) : QStringList();
        for (const QString &name : mazes)
            if (name != mazeFile)
                folder.remove(name);
        return trouble;
    });
}

void MatchKeeper::forgetRun(const Match &match)
{
    m_latestRun++;
    m_mazeSaved = false;
    inBackground([mazeFile = mazeFileOf(match)] {
        if (aboutIn(contentsOf(runPath())).value("maze").toString() == mazeFile && QFile::remove(runPath()))
            QFile::remove(continuePath(mazeFile));
        return QString();
    });
}

bool MatchKeeper::hasRun()
{
    return QFile::exists(runPath());
}

QString MatchKeeper::loadRun(Match &match, const maze_monitor *monitor)
{
    const QByteArray run = contentsOf(runPath());
    const QJsonObject about = aboutIn(run);
    const auto *origin = std::find_if(std::begin(OriginNames), std::end(OriginNames),
                                      [&](const char *name) { return about["origin"].toString() == name; });
    match.origin = origin == std::end(OriginNames) ? Match::Origin::File
                                                   : static_cast<Match::Origin>(origin - OriginNames);
    // A play test is never saved, and there is no editor for it to go back to.
    if (match.origin == Match::Origin::Editor)
        match.origin = Match::Origin::File;
    match.path = about["path"].toString();
    match.name = about["name"].toString();
    match.note = about["note"].toString();
    match.maze = MazeFiles::load(continuePath(QFileInfo(about["maze"].toString()).fileName())).maze;
    maze_error error{};
    if (match.maze) {
        qstrncpy(match.maze->id, about["id"].toString().toLatin1().constData(), sizeof match.maze->id);
        if (QString trouble = match.prepare(monitor); !trouble.isEmpty())
            return trouble;
        mz_run_read(match.game.get(), match.hash, run.constData(), static_cast<size_t>(run.size()), &error);
    }
    if (error.status == MAZE_NEWER_VERSION || error.status == MAZE_NO_MEMORY)
        return Messages::describe(error, runPath());
    if (!match.maze || error.status != MAZE_OK || match.game->phase != MZ_RUNNING) {
        const QString aside = continuePath("damaged.run");
        QFile::remove(aside);
        QFile::rename(runPath(), aside);
        return tr("The saved game is damaged, and cannot be continued. It is kept as %1.")
            .arg(QDir::toNativeSeparators(aside));
    }
    match.recordKey = about["record"].toString().toLatin1();
    match.askedSeconds = match.game->seconds;
    mz_game_set_paused(match.game.get(), true);
    return {};
}
