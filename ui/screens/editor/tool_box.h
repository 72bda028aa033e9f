#pragma once

#include "widgets/board/edit_board.h"

class QActionGroup;

// The drawing tools, as buttons and as actions for a menu.
class ToolBox : public QWidget
{
    Q_OBJECT

public:
    explicit ToolBox(QWidget *parent = nullptr);

    // With the one that changes the colour of keys, doors, switches and gates.
    QList<QAction *> toolActions() const;
    void choose(mz_tool tool);
    // Disables the tools that do not suit a maze.
    void suit(const maze_map &maze);
    // One line on how to use the chosen tool.
    QString advice() const;

signals:
    void chosen(mz_tool tool);
    void colourChosen(int colour);

private:
    void addTool(mz_tool tool, const char *id, const QString &name, QKeyCombination key, const QIcon &icon,
                 const QString &advice);
    void addItemTool(size_t kind);
    void addButton(QAction *action, const char *name);
    void nextColour();
    void showColour();

    QActionGroup *m_tools;
    QAction *m_nextColour;
    QHash<mz_tool, QString> m_advice;
    int m_colour = 0;
    bool m_blocks = true;
};
