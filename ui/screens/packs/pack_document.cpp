#include "screens/packs/pack_document.h"

#include "screens/editor/file_questions.h"
#include "storage/atomic_file.h"
#include "storage/my_mazes.h"
#include "storage/recent_files.h"
#include "storage/settings.h"
#include "text/messages.h"
#include "widgets/job.h"
#include "widgets/labels.h"

#include <QDateTime>
#include <QDir>
#include <QWidget>

namespace
{
using Answer = FileQuestions::Answer;

constexpr RecoverySlot::Kind packDraft{MZ_MAZEPACK_EXTENSION, 1};

QString discardedPackPath()
{
    return Places::dataFolder() + "/discarded." MZ_MAZEPACK_EXTENSION;
}

// Empty if it cannot be written.
QByteArray textOf(const mz_mazepack &pack, maze_error *error = nullptr)
{
    QByteArray text;
    return mz_mazepack_write(&pack, sinkFor(text), error) == MAZE_OK ? text : QByteArray();
}
} // namespace

PackDocument::PackDocument(QWidget *parent)
    : QObject(parent), m_window(parent), m_slot(std::make_unique<RecoverySlot>(packDraft))
{
    const auto tellFailure = [this](const QString &problem) {
        if (!std::exchange(m_toldRecoveryFailure, true))
            showProblem(m_window,
                        tr("A recovery copy cannot be kept. Save your pack often.") + "\n\n" + problem);
    };
    connect(m_slot.get(), &RecoverySlot::failed, this, tellFailure, Qt::QueuedConnection);
    if (!replace(nullptr, {}, true))
        qBadAlloc();
}

LoadedMaze PackDocument::level(int index) const
{
    LoadedMaze whole;
    whole.pack = m_pack;
    whole.name = name();
    return PackFiles::levelOf(whole, index + 1);
}

QString PackDocument::name() const
{
    return path().isEmpty() ? tr("Untitled") : oneLine(QFileInfo(path()).fileName());
}

void PackDocument::add(const std::vector<LoadedMaze> &mazes)
{
    QString problem;
    for (auto loaded = mazes.begin(); loaded != mazes.end() && problem.isEmpty(); ++loaded)
        problem = PackFiles::add(*m_pack, *loaded);
    record();
    if (!problem.isEmpty())
        showProblem(m_window, oneLine(problem));
}

void PackDocument::remove(int index)
{
    mz_mazepack_remove(m_pack.get(), size_t(index));
    record();
}

void PackDocument::move(int from, int to)
{
    mz_mazepack_move(m_pack.get(), size_t(from), size_t(to));
    record();
}

void PackDocument::describe(const QString &title, const QString &author)
{
    mz_mazepack_describe(m_pack.get(), title.toUtf8().constData(), author.toUtf8().constData(), nullptr);
    record(true);
}

// Makes a step of what has been done to the pack. A change that could not be saved is taken back.
void PackDocument::record(bool describing)
{
    constexpr qsizetype mostHistoryBytes = 2 * qsizetype{MZ_MAZEPACK_MAX_SIZE};
    maze_error error{};
    const QByteArray text = textOf(*m_pack, &error);
    if (!text.isEmpty() && text != m_text) {
        if (!(std::exchange(m_describing, describing) && describing))
            m_past << m_text;
        m_future.clear();
        m_text = text;
        while (m_past.size() > 1 && m_past.size() * m_past.constLast().size() > mostHistoryBytes)
            m_past.removeFirst();
    }
    if (text.isEmpty())
        readText(m_text);
    else
        emit levelsChanged();
    noteChange();
    if (text.isEmpty())
        showProblem(m_window, Messages::describe(error));
}

void PackDocument::travel(QByteArrayList &from, QByteArrayList &to)
{
    const QByteArray present = m_text;
    if (from.isEmpty() || !readText(from.constLast()))
        return;
    from.removeLast();
    to << present;
    noteChange();
}

bool PackDocument::readText(const QByteArray &text)
{
    Mazepack pack;
    if (mz_mazepack_read(text.constData(), size_t(text.size()), into(pack), nullptr) != MAZE_OK) {
        showProblem(m_window, Messages::describe(MAZE_NO_MEMORY));
        return false;
    }
    m_pack = std::move(pack);
    m_text = text;
    m_describing = false;
    emit levelsChanged();
    return true;
}

void PackDocument::noteChange()
{
    if (isModified())
        m_slot->store(Draft::writer(m_text, m_file));
    else
        m_slot->clear();
    emit changed();
}

// Every way of discarding the present pack ends here. A null pack is an empty one.
bool PackDocument::replace(const mz_mazepack *pack, const SeenFile &file, bool saved)
{
    const Mazepack empty(mz_mazepack_create());
    if ((isModified() && !keepDiscarded(*m_pack, m_file)) ||
        !readText(pack || empty ? textOf(*(pack ? pack : empty.get())) : QByteArray()))
        return false;
    m_file = file;
    m_savedText = saved ? m_text : QByteArray();
    m_past.clear();
    m_future.clear();
    noteChange();
    return true;
}

// Returns whether the pack may go: it has been kept, or the author knows that it could not be.
bool PackDocument::keepDiscarded(const mz_mazepack &pack, const SeenFile &file)
{
    const QString problem =
        RecoverySlot::writeFile(packDraft, discardedPackPath(), Draft::writer(textOf(pack), file));
    return problem.isEmpty() ||
           confirm(m_window,
                   tr("A copy of this pack cannot be kept, so you could not bring it back.") + "\n\n" +
                       problem,
                   tr("&Discard"));
}

bool PackDocument::mayReplace()
{
    if (!isModified())
        return true;
    const Answer answer = FileQuestions(m_window).saveChanges(name());
    return answer == Answer::Alternative || (answer == Answer::Yes && save());
}

bool PackDocument::startEmpty()
{
    return mayReplace() && replace(nullptr, {}, true);
}

bool PackDocument::open(const MazeSource &source)
{
    if (!mayReplace())
        return false;
    const SeenFile file = source.path().isEmpty() ? SeenFile() : SeenFile::at(source.path());
    const auto whole =
        computeInJob(m_window, tr("Opening the pack…"), [source] { return MazeFiles::load(source, {}); });
    if (whole && !whole->pack)
        showProblem(m_window, oneLine(whole->problem));
    return whole && whole->pack && replace(whole->pack.get(), file, true);
}

bool PackDocument::open(const mz_mazepack &pack, const SeenFile &file)
{
    return mayReplace() && replace(&pack, file, true);
}

bool PackDocument::mayLeave()
{
    return mayReplace() && (!isModified() || replace(nullptr, {}, true));
}

bool PackDocument::save()
{
    if (path().isEmpty())
        return saveAs();
    const Answer answer =
        m_file.hasChanged() ? FileQuestions(m_window).overwriteChanged(path()) : Answer::Yes;
    return answer == Answer::Alternative ? saveAs() : answer == Answer::Yes && writeTo(path());
}

bool PackDocument::saveAs()
{
    QString suggestion = path();
    if (suggestion.isEmpty())
        suggestion =
            MyMazes::unusedPath(PackFiles::titleOf(*m_pack, tr("My pack")), MZ_MAZEPACK_EXTENSION).path;
    const QString chosen = FileQuestions(m_window).whereToSavePack(suggestion);
    return !chosen.isEmpty() && writeTo(chosen);
}

bool PackDocument::writeTo(const QString &path)
{
    QString problem;
    runJob(m_window, tr("Saving the pack…"),
           [&](const maze_monitor *) { problem = AtomicFile::write(path, m_text); });
    if (!problem.isEmpty()) {
        showProblem(m_window, oneLine(problem) + "\n\n" +
                                  tr("Your pack is still here. Try Save As, with another place."));
        return false;
    }
    RecentFiles::add(path);
    m_file = SeenFile::at(path);
    m_savedText = m_text;
    m_describing = false;
    noteChange();
    return true;
}

bool PackDocument::hasRecovery()
{
    return RecoverySlot::claimAbandoned(packDraft) != nullptr;
}

bool PackDocument::hasDiscarded()
{
    return RecoverySlot::canOffer(packDraft, discardedPackPath());
}

// A damaged draft is reported and set aside.
std::optional<Draft> PackDocument::readDraft(const QString &path)
{
    auto draft = computeInJob(m_window, tr("Opening the pack…"), [path] { return Draft::read(path); });
    if (!draft || draft->loaded.pack)
        return draft;
    showProblem(m_window, tr("An unsaved pack could not be recovered. Its copy is kept as %1.")
                                  .arg(QDir::toNativeSeparators(RecoverySlot::setAside(path))) +
                              "\n\n" + draft->loaded.problem);
    return {};
}

bool PackDocument::restoreDiscarded()
{
    const std::optional<Draft> draft = readDraft(discardedPackPath());
    return draft && mayReplace() && replace(draft->loaded.pack.get(), draft->original, false);
}

bool PackDocument::offerRecovery()
{
    const auto slot = RecoverySlot::claimAbandoned(packDraft);
    const std::optional<Draft> draft = slot ? readDraft(slot->path()) : std::nullopt;
    if (!draft)
        return false;
    const mz_mazepack &recovered = *draft->loaded.pack;
    const QString title = PackFiles::titleOf(recovered, draft->original.path);
    const Answer answer = FileQuestions(m_window).recover(title.isEmpty() ? tr("Untitled") : title,
                                                          QFileInfo(slot->path()).lastModified());
    const bool taken = answer == Answer::Yes && mayReplace() && replace(&recovered, draft->original, false);
    // The old copy goes only once there is another.
    waitForRecoveryCopy();
    if (taken ? QFile::exists(m_slot->path())
              : answer == Answer::Alternative && keepDiscarded(recovered, draft->original))
        slot->clear();
    return taken;
}
