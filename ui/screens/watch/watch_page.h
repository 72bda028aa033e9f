#pragma once

#include "handles/handles.h"
#include "widgets/page.h"

#include <array>

class Lane;
class QLabel;
class Transport;
class WatchChoices;

// A generator, a solver or a race between two solvers, step by step.
class WatchPage : public Page
{
    Q_OBJECT

public:
    explicit WatchPage(QWidget *parent = nullptr);

    // Why a maze cannot be watched being solved; empty if it can.
    static QString refusal(const maze_map &maze);
    // The maze stays until another is asked for.
    void watchSolving(Maze maze);
    // Goes back to random mazes, if one was given.
    void forgetGivenMaze();

    QString title() const override { return tr("Watch"); }
    BoardView *board() const override;

private:
    QAction *addSwitch(QMenu *menu, const QString &text, Qt::Key key, const char *id);
    void layOut();
    void newMaze();
    void begin();
    void seek(quint64 step);
    QString raceResult() const;
    void arrange();

    std::array<Lane *, 2> m_lanes;
    QLabel *m_result;
    Transport *m_transport = nullptr;
    WatchChoices *m_choices = nullptr;
    QAction *m_showLesson = nullptr, *m_showChoices = nullptr;
    Maze m_given;
    quint64 m_seed = 0;
};
