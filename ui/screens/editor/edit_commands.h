#pragma once

#include "screens/editor/document.h"
#include "storage/recipe.h"

#include <functional>

class EditBoard;

// What the editor's menus do to the maze.
class EditCommands : public QObject
{
    Q_OBJECT

public:
    EditCommands(Document &document, EditBoard &board, QWidget *parent);

    void newMaze();
    void newPuzzle();
    void undo();
    void redo();
    void cut();
    bool copy();
    void paste();
    void clear();
    void selectAll();
    void deselect();
    void transform(mz_transform transform);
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
    // What was assumed in reading a pasted maze.
    void assumed(const QStringList &sentences);
    void news(const QString &text);

private:
    struct Outcome {
        bool changed;
        uint32_t wallsOpened;
    };

    template <typename Command, typename... Arguments>
    bool apply(Command command, Arguments... arguments);
    // Computes the edit on another thread. Gives nothing if it failed or was cancelled.
    std::optional<Outcome> applySlow(const QString &label, const mz_edit &edit, const Recipe &recipe = {});
    void remake(const mz_edit &edit, const Recipe &recipe = {})
    {
        applySlow(tr("Changing the maze…"), edit, recipe);
    }

    Document &m_document;
    EditBoard &m_board;
    QWidget *m_parent;
};
