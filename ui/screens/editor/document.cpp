#include "screens/editor/document.h"

#include "screens/editor/file_questions.h"
#include "storage/levels.h"
#include "storage/recent_files.h"
#include "storage/settings.h"
#include "text/losses.h"
#include "text/messages.h"
#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/opening.h"

#include <QDateTime>
#include <QDir>
#include <QWidget>

namespace
{
using Answer = FileQuestions::Answer;

// Leaves time to write a large maze within five seconds of a change.
constexpr int RecoveryDelayMs = 2000;

// Null if memory ran out.
Maze blankMaze()
{
    Maze maze;
    mz_blank_maze(maze_default_recipe().grid, 21, 15, true, into(maze), nullptr);
    return maze;
}
} // namespace

Document::Document(QWidget *parent) : QObject(parent), m_window(parent)
{
    m_recoveryTimer.setSingleShot(true);
    m_recoveryTimer.setInterval(RecoveryDelayMs);
    connect(&m_recoveryTimer, &QTimer::timeout, this, &Document::updateRecovery);
    if (!replace(blankMaze(), {}))
        qBadAlloc();
}

Document::~Document()
{
    if (m_recoveryTimer.isActive())
        updateRecovery();
}

mz_editor *Document::editor() const
{
    return m_editor.get();
}

const maze_map &Document::maze() const
{
    return *mz_editor_maze(editor());
}

QString Document::name() const
{
    const QString &path = m_file.path.isEmpty() ? m_importedFrom : m_file.path;
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName();
}

bool Document::isModified() const
{
    return mz_editor_is_modified(editor());
}

void Document::noteChange()
{
    // Never restarted, so that steady drawing does not put the copy off.
    if (!m_recoveryTimer.isActive())
        m_recoveryTimer.start();
    if (std::exchange(m_shownModified, isModified()) != isModified())
        emit stateChanged();
}

// `recovered` is the slot that the maze came from, which goes on as its copy.
bool Document::replace(Maze maze, const SeenFile &file, std::unique_ptr<RecoverySlot> recovered)
{
    Editor other;
    if (!maze || mz_editor_create(maze.release(), into(other), nullptr) != MAZE_OK) {
        showProblem(m_window, Messages::describe(MAZE_NO_MEMORY));
        return false;
    }
    m_editor.swap(other);
    m_file = file;
    m_format = MazeFiles::saveFormatOf(file.path);
    m_importedFrom.clear();
    m_acceptedLosses.clear();
    m_shownModified = recovered != nullptr;
    mz_editor_mark_saved(editor(), !m_shownModified);
    m_recoveryTimer.stop();
    if (m_slot)
        m_slot->clear();
    m_slot = recovered ? std::move(recovered) : std::make_unique<RecoverySlot>(Draft::kind);
    connect(m_slot.get(), &RecoverySlot::failed, this, &Document::reportRecoveryFailure,
            Qt::QueuedConnection);
    emit replaced();
    emit stateChanged();
    return true;
}

// Discarding is left to whatever replaces the maze, since that may yet fail.
bool Document::mayReplace()
{
    if (!isModified())
        return true;
    const Answer answer = FileQuestions(m_window).saveChanges(name());
    return answer == Answer::Otherwise || (answer == Answer::Yes && save());
}

bool Document::startFrom(Maze maze)
{
    return mayReplace() && replace(std::move(maze), {});
}

bool Document::open(const MazeSource &source)
{
    if (!mayReplace())
        return false;
    const SeenFile file = SeenFile::at(source.path());
    LoadedMaze loaded = Opening::readOrExplain(m_window, source);
    return loaded.maze && adopt(std::move(loaded), file);
}

bool Document::open(LoadedMaze loaded)
{
    const SeenFile file = SeenFile::at(loaded.path);
    return mayReplace() && adopt(std::move(loaded), file);
}

bool Document::adopt(LoadedMaze loaded, const SeenFile &file)
{
    const bool bundled = Levels::isBundled(loaded.path);
    bool inPlace = false;
    if (!runJob(m_window, tr("Opening the maze…"),
                [&](const maze_monitor *) { inPlace = !bundled && MazeFiles::isRewritable(loaded); }) ||
        !replace(std::move(loaded.maze), inPlace ? file : SeenFile()))
        return false;
    if (!bundled)
        m_importedFrom = loaded.path;
    if (!loaded.path.isEmpty())
        RecentFiles::add(loaded.path);
    emit stateChanged();
    emit opened(loaded.assumed);
    return true;
}

bool Document::mayLeave()
{
    if (!mayReplace())
        return false;
    if (isModified())
        return replace(blankMaze(), {});
    updateRecovery();
    return true;
}

bool Document::save()
{
    return m_file.path.isEmpty() ? saveAs() : saveTo({m_file.path, m_format});
}

bool Document::saveAs()
{
    QString path = m_file.path;
    if (path.isEmpty()) {
        QDir().mkpath(Places::mazesFolder());
        const QString stem =
            Places::mazesFolder() + u'/' + MazeFiles::fileNameFor(Levels::nameOf(maze(), m_importedFrom));
        path = stem + ".maze";
        for (int number = 2; QFileInfo::exists(path); number++)
            path = stem + QStringLiteral(" %1.maze").arg(number);
    }
    return saveTo(FileQuestions(m_window).whereToSave({path, m_format}));
}

// Settles every doubt about a path, which may lead to another. An empty one has been cancelled.
bool Document::saveTo(SaveTarget target)
{
    const FileQuestions questions(m_window);
    while (!target.path.isEmpty()) {
        auto &[path, format] = target;
        const QFileInfo file(path);
        const bool same = !m_file.path.isEmpty() && file == QFileInfo(m_file.path);
        const QString refusal = Losses::refusal(maze(), format);
        const QStringList losses = Losses::of(maze(), format);
        Answer answer = Answer::Yes;
        if (!refusal.isEmpty())
            answer = questions.explainRefusal(path, refusal);
        else if (!losses.isEmpty() && !(same && losses == m_acceptedLosses))
            answer = questions.acceptLosses(path, losses);
        if (answer == Answer::Otherwise)
            target = {file.dir().filePath(file.completeBaseName() + ".maze"), "maze"};
        else if (answer == Answer::Yes && same && m_file.hasChanged())
            answer = questions.overwriteChanged(path);

        if (answer == Answer::Yes)
            return write(path, format);
        target = answer == Answer::Otherwise ? questions.whereToSave(target) : SaveTarget();
    }
    return false;
}

bool Document::write(const QString &path, const QString &format)
{
    QString problem;
    // A save runs to its end, so its outcome counts even after Cancel.
    runJob(m_window, tr("Saving the maze…"),
           [&](const maze_monitor *) { problem = MazeFiles::save(maze(), path, format); });
    if (!problem.isEmpty()) {
        showProblem(m_window,
                    problem + "\n\n" + tr("Your maze is still here. Try Save As, with another place."));
        return false;
    }
    m_file = SeenFile::at(path);
    m_format = format;
    m_acceptedLosses = Losses::of(maze(), format);
    mz_editor_mark_saved(editor(), true);
    m_shownModified = false;
    updateRecovery();
    RecentFiles::add(path);
    emit stateChanged();
    return true;
}

void Document::updateRecovery()
{
    // A draft keeps only the path, so it must not lead to saving there in another format.
    const bool namesFormat = MazeFiles::saveFormatOf(m_file.path) == m_format;
    m_recoveryTimer.stop();
    if (!isModified() && !mz_editor_in_gesture(editor()))
        m_slot->clear();
    else if (Maze snapshot{mz_maze_copy(&maze())})
        m_slot->store(Draft::writer(std::move(snapshot), namesFormat ? m_file : SeenFile()));
    else
        m_recoveryTimer.start();
}

// Told once, and never in the middle of a stroke.
void Document::reportRecoveryFailure(const QString &cause)
{
    if (!mz_editor_in_gesture(editor()) && !std::exchange(m_toldRecoveryFailure, true))
        showProblem(m_window, tr("A recovery copy cannot be kept in %1 (%2). Save your maze often.")
                                  .arg(QDir::toNativeSeparators(Places::dataFolder()), cause));
}

bool Document::hasRecovery()
{
    return RecoverySlot::claimAbandoned(Draft::kind) != nullptr;
}

bool Document::offerRecovery()
{
    // Those dealt with stay claimed, so that one which cannot be removed does not come round again.
    std::vector<std::unique_ptr<RecoverySlot>> done;
    while (auto slot = RecoverySlot::claimAbandoned(Draft::kind)) {
        Draft draft;
        if (!runJob(m_window, tr("Opening the maze…"),
                    [&](const maze_monitor *) { draft = Draft::read(slot->path()); }))
            return false;
        if (!draft.loaded.maze) {
            showProblem(m_window, tr("An unsaved maze could not be recovered. Its copy is kept as %1.")
                                          .arg(QDir::toNativeSeparators(slot->setAside())) +
                                      "\n\n" + draft.loaded.problem);
        } else {
            const QString title = Levels::nameOf(*draft.loaded.maze, draft.original.path);
            const Answer answer = FileQuestions(m_window).recover(title.isEmpty() ? tr("Untitled") : title,
                                                                  QFileInfo(slot->path()).lastModified());
            if (answer != Answer::Otherwise)
                return answer == Answer::Yes && mayReplace() &&
                       replace(std::move(draft.loaded.maze), draft.original, std::move(slot));
            slot->clear();
        }
        done.push_back(std::move(slot));
    }
    return false;
}
