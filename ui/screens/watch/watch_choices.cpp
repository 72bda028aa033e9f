#include "screens/watch/watch_choices.h"

#include "storage/settings.h"
#include "text/names.h"
#include "widgets/game_button.h"
#include "widgets/recipe_form.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFormLayout>

namespace
{
size_t rowOf(const QComboBox *box)
{
    return size_t(box->currentIndex());
}

QString keyOf(const QComboBox *box)
{
    return "watch/" + box->objectName();
}
} // namespace

WatchChoices::WatchChoices(QAction *newMaze, QWidget *parent)
    : QWidget(parent), m_form(new QFormLayout(this)), m_mode(addChoice("mode", tr("Watch"))),
      m_solver(addChoice("solver", tr("Solver"))), m_rival(addChoice("rival", tr("Against"))),
      m_generator(addChoice("generator", tr("Generator"))), m_grid(addChoice("grid", tr("Grid"))),
      m_size(addChoice("size", tr("Size"))), m_shape(addChoice("shape", tr("Shape"))),
      m_loops(addChoice("loops", tr("Loops")))
{
    m_form->setContentsMargins({});
    addButton(new GameButton(newMaze, this));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    fill();
    load();
    suitEachOther();
    const auto boxes = findChildren<QComboBox *>();
    for (const QComboBox *box : boxes)
        connect(box, &QComboBox::activated, this, [this] {
            suitEachOther();
            save();
            emit changed();
        });
}

void WatchChoices::addButton(QWidget *button)
{
    m_form->addRow(button);
}

QComboBox *WatchChoices::addChoice(const char *id, const QString &label)
{
    auto *box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(13);
    box->setMaxVisibleItems(20);
    m_form->addRow(label, box);
    return box;
}

void WatchChoices::fill()
{
    m_mode->addItem(tr("Making a maze"), "make");
    m_mode->addItem(tr("Solving a maze"), "solve");
    m_mode->addItem(tr("A race"), "race");
    for (size_t i = 0; const char *name = maze_solver_name(i); i++)
        for (QComboBox *box : {m_solver, m_rival})
            box->addItem(Names::solver(name), name);
    m_rival->setCurrentIndex(1);
    for (size_t i = 0; const char *name = maze_generator_name(i); i++)
        m_generator->addItem(Names::generator(name), name);
    for (size_t i = 0; const char *name = mz_grid_name_at(i); i++)
        m_grid->addItem(Names::grid(name), name);
    for (const int size : {4, 6, 8, 12, 16, 20, 30, 40, 60, 80, 100})
        m_size->addItem(tr("%1 across").arg(size), size);
    m_size->setCurrentIndex(m_size->findData(6));
    m_shape->addItem(tr("Whole grid"), "");
    for (size_t i = 0; const char *name = maze_shape_name(i); i++)
        m_shape->addItem(Names::shape(name), name);
    m_loops->addItem(tr("None"), 0);
    m_loops->addItem(tr("A few"), 20);
    m_loops->addItem(tr("Many"), 60);
    m_loops->addItem(tr("No dead ends"), 100);
}

void WatchChoices::load()
{
    const Settings settings;
    const auto boxes = findChildren<QComboBox *>();
    for (QComboBox *box : boxes)
        if (const QVariant value = settings.value(keyOf(box)); value.isValid())
            if (const int row = box->findData(value.toString(), Qt::UserRole, Qt::MatchFixedString); row >= 0)
                box->setCurrentIndex(row);
}

void WatchChoices::save() const
{
    Settings settings;
    const auto boxes = findChildren<QComboBox *>();
    for (const QComboBox *box : boxes)
        settings.setValue(keyOf(box), box->currentData());
}

void WatchChoices::suitEachOther()
{
    m_form->setRowVisible(m_solver, mode() != Mode::Make);
    m_form->setRowVisible(m_rival, mode() == Mode::Race);
    RecipeForm::suitGenerators(m_generator, mz_grid_name_at(rowOf(m_grid)));
    for (const QComboBox *box : {m_generator, m_solver, m_rival})
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0));
}

WatchChoices::Mode WatchChoices::mode() const
{
    return Mode(m_mode->currentIndex());
}

void WatchChoices::setMode(Mode mode)
{
    m_mode->setCurrentIndex(int(mode));
    suitEachOther();
    save();
}

const char *WatchChoices::solver(int lane) const
{
    return maze_solver_name(rowOf(lane == 0 ? m_solver : m_rival));
}

maze_recipe WatchChoices::recipe(quint64 seed) const
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = maze_generator_name(rowOf(m_generator));
    recipe.grid = mz_grid_name_at(rowOf(m_grid));
    recipe.shape = rowOf(m_shape) > 0 ? maze_shape_name(rowOf(m_shape) - 1) : nullptr;
    recipe.braid = m_loops->currentData().toInt();
    recipe.seed = seed;
    mz_size_for_screen(&recipe, m_size->currentData().toInt());
    return recipe;
}

void WatchChoices::setMazeGiven(bool given)
{
    for (QComboBox *box : {m_generator, m_grid, m_size, m_shape, m_loops})
        m_form->setRowVisible(box, !given);
}
