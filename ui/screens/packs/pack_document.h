#pragma once

#include "storage/draft.h"
#include "storage/pack_files.h"

class QWidget;

// The pack that is being edited, with its file, its history and its recovery copy. It shows its own questions
// and errors.
class PackDocument : public QObject
{
    Q_OBJECT

public:
    // Starts with an empty pack. Dialogs open over `parent`.
    explicit PackDocument(QWidget *parent);

    const mz_mazepack &pack() const { return *m_pack; }
    int count() const { return int(mz_mazepack_count(m_pack.get())); }
    // Levels are counted from 0 here.
    LoadedMaze level(int index) const;
    QString name() const; // the file's name, or "Untitled"
    const QString &path() const { return m_file.path; }
    bool isModified() const { return m_text != m_savedText; }

    // Each is one step of the history. Adding stops at the first maze that is refused.
    void add(const std::vector<LoadedMaze> &mazes);
    void remove(int index);
    void move(int from, int to);
    void describe(const QString &title, const QString &author);
    bool canUndo() const { return !m_past.isEmpty(); }
    bool canRedo() const { return !m_future.isEmpty(); }
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }

    // Each asks about unsaved changes first, and returns false if the present pack stays.
    bool startEmpty();
    bool open(const MazeSource &source);
    bool open(const mz_mazepack &pack, const SeenFile &file);
    bool restoreDiscarded();
    // Save, Discard or Cancel, if there are changes. After Discard it holds an empty pack.
    bool mayLeave();

    bool save();
    bool saveAs();

    // Whether a program that is no longer running left an unsaved pack. Quick.
    static bool hasRecovery();
    static bool hasDiscarded();
    // Returns whether the author took it.
    bool offerRecovery();
    void waitForRecoveryCopy() { m_slot->waitUntilStored(); }

signals:
    // The levels, their order or their author may be others. It comes before changed().
    void levelsChanged();
    void changed();

private:
    bool mayReplace();
    bool replace(const mz_mazepack *pack, const SeenFile &file, bool saved);
    bool keepDiscarded(const mz_mazepack &pack, const SeenFile &file);
    std::optional<Draft> readDraft(const QString &path);
    bool writeTo(const QString &path);
    void record(bool describing = false);
    void travel(QByteArrayList &from, QByteArrayList &to);
    bool readText(const QByteArray &text);
    void noteChange();

    QWidget *m_window;
    std::shared_ptr<mz_mazepack> m_pack;
    QByteArray m_text, m_savedText;  // the pack as a file: now, and when it was last read or saved
    QByteArrayList m_past, m_future; // the same for Undo and Redo, the nearest last
    bool m_describing = false;       // the latest step was typing, which more typing joins
    SeenFile m_file;
    std::unique_ptr<RecoverySlot> m_slot;
    bool m_toldRecoveryFailure = false;
};
