#include "screens/micromouse/micromouse_page.h"

#include "render/icons.h"
#include "screens/micromouse/program_form.h"
#include "screens/micromouse/run_report.h"
#include "screens/micromouse/simulator_board.h"
#include "storage/pack_files.h"
#include "storage/recipe.h"
#include "text/messages.h"
#include "text/micromouse_words.h"
#include "widgets/form_dialog.h"
#include "widgets/icon_button.h"
#include "widgets/labels.h"
#include "widgets/opening.h"

#include <QFormLayout>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>

namespace
{
constexpr int mouseSpeeds[] = {1, 2, 5, 10, 20, 50, 100, 500, 5000};
constexpr int usualMouseSpeed = 3, sideWidth = 290;
} // namespace

MicromousePage::MicromousePage(QWidget *parent)
    : Page(parent), m_board(new SimulatorBoard), m_form(new ProgramForm), m_report(new RunReport),
      m_side(new QWidget), m_mazeName(new LineLabel(15, true)), m_speedText(new LineLabel(13, false)),
      m_speed(new QSlider(Qt::Horizontal))
{
    QMenu *menu = addMenu(tr("&Mouse"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 10);
    column->setSpacing(4);
    column->addLayout(makeRunControls(menu));
    menu->addSeparator();

    auto *side = new QVBoxLayout(m_side);
    side->setContentsMargins({});
    side->addLayout(makeMazeControls(menu));
    side->addWidget(m_form);
    auto *starters = new GameButton(
        menu->addAction(tr("&Copy starter programs…"), m_form, &ProgramForm::offerStarters), this);
    starters->setObjectName("starters");
    side->addWidget(starters);
    side->addWidget(m_report, 1);
    auto *middle = new QHBoxLayout;
    column->addLayout(middle, 1);
    middle->setSpacing(14);
    middle->addWidget(m_board, 1);
    middle->addWidget(m_side);

    setFocusProxy(m_form);
    connect(m_form, &ProgramForm::returnPressed, this, [this] {
        if (startProgram())
            allowSteps(MZ_ALL_STEPS);
    });
    connect(m_form, &ProgramForm::startersCopied, this, [this] {
        m_report->setMessage(
            tr("The folder now has a wall follower and a flood fill, in Python and in C. Press Run."));
    });
    makePracticeMaze();
}

QBoxLayout *MicromousePage::makeRunControls(QMenu *menu)
{
    auto *row = new QHBoxLayout;
    row->addWidget(makeBackButton());
    row->addSpacing(10);
    const auto add = [&](const char *id, const QString &text, Qt::Key key, auto act) {
        QAction *action = menu->addAction(text, key, this, act);
        auto *button = new GameButton(action, this);
        button->setObjectName(id);
        button->setMinimumWidth(78); // so that Run can become Pause without moving the rest
        row->addWidget(button);
        return action;
    };
    m_run = add("run", tr("&Run"), Qt::Key_F5,
                [this] { allowSteps(isRunning() && !m_paused ? 0 : MZ_ALL_STEPS); });
    m_run->setAutoRepeat(false);
    add("step", tr("&Step"), Qt::Key_F6, [this] { allowSteps(1); });
    add("reset", tr("Res&et"), Qt::Key_F7, &MicromousePage::reset);
    m_stop = add("stop", tr("S&top"), Qt::Key_F8, [this] { mz_simulator_stop(m_simulator.get()); });

    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setRange(0, int(std::size(mouseSpeeds)) - 1);
    m_speed->setPageStep(1);
    m_speed->setValue(usualMouseSpeed);
    connect(m_speed, &QSlider::valueChanged, this, &MicromousePage::applySpeed);
    row->addSpacing(10);
    row->addWidget(m_speed, 2);
    row->addWidget(m_speedText, 3);
    return row;
}

QBoxLayout *MicromousePage::makeMazeControls(QMenu *menu)
{
    QAction *choose =
        menu->addAction(iconFor(Icon::Open), tr("&Open maze…"), this, &MicromousePage::mazeWanted);
    QAction *random =
        menu->addAction(iconFor(Icon::Random), tr("&New maze"), this, &MicromousePage::makePracticeMaze);
    m_mazeName->setObjectName("mazeName");
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(m_mazeName, 1);
    for (QAction *action : {choose, random})
        row->addWidget(new IconButton(action, this));
    return row;
}

void MicromousePage::makePracticeMaze()
{
    Maze maze;
    maze_error error;
    if (mz_practice_maze(Recipe().reseeded().seed, into(maze), &error) != MAZE_OK)
        return showProblem(this, Messages::describe(error));
    takeMaze(std::move(maze), tr("Practice maze"));
}

void MicromousePage::open(const MazeSource &source)
{
    LoadedMaze loaded = Opening::read(this, source);
    const int levels = loaded.pack && loaded.level == 0 ? int(mz_mazepack_count(loaded.pack.get())) : 0;
    if (loaded.maze) {
        const QString name = PackFiles::titleOf(loaded);
        takeMaze(std::move(loaded.maze), name);
    } else if (levels > 0) {
        openLevelOf(source, levels);
    } else if (!loaded.problem.isEmpty()) {
        showProblem(this, oneLine(loaded.problem));
    }
}

void MicromousePage::openLevelOf(const MazeSource &pack, int levels)
{
    FormDialog dialog(this, tr("Open maze"));
    QSpinBox *level = numberBox("level", 1, levels, 1);
    dialog.form()->addRow(tr("Level, from 1 to %1").arg(levels), level);
    if (dialog.ask())
        open(pack.withLevel(level->value()));
}

void MicromousePage::takeMaze(Maze maze, const QString &name)
{
    if (!startAfresh(*maze))
        return;
    m_board->setMaze(maze.get());
    m_maze = std::move(maze);
    m_mazeName->setText(name);
    update(); // the backdrop goes by the maze's look
}

bool MicromousePage::startAfresh(const maze_map &maze)
{
    Simulator simulator;
    maze_error error;
    if (mz_simulator_create(&maze, {}, into(simulator), &error) != MAZE_OK) {
        showProblem(this, MicromouseWords::refusal(error));
        return false;
    }
    m_program.reset();
    m_board->setSimulator(simulator.get());
    m_simulator = std::move(simulator);
    m_report->clearLog();
    applySpeed();
    refresh();
    return true;
}

bool MicromousePage::startProgram()
{
    if (m_form->command().isEmpty()) {
        m_report->setMessage(
            tr("First type the command that runs your program, or copy the starter programs."));
        m_form->setFocus();
        return false;
    }
    if (!m_maze || !startAfresh(*m_maze))
        return false;
    m_form->remember();
    auto program = std::make_unique<MouseProgram>(m_simulator.get());
    if (const QString problem = program->start(m_form->command(), m_form->folder()); !problem.isEmpty()) {
        m_report->setMessage(problem);
        return false;
    }
    m_program = std::move(program);
    connect(m_program.get(), &MouseProgram::ticked, this, [this](bool pictureChanged) {
        if (pictureChanged)
            m_board->followMouse();
        refresh();
    });
    return true;
}

void MicromousePage::allowSteps(quint64 steps)
{
    if (!isRunning() && !startProgram())
        return;
    m_paused = steps != MZ_ALL_STEPS;
    mz_simulator_allow_steps(m_simulator.get(), steps);
    refresh();
}

void MicromousePage::reset()
{
    if (isRunning())
        mz_simulator_press_reset(m_simulator.get());
    else if (m_maze)
        startAfresh(*m_maze);
}

void MicromousePage::applySpeed()
{
    const int speed = mouseSpeeds[m_speed->value()];
    m_speedText->setText(tr("Steps a second: %L1").arg(speed));
    if (m_simulator)
        mz_simulator_set_speed(m_simulator.get(), speed);
}

void MicromousePage::refresh()
{
    m_run->setText(isRunning() && !m_paused ? tr("&Pause") : tr("&Run"));
    m_stop->setEnabled(isRunning());
    m_report->follow(m_simulator.get());
    m_report->setMessage(message());
}

QString MicromousePage::message() const
{
    if (!m_program)
        return MicromouseWords::unusualStart(m_simulator.get());
    const mz_simulator_status status = mz_simulator_status_of(m_simulator.get());
    if (isRunning() && status.seems_stuck && !status.reached)
        return tr("Waiting for the program. Does it flush each command, and end it with a new line?");
    if (isRunning() && status.reset_pressed)
        return tr("Reset is pressed. The mouse goes back when its program asks wasReset and sends ackReset.");
    return MicromouseWords::outcome(m_simulator.get(), m_program->exitCode());
}

BoardView *MicromousePage::board() const
{
    return m_board;
}

bool MicromousePage::mayLeave()
{
    if (isRunning())
        startAfresh(*m_maze);
    return true;
}

void MicromousePage::hideEvent(QHideEvent *)
{
    if (isRunning())
        allowSteps(0);
}

void MicromousePage::resizeEvent(QResizeEvent *)
{
    m_side->setFixedWidth(scaled(this, sideWidth));
}
