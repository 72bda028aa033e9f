#pragma once

#include <QCoreApplication>
#include <QKeySequence>

class Document;
class EditCommands;
class QAction;
class QMenu;

// The editor's Edit and Maze menus, and what it adds to File.
class EditorActions
{
    Q_DECLARE_TR_FUNCTIONS(EditorActions)

public:
    EditorActions(Document &document, EditCommands &commands, QMenu *edit, QMenu *maze);

    // `platform` is QGuiApplication::platformName().
    static QList<QKeySequence> deleteKeys(const QString &platform);

    // Enables what can be done now.
    void refresh(const Document &document);

    QList<QAction *> file;
    QList<QAction *> toolBar; // null stands for a gap
    QAction *makeSolvable = nullptr, *playTest = nullptr, *playSolution = nullptr, *watchSolving = nullptr;

private:
    void fillEdit(EditCommands &commands, QMenu *menu);
    void fillMaze(EditCommands &commands, QMenu *menu);

    QAction *m_undo = nullptr, *m_redo = nullptr, *m_convert = nullptr;
    QList<QAction *> m_onSelection, m_onSquares;
};
