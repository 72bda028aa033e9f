#pragma once

#include "handles/handles.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

// The panel that says what to watch, and on which maze. It remembers.
class WatchChoices : public QWidget
{
    Q_OBJECT

public:
    enum class Mode { Make, Solve, Race };

    explicit WatchChoices(QAction *newMaze, QWidget *parent = nullptr);

    // Under the others.
    void addButton(QWidget *button);
    Mode mode() const;
    void setMode(Mode mode);
    // For lane 0 or 1.
    const char *solver(int lane) const;
    // Its strings are static.
    maze_recipe recipe(quint64 seed) const;
    // While a given maze is shown, the choices that make one are off.
    void setMazeGiven(bool given);

signals:
    void changed();

private:
    QComboBox *addChoice(const char *id, const QString &label);
    void fill();
    void load();
    void save() const;
    void suitEachOther();

    QFormLayout *m_form;
    QComboBox *m_mode, *m_solver, *m_rival, *m_generator, *m_grid, *m_size, *m_shape, *m_loops;
};
