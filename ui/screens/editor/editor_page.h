#pragma once

#include "screens/editor/document.h"
#include "screens/editor/editor_actions.h"
#include "widgets/page.h"

class CheckPanel;
class EditBoard;
class LineLabel;
class Notice;
class QLabel;
class ToolBox;

// The editor: tools, canvas and live check round one document.
class EditorPage : public Page
{
    Q_OBJECT

public:
    // The window's actions stand first on the tool bar.
    explicit EditorPage(const QList<QAction *> &windowActions, QWidget *parent = nullptr);
    ~EditorPage() override;

    Document &document() const { return *m_document; }
    void askForNew();

    QString title() const override;
    BoardView *board() const override;
    QList<QAction *> fileActions() const override { return m_actions.file; }
    bool mayLeave() override { return m_document->mayLeave(); }

signals:
    // With `demonstrate`, the game plays the shortest route by itself.
    void playRequested(bool demonstrate);
    void watchRequested();

private:
    void layOut(const QList<QAction *> &windowActions);
    void showDocument();
    void showEdit(const maze_error &error);
    void showCursorPosition();
    void showOpened(const QStringList &assumed);
    void askForEnds();

    Document *m_document;
    EditBoard *m_board;
    EditCommands *m_commands;
    EditorActions m_actions;
    CheckPanel *m_check;
    ToolBox *m_tools;
    LineLabel *m_advice;
    QLabel *m_cursorPosition;
    Notice *m_notice;
    QStringList m_assumed;
    std::optional<mz_tool> m_missingEndTool; // while an opened maze is being given its ends
};
