#pragma once

#include "process/mouse_program.h"
#include "widgets/page.h"

class LineLabel;
class MazeSource;
class ProgramForm;
class QBoxLayout;
class QSlider;
class RunReport;
class SimulatorBoard;

// Runs a program of the user's that drives the mouse. Nothing but Run and Step ever starts one.
class MicromousePage : public Page
{
    Q_OBJECT

public:
    explicit MicromousePage(QWidget *parent = nullptr);

    void open(const MazeSource &source);

    QString title() const override { return tr("Program the mouse"); }
    BoardView *board() const override;
    // It stops the program.
    bool mayLeave() override;

signals:
    void mazeWanted();

protected:
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QBoxLayout *makeRunControls(QMenu *menu);
    QBoxLayout *makeMazeControls(QMenu *menu);
    void makePracticeMaze();
    void openLevelOf(const MazeSource &pack, int levels);
    void takeMaze(Maze maze, const QString &name);
    // Ends any program, and puts a new mouse in the maze. False after showing why it cannot.
    bool startAfresh(const maze_map &maze);
    bool isRunning() const { return m_program && m_program->isRunning(); }
    // Starts the program if it is not running.
    void allowSteps(quint64 steps);
    bool startProgram();
    void reset();
    void applySpeed();
    void refresh();
    QString message() const;

    Maze m_maze;
    Simulator m_simulator;
    std::unique_ptr<MouseProgram> m_program;
    bool m_paused = false;

    SimulatorBoard *m_board;
    ProgramForm *m_form;
    RunReport *m_report;
    QWidget *m_side;
    LineLabel *m_mazeName, *m_speedText;
    QSlider *m_speed;
    QAction *m_run = nullptr, *m_stop = nullptr;
};
