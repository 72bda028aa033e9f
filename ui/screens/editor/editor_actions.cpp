#include "screens/editor/editor_actions.h"

#include "render/icons.h"
#include "screens/editor/edit_commands.h"

#include <QGuiApplication>
#include <QMenu>

namespace
{
QAction *withIcon(Icon icon, QAction *action)
{
    action->setIcon(iconFor(icon));
    return action;
}
} // namespace

EditorActions::EditorActions(Document &document, EditCommands &commands, QMenu *edit, QMenu *maze)
{
    auto *save = withIcon(Icon::Save, new QAction(tr("&Save"), &document));
    auto *saveAs = new QAction(tr("Save &as…"), &document);
    save->setShortcut(QKeySequence::Save);
    saveAs->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    QObject::connect(save, &QAction::triggered, &document, &Document::save);
    QObject::connect(saveAs, &QAction::triggered, &document, &Document::saveAs);
    file = {save, saveAs};
    toolBar = {save, nullptr};
    fillEdit(commands, edit);
    fillMaze(commands, maze);
}

QList<QKeySequence> EditorActions::deleteKeys(const QString &platform)
{
    if (platform != u"cocoa")
        return {Qt::Key_Delete};
    // A Mac's "delete" key is Backspace, which is the board's right click while nothing is selected. So it is
    // not the first, which the system's menu bar claims.
    return {Qt::CTRL | Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_Delete};
}

void EditorActions::fillEdit(EditCommands &commands, QMenu *menu)
{
    EditCommands *to = &commands;
    m_undo = withIcon(Icon::Undo, menu->addAction(tr("&Undo"), QKeySequence::Undo, to, &EditCommands::undo));
    m_redo = withIcon(Icon::Redo, menu->addAction(tr("&Redo"), to, &EditCommands::redo));
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeySequence &keys :
         {QKeySequence(Qt::CTRL | Qt::Key_Y), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z)})
        if (!redoKeys.contains(keys))
            redoKeys.append(keys);
    m_redo->setShortcuts(redoKeys);
    toolBar << m_undo << m_redo << nullptr;
    menu->addSeparator();
    m_onSelection << menu->addAction(tr("Cu&t"), QKeySequence::Cut, to, &EditCommands::cut);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, to, &EditCommands::copy);
    m_onSquares << menu->addAction(tr("&Paste"), QKeySequence::Paste, to, &EditCommands::paste);
    QAction *clear = menu->addAction(tr("&Delete"), to, &EditCommands::clear);
    clear->setObjectName("delete");
    clear->setShortcuts(deleteKeys(QGuiApplication::platformName()));
    m_onSelection << clear;
    menu->addSeparator();
    m_onSquares << menu->addAction(tr("Select &all"), QKeySequence::SelectAll, to, &EditCommands::selectAll);
    m_onSelection << menu->addAction(tr("Select &none"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, to,
                                     &EditCommands::deselect);
    menu->addSeparator();
    m_onSquares << menu->addAction(tr("Flip left to ri&ght"), Qt::Key_X, to,
                                   [to] { to->transform(MZ_FLIP_ACROSS); });
    m_onSquares << menu->addAction(tr("Flip top to &bottom"), Qt::Key_Y, to,
                                   [to] { to->transform(MZ_FLIP_DOWN); });
    m_onSquares << menu->addAction(tr("R&otate right"), Qt::Key_Z, to,
                                   [to] { to->transform(MZ_ROTATE_RIGHT); });
    m_onSquares << menu->addAction(tr("Rotate &left"), Qt::SHIFT | Qt::Key_Z, to,
                                   [to] { to->transform(MZ_ROTATE_LEFT); });
}

void EditorActions::fillMaze(EditCommands &commands, QMenu *menu)
{
    EditCommands *to = &commands;
    playTest = menu->addAction(tr("&Play"));
    playTest->setShortcuts({Qt::Key_F5, Qt::Key_P});
    playTest->setToolTip(tr("Play a copy, and come back"));
    playSolution = menu->addAction(tr("Play sol&ution"));
    playSolution->setShortcuts({Qt::SHIFT | Qt::Key_F5, Qt::SHIFT | Qt::Key_P});
    playSolution->setToolTip(tr("See the mouse take the shortest route"));
    watchSolving = menu->addAction(tr("&Watch it being solved"), Qt::Key_F6);
    menu->addSeparator();
    menu->addAction(tr("&New puzzle…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, to, &EditCommands::newPuzzle);
    toolBar << withIcon(Icon::Random,
                        menu->addAction(tr("&Random…"), Qt::Key_G, to, &EditCommands::fillRandomly));
    toolBar << withIcon(Icon::Finish, menu->addAction(tr("&Finish my maze…"), Qt::SHIFT | Qt::Key_G, to,
                                                      &EditCommands::finish));
    makeSolvable =
        menu->addAction(tr("&Make solvable"), Qt::SHIFT | Qt::Key_M, to, &EditCommands::makeSolvable);
    makeSolvable->setToolTip(tr("Open the fewest walls that give a way out"));
    menu->addSeparator();
    QAction *smaller =
        withIcon(Icon::Shrink, menu->addAction(tr("&Smaller"), Qt::Key_Minus, to, [to] { to->grow(-1); }));
    QAction *larger = withIcon(Icon::Grow, menu->addAction(tr("&Larger"), to, [to] { to->grow(1); }));
    smaller->setToolTip(tr("Make the maze smaller"));
    larger->setToolTip(tr("Make the maze larger"));
    larger->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu->addAction(tr("Resi&ze…"), to, &EditCommands::resize);
    menu->addAction(tr("S&hape…"), Qt::SHIFT | Qt::Key_H, to, &EditCommands::reshape);
    m_onSquares << (m_convert = menu->addAction(QString(), to, &EditCommands::convert));
    menu->addSeparator();
    QAction *details = withIcon(Icon::Details, menu->addAction(tr("Title, &time and rules…"), Qt::Key_T, to,
                                                               &EditCommands::editDetails));
    toolBar << details << nullptr << smaller << larger << nullptr;
}

void EditorActions::refresh(const Document &document)
{
    mz_box area;
    m_undo->setEnabled(mz_editor_can_undo(document.editor()));
    m_redo->setEnabled(mz_editor_can_redo(document.editor()));
    m_convert->setText(factsOf(document.maze()).blocks ? tr("&Convert to thin walls")
                                                       : tr("&Convert to blocks"));
    for (QAction *action : std::as_const(m_onSelection))
        action->setEnabled(mz_editor_selection(document.editor(), &area));
    for (QAction *action : std::as_const(m_onSquares))
        action->setEnabled(factsOf(document.maze()).on_squares);
}
