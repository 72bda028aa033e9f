#pragma once

#include "board/edit_board.h"

class QActionGroup;

// The drawing tools, as buttons and as actions for a menu.
class ToolBox : public QWidget
{
    Q_OBJECT

public:
    explicit ToolBox(QWidget *parent = nullptr);

    QList<QAction *> toolActions() const;
    void choose(mz_tool tool);
    // Disables the tools that do not suit a maze.
    void suit(const maze_map &maze);
    // One line on how to use the chosen tool.
    QString advice() const;

signals:
    void chosen(mz_tool tool);

private:
    QActionGroup *m_tools;
    bool m_blocks = true;
};
