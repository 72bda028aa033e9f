#pragma once

#include "screens/editor/document.h"

#include <functional>

class EditBoard;

// What the editor's menus do to the maze.
class EditCommands : public QObject
{
    Q_OBJECT

public:
    EditCommands(Document &document, EditBoard &board, QWidget *parent);

    void newMaze();
    void undo();
    void redo();
    void cut();
    bool copy();
    void paste();
    void clear();
    void selectAll();
    void deselect();
    void turn(mz_transform turn);
    // By one room each way.
    void grow(int rooms);
    void resize();
    void reshape();
    void fill(QPointF point, bool erase);
    void convert();
    void editDetails();
    void fillRandomly();
    void finish();
    void makeSolvable();

signals:
    // After every command. The status is MAZE_OK unless it failed.
    void edited(const maze_error &error);
    void selected();
    // In reading what was pasted.
    void assumed(const QStringList &sentences);
    void news(const QString &text);

private:
    using SlowEdit = std::function<maze_status(maze_map *, const maze_monitor *, maze_error *)>;

    template <typename Command, typename... Arguments>
    bool run(Command command, Arguments... arguments);
    bool runOnCopy(const QString &label, const SlowEdit &edit);
    // `make` gives a new maze from the old one.
    void remake(const std::function<maze_status(const maze_map *, maze_map **, maze_error *)> &make);
    void resizeTo(int width, int height);

    Document &m_document;
    EditBoard &m_board;
    QWidget *m_parent;
};
