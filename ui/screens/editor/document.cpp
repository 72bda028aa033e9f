#include "screens/editor/document.h"

#include "screens/editor/file_questions.h"
#include "storage/levels.h"
#include "storage/my_mazes.h"
#include "storage/recent_files.h"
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
    return path.isEmpty() ? tr("Untitled") : oneLine(QFileInfo(path).fileName());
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

// Every way of discarding the present maze ends here. A new maze that comes with a slot counts as unsaved,
// and that slot holds its recovery copy from now on.
bool Document::replace(Maze maze, const SeenFile &file, std::unique_ptr<RecoverySlot> unsavedCopy)
{
    Editor other;
    if (!maze || mz_editor_create(maze.release(), into(other), nullptr) != MAZE_OK) {
        showProblem(m_window, Messages::describe(MAZE_NO_MEMORY));
        return false;
    }
    if (m_editor && isModified() && !keepDiscarded(this->maze(), fileForDraft()))
        return false;
    m_editor.swap(other);
    m_file = file;
    m_format = MazeFiles::saveFormatOf(file.path);
    m_importedFrom.clear();
    m_acceptedLosses.clear();
    m_shownModified = unsavedCopy != nullptr;
    mz_editor_mark_saved(editor(), !m_shownModified);
    m_recoveryTimer.stop();
    if (m_slot)
        m_slot->clear();
    m_slot = unsavedCopy ? std::move(unsavedCopy) : std::make_unique<RecoverySlot>(Draft::kind);
    connect(m_slot.get(), &RecoverySlot::failed, this, &Document::reportRecoveryFailure,
            Qt::QueuedConnection);
    emit replaced();
    emit stateChanged();
    return true;
}

// Returns whether the drawing may go: it has been kept, or the author knows that it could not be.
bool Document::keepDiscarded(const maze_map &discarded, const SeenFile &file)
{
    QString problem;
    const bool finished =
        runJob(m_window, tr("Keeping the discarded drawing…"), [&](const maze_monitor *monitor) {
            problem = Draft::writeDiscarded(discarded, file, monitor);
        });
    return finished &&
           (problem.isEmpty() || FileQuestions(m_window).discardForGood(problem) == Answer::Alternative);
}

bool Document::restoreDiscarded()
{
    std::optional<Draft> draft = readDraft(Draft::discardedPath());
    if (!draft || !draft->loaded.maze || !mayReplace())
        return false;
    const bool swapsWithPresent = isModified();
    if (!replace(std::move(draft->loaded.maze), draft->original, std::make_unique<RecoverySlot>(Draft::kind)))
        return false;
    // The file goes only once the drawing has a recovery copy, so that it is always on disk.
    updateRecovery();
    runJob(m_window, tr("Opening the maze…"),
           [this](const maze_monitor *monitor) { m_slot->waitUntilStored(monitor); });
    if (!swapsWithPresent && QFile::exists(m_slot->path()))
        QFile::remove(Draft::discardedPath());
    return true;
}

// Discarding is left to whatever replaces the maze, since that may yet fail.
bool Document::mayReplace()
{
    if (!isModified())
        return true;
    const Answer answer = FileQuestions(m_window).saveChanges(name());
    return answer == Answer::Alternative || (answer == Answer::Yes && save());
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
    if (!mayShow(*loaded.maze) ||
        !runJob(m_window, tr("Opening the maze…"),
                [&](const maze_monitor *monitor) {
                    inPlace = !bundled && MazeFiles::isRewritable(loaded, monitor);
                }) ||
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

void Document::closeFile(const QString &path)
{
    if (m_file.path == path && !isModified())
        replace(blankMaze(), {});
}

bool Document::save()
{
    return m_file.path.isEmpty() ? saveAs() : saveTo({m_file.path, m_format});
}

bool Document::saveAs()
{
    const QString path = m_file.path.isEmpty() ? suggestedPath() : m_file.path;
    return saveTo(FileQuestions(m_window).whereToSave({path, m_format}));
}

// An unused name in My mazes, or a name in the home folder if My mazes cannot be made.
QString Document::suggestedPath() const
{
    const auto [path, problem] = MyMazes::unusedPath(Levels::nameOf(maze(), m_importedFrom), "maze");
    if (problem.isEmpty())
        return path;
    showProblem(m_window,
                tr("The folder for your mazes cannot be made. Choose another place.") + "\n\n" + problem);
    return QDir::home().filePath(QFileInfo(path).fileName());
}

// Asks about losses and overwriting, which may lead to another path. An empty path means Cancel.
bool Document::saveTo(SaveTarget target)
{
    const FileQuestions questions(m_window);
    while (!target.path.isEmpty()) {
        auto &[path, format] = target;
        const QFileInfo file(path);
        const bool same = !m_file.path.isEmpty() && file == QFileInfo(m_file.path);
        QString refusal;
        QStringList losses;
        const auto checkFormat = [&](const maze_monitor *) {
            refusal = Losses::refusal(maze(), target.format);
            losses = Losses::of(maze(), target.format);
        };
        if (!runJob(m_window, tr("Saving the maze…"), checkFormat))
            return false;
        Answer answer = Answer::Yes;
        if (!refusal.isEmpty())
            answer = questions.explainRefusal(path, refusal);
        else if (!losses.isEmpty() && !(same && losses == m_acceptedLosses))
            answer = questions.acceptLosses(path, losses);
        if (answer == Answer::Alternative)
            target = {file.dir().filePath(file.completeBaseName() + ".maze"), "maze"};
        else if (answer == Answer::Yes && same && m_file.hasChanged())
            answer = questions.overwriteChanged(path);

        if (answer == Answer::Yes)
            return write(target, losses);
        target = answer == Answer::Alternative ? questions.whereToSave(target) : SaveTarget();
    }
    return false;
}

bool Document::write(const SaveTarget &target, const QStringList &losses)
{
    QString problem;
    const bool finished = runJob(m_window, tr("Saving the maze…"), [&](const maze_monitor *monitor) {
        problem = MazeFiles::save(maze(), target.path, target.format, monitor);
    });
    // A save that was whole before Cancel came counts.
    if (!finished && !problem.isEmpty())
        return false;
    if (!problem.isEmpty()) {
        showProblem(m_window, oneLine(problem) + "\n\n" +
                                  tr("Your maze is still here. Try Save As, with another place."));
        return false;
    }
    m_file = SeenFile::at(target.path);
    m_format = target.format;
    m_acceptedLosses = losses;
    mz_editor_mark_saved(editor(), true);
    m_shownModified = false;
    updateRecovery();
    RecentFiles::add(target.path);
    emit stateChanged();
    return true;
}

// A draft keeps only the path, so it leaves out one whose suffix would lead to saving in another format.
SeenFile Document::fileForDraft() const
{
    return MazeFiles::saveFormatOf(m_file.path) == m_format ? m_file : SeenFile();
}

void Document::flushRecovery()
{
    updateRecovery();
    m_slot->waitUntilStored();
}

void Document::updateRecovery()
{
    m_recoveryTimer.stop();
    if (!isModified() && !mz_editor_in_gesture(editor()))
        m_slot->clear();
    else if (Maze snapshot{mz_maze_copy(&maze())})
        m_slot->store(Draft::writer(std::move(snapshot), fileForDraft()));
    else
        m_recoveryTimer.start();
}

// This is reported only once, and never in the middle of a stroke.
void Document::reportRecoveryFailure(const QString &problem)
{
    if (!mz_editor_in_gesture(editor()) && !std::exchange(m_toldRecoveryFailure, true))
        showProblem(m_window, tr("A recovery copy cannot be kept. Save your maze often.") + "\n\n" + problem);
}

bool Document::hasRecovery()
{
    return RecoverySlot::claimAbandoned(Draft::kind) != nullptr;
}

// Returns nothing after Cancel. A damaged draft is reported and set aside, and has no maze.
std::optional<Draft> Document::readDraft(const QString &path)
{
    auto draft = computeInJob(m_window, tr("Opening the maze…"), [path] { return Draft::read(path); });
    if (draft && !draft->loaded.maze)
        showProblem(m_window, tr("An unsaved maze could not be recovered. Its copy is kept as %1.")
                                      .arg(QDir::toNativeSeparators(RecoverySlot::setAside(path))) +
                                  "\n\n" + draft->loaded.problem);
    return draft;
}

bool Document::offerRecovery()
{
    // These stay claimed, so that a copy which cannot be removed is not offered for ever.
    std::vector<std::unique_ptr<RecoverySlot>> handled;
    while (auto slot = RecoverySlot::claimAbandoned(Draft::kind)) {
        std::optional<Draft> draft = readDraft(slot->path());
        if (!draft)
            return false;
        if (Maze &recovered = draft->loaded.maze) {
            const QString title = Levels::nameOf(*recovered, draft->original.path);
            const Answer answer = FileQuestions(m_window).recover(title.isEmpty() ? tr("Untitled") : title,
                                                                  QFileInfo(slot->path()).lastModified());
            if (answer == Answer::Yes)
                return mayReplace() && replace(std::move(recovered), draft->original, std::move(slot));
            if (answer == Answer::Cancel || !keepDiscarded(*recovered, draft->original))
                return false;
            slot->clear();
        }
        handled.push_back(std::move(slot));
    }
    return false;
}
