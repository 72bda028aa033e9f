#include "screens/watch/watch_page.h"

#include "screens/watch/lane.h"
#include "screens/watch/transport.h"
#include "screens/watch/watch_choices.h"
#include "storage/recipe.h"
#include "storage/settings.h"
#include "text/messages.h"
#include "text/names.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QMenu>

namespace
{
using Mode = WatchChoices::Mode;

constexpr int margin = 10, gap = 14;
// In steps a second. Up to this speed, a step is slow enough to read, and to be seen happening.
constexpr int readingSpeed = 1;

GameButton *makeSwitchButton(QAction *action)
{
    auto *button = new GameButton(action);
    button->setCheckable(true);
    button->setChecked(action->isChecked());
    QObject::connect(action, &QAction::toggled, button, &GameButton::setChecked);
    return button;
}
} // namespace

WatchPage::WatchPage(QWidget *parent)
    : Page(parent), m_lanes{new Lane, new Lane}, m_result(new LineLabel(15, true))
{
    QMenu *menu = addMenu(tr("&Watch"));
    m_transport = new Transport(menu);
    menu->addSeparator();
    m_choices = new WatchChoices(menu->addAction(tr("&New maze"), Qt::Key_N, this, &WatchPage::newMaze));
    const QString modes[] = {tr("&Make a maze"), tr("Sol&ve a maze"), tr("Race &two solvers")};
    for (int mode = 0; mode < int(std::size(modes)); ++mode)
        menu->addAction(modes[mode], Qt::Key_1 + mode, this, [this, mode] {
            m_choices->setMode(Mode(mode));
            begin();
        });
    menu->addSeparator();
    m_showLesson = addSwitch(menu, tr("Less&on"), Qt::Key_L, "lesson");
    m_showChoices = addSwitch(menu, tr("&Choices"), Qt::Key_C, "choices");
    m_transport->setStepsPerSecond(Settings().value("watch/speed", readingSpeed).toInt());
    connect(m_transport, &Transport::speedChanged, this,
            [this] { Settings().setValue("watch/speed", m_transport->stepsPerSecond()); });
    layOut();
    setFocusProxy(m_transport);
    connect(m_transport, &Transport::seekRequested, this, &WatchPage::seek);
    connect(m_choices, &WatchChoices::changed, this, &WatchPage::begin);
    // The View menu zooms the first board, and the second keeps up.
    connect(m_lanes[0]->board(), &BoardView::viewChanged, this, [this] {
        BoardView *second = m_lanes[1]->board();
        if (!second->maze())
            return;
        if (board()->minimapRect().isEmpty()) {
            second->fit();
        } else {
            second->zoomBy(board()->scale() / second->scale());
            second->panBy(board()->toView({}) - second->toView({}));
        }
    });
    newMaze();
}

// It is on at first, and remembered.
QAction *WatchPage::addSwitch(QMenu *menu, const QString &text, Qt::Key key, const char *id)
{
    const QString setting = QStringLiteral("watch/") + id;
    QAction *action = menu->addAction(text, key, this, [this, setting](bool on) {
        Settings().setValue(setting, on);
        arrange();
    });
    action->setCheckable(true);
    action->setChecked(Settings().value(setting, true).toBool());
    return action;
}

void WatchPage::layOut()
{
    auto *top = new QHBoxLayout;
    top->addWidget(makeBackButton());
    top->addSpacing(gap);
    top->addWidget(m_transport, 1);
    top->addWidget(makeSwitchButton(m_showChoices));
    m_choices->addButton(makeSwitchButton(m_showLesson));

    m_result->setObjectName("result");
    m_result->setAlignment(Qt::AlignCenter);

    auto *middle = new QHBoxLayout;
    middle->setSpacing(gap);
    for (Lane *lane : m_lanes)
        middle->addWidget(lane, 1);
    middle->addWidget(m_choices, 0, Qt::AlignTop);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(margin, 6, margin, margin);
    column->setSpacing(4);
    column->addLayout(top);
    column->addLayout(middle, 1);
    column->addWidget(m_result);
}

QString WatchPage::refusal(const maze_map &maze)
{
    maze_error error{};
    const maze_status status = mz_check_watchable(&maze, &error);
    if (status == MAZE_TOO_LARGE)
        return tr("This maze is too large to watch. It has %L1 cells, and Watch can show up to %L2.")
            .arg(error.found)
            .arg(error.expected);
    if (status == MAZE_TOO_COMPLEX)
        return tr("This maze is too large to watch with so many keys and cheeses.");
    return status == MAZE_OK ? QString() : Messages::describe(error);
}

void WatchPage::watchSolving(Maze maze)
{
    m_given = std::move(maze);
    if (m_choices->mode() == Mode::Make)
        m_choices->setMode(Mode::Solve);
    begin();
}

void WatchPage::forgetGivenMaze()
{
    if (m_given)
        newMaze();
}

void WatchPage::newMaze()
{
    m_given.reset();
    m_seed = Recipe().reseeded().seed;
    begin();
}

void WatchPage::begin()
{
    const Mode mode = m_choices->mode();
    if (mode == Mode::Make)
        m_given.reset();
    m_choices->setMazeGiven(m_given != nullptr);
    const maze_recipe recipe = m_choices->recipe(m_seed);
    maze_error error{};
    Maze random;
    if (mode != Mode::Make && !m_given)
        maze_generate(&recipe, nullptr, into(random), &error);
    const maze_map *maze = m_given ? m_given.get() : random.get();

    for (int lane = 0; lane < 2; ++lane) {
        const bool wanted = lane == 0 || mode == Mode::Race;
        const char *solver = m_choices->solver(lane);
        Watch watch;
        if (wanted && mode == Mode::Make)
            mz_watch_generator(&recipe, into(watch), &error);
        else if (wanted && maze)
            mz_watch_solver(solver, maze, into(watch), &error);
        m_lanes.at(size_t(lane))
            ->present(mode == Mode::Make ? Names::generator(recipe.algorithm) : Names::solver(solver),
                      std::move(watch), Messages::describe(error));
        m_lanes.at(size_t(lane))->setVisible(wanted);
    }
    arrange();
    seek(0);
}

void WatchPage::seek(quint64 step)
{
    quint64 reached = 0;
    bool atEnd = true;
    for (Lane *lane : m_lanes) {
        lane->seek(step, !m_transport->isPlaying() || m_transport->stepsPerSecond() <= readingSpeed);
        if (const mz_watch *watch = lane->watch()) {
            reached = std::max<quint64>(reached, mz_watch_status_of(watch).steps);
            atEnd = atEnd && mz_watch_status_of(watch).done;
        }
    }
    m_transport->setPlace(reached, atEnd);
    m_result->setText(raceResult());
}

QString WatchPage::raceResult() const
{
    const mz_watch *first = m_lanes[0]->watch(), *second = m_lanes[1]->watch();
    const mz_solver_race race = first && second ? mz_solver_race_between(first, second) : MZ_RACE_OPEN;
    if (race == MZ_RACE_OPEN)
        return {};
    if (race == MZ_NOBODY_WINS)
        return tr("Neither found the cheese.");
    if (race == MZ_DEAD_HEAT)
        return tr("A tie! Both finished at step %L1.").arg(mz_watch_status_of(first).steps);
    const Lane *winner = m_lanes[race == MZ_SECOND_WINS];
    const mz_watch_status won = mz_watch_status_of(winner->watch());
    return tr("%3 finished first, at step %L1, with a route of length %L2.")
        .arg(won.steps)
        .arg(mz_route_length(won.route))
        .arg(winner->title());
}

void WatchPage::arrange()
{
    const bool race = m_choices->mode() == Mode::Race;
    m_choices->setVisible(m_showChoices->isChecked());
    m_result->setVisible(race);
    for (size_t i = 0; i < m_lanes.size(); ++i) {
        m_lanes.at(i)->setNeighbour(m_lanes.at(race ? 1 - i : i));
        m_lanes.at(i)->setLesson(m_showLesson->isChecked());
        m_lanes.at(i)->arrange();
    }
}

BoardView *WatchPage::board() const
{
    return m_lanes[0]->board();
}
