#pragma once

#include "frontend/editor.h"
#include "storage/draft.h"

#include <QTimer>

#include <functional>

struct SaveTarget;

// The maze in the editor, with its file and its recovery copy. It shows its own questions and errors.
class Document : public QObject
{
    Q_OBJECT

public:
    // Starts with a blank maze. Dialogs open over `parent`.
    explicit Document(QWidget *parent);
    ~Document() override;

    mz_editor *editor() const;
    const maze_map &maze() const;
    QString name() const; // the file's name, or "Untitled"
    bool isModified() const;
    // Call after every edit, undo and redo.
    void noteChange();

    // Asked before a maze that was read from somewhere is shown.
    std::function<bool(const maze_map &)> mayShow = [](const maze_map &) { return true; };

    // Each asks about unsaved changes first, and returns false if the present maze stays.
    bool startFrom(Maze maze);
    bool open(const MazeSource &source);
    bool open(LoadedMaze loaded);
    // Save, Discard or Cancel, if there are changes. After Discard it holds a blank maze.
    bool mayLeave();
    // Lets go of a file that the author has renamed or thrown away, so that Save cannot bring it back.
    void closeFile(const QString &path);

    bool save();
    bool saveAs();

    // Whether a program that is no longer running left unsaved work. Quick.
    static bool hasRecovery();
    // Returns whether the author took it.
    bool offerRecovery();
    // Writes the recovery copy now, and waits for it. It opens no dialog.
    void flushRecovery();
    // Opens the drawing that was discarded last. Returns false if the present maze stays.
    bool restoreDiscarded();

signals:
    // editor() and maze() are new. The old ones last until this returns.
    void replaced();
    // After replaced(), if the maze was read from somewhere.
    void opened(const QStringList &assumed);
    // The name or the modified mark has changed.
    void stateChanged();

private:
    using Editor = Handle<mz_editor, mz_editor_free>;

    bool mayReplace();
    bool replace(Maze maze, const SeenFile &file, std::unique_ptr<RecoverySlot> unsavedCopy = nullptr);
    bool keepDiscarded(const maze_map &discarded, const SeenFile &file);
    std::optional<Draft> readDraft(const QString &path);
    SeenFile fileForDraft() const;
    QString suggestedPath() const;
    bool adopt(LoadedMaze loaded, const SeenFile &file);
    bool saveTo(SaveTarget target);
    bool write(const SaveTarget &target, const QStringList &losses);
    void updateRecovery();
    void reportRecoveryFailure(const QString &problem);

    QWidget *m_window;
    Editor m_editor;
    SeenFile m_file;
    QString m_format;             // of m_file
    QString m_importedFrom;       // a file that saving must leave alone
    QStringList m_acceptedLosses; // at the last save, so not asked about again
    std::unique_ptr<RecoverySlot> m_slot;
    QTimer m_recoveryTimer{this};
    bool m_shownModified = false, m_toldRecoveryFailure = false;
};
