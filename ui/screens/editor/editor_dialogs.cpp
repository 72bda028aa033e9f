#include "screens/editor/editor_dialogs.h"

#include "frontend/editor.h"
#include "storage/settings.h"
#include "text/messages.h"
#include "text/names.h"
#include "widgets/form_dialog.h"
#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/puzzle_form.h"
#include "widgets/recipe_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace
{
Recipe layoutOf(const maze_map &maze)
{
    Recipe recipe;
    const mz_maze_facts facts = factsOf(maze);
    recipe.grid = maze_grid_name(&maze);
    recipe.width = facts.in_rings ? facts.size.y : facts.size.x;
    recipe.height = facts.size.y;
    recipe.blocks = facts.blocks;
    return recipe;
}

void explain(FormDialog &dialog, const QString &text)
{
    auto *label = new QLabel(text);
    label->setWordWrap(true);
    dialog.form()->addRow(label);
}

void store(const QLineEdit &edit, char (&text)[MZ_TEXT_SIZE])
{
    std::memset(text, 0, sizeof text);
    qstrncpy(text, edit.text().trimmed().toUtf8().constData(), sizeof text);
}
} // namespace

Maze EditorDialogs::askForNew(QWidget *parent, const maze_map &like)
{
    FormDialog dialog(parent, tr("New maze"));
    auto *layout = new RecipeForm(dialog.form(), layoutOf(like), RecipeForm::Grid | RecipeForm::Size);
    auto *walls = new QComboBox;
    walls->setObjectName("walls");
    walls->addItems({tr("Blocks: each tile is wall or floor"), tr("Thin walls between cells")});
    walls->setCurrentIndex(factsOf(like).blocks ? 0 : 1);
    const auto suitWalls = [layout, walls] {
        walls->setEnabled(mz_grid_facts_of(layout->recipe().grid.constData()).takes_blocks);
        if (!walls->isEnabled())
            walls->setCurrentIndex(1);
    };
    QObject::connect(layout, &RecipeForm::changed, walls, suitWalls);
    QObject::connect(walls, &QComboBox::currentIndexChanged, layout,
                     [layout](int index) { layout->setBlocks(index == 0); });
    suitWalls();
    dialog.form()->addRow(tr("Wall &style:"), walls);
    const QCheckBox *walled =
        checkRow(dialog.form(), "walled", tr("Start with every wall &up, and carve"), false);
    Maze maze;
    const auto makeBlank = [&] {
        const Recipe chosen = layout->recipe();
        maze_error error{};
        const maze_status status = mz_blank_maze(chosen.grid.constData(), chosen.width, chosen.height,
                                                 chosen.blocks, into(maze), &error);
        return status == MAZE_OK ? QString() : Messages::describe(error);
    };
    if (!dialog.ask(makeBlank))
        return {};
    if (walled->isChecked() &&
        !runJob(parent, tr("Putting up the walls…"), [&](const maze_monitor *) { mz_wall_up(maze.get()); }))
        return {};
    return maze;
}

Maze EditorDialogs::askForPuzzle(QWidget *parent)
{
    Settings settings;
    settings.beginGroup("editor");
    FormDialog dialog(parent, tr("New puzzle"));
    const auto *form = new PuzzleForm(dialog.form(), PuzzleChoices::load(settings), false);
    if (!dialog.ask())
        return {};
    Recipe recipe = Recipe().reseeded();
    recipe.puzzle = form->choices();
    recipe.puzzle.save(settings);
    const maze_recipe choices = recipe.forCore();
    Maze maze;
    maze_error error{};
    if (!runJob(parent, Messages::progressLabel(choices),
                [&](const maze_monitor *monitor) { maze_generate(&choices, monitor, into(maze), &error); }))
        return {};
    if (!maze)
        showProblem(parent, Messages::describe(error));
    return maze;
}

std::optional<QSize> EditorDialogs::askForSize(QWidget *parent, const maze_map &maze)
{
    FormDialog dialog(parent, tr("Resize"));
    const auto *size = new RecipeForm(dialog.form(), layoutOf(maze), RecipeForm::Size);
    if (!dialog.ask())
        return {};
    return QSize(size->recipe().width, size->recipe().height);
}

std::optional<Recipe> EditorDialogs::askForShape(QWidget *parent)
{
    FormDialog dialog(parent, tr("Shape"));
    explain(dialog, tr("Cuts the canvas to a shape, and keeps what is drawn inside it."));
    const auto *form = new RecipeForm(dialog.form(), {}, RecipeForm::Shape);
    if (!dialog.ask())
        return {};
    Recipe recipe = form->recipe();
    if (!RecipeForm::loadSilhouette(parent, recipe))
        return {};
    return recipe;
}

std::optional<mz_details> EditorDialogs::askForDetails(QWidget *parent, const maze_map &maze)
{
    mz_details details = *factsOf(maze).details;
    FormDialog dialog(parent, tr("Maze details"));
    dialog.setMinimumWidth(440);
    const QLineEdit *title = textRow(dialog.form(), "title", tr("&Title:"), details.title);
    const QLineEdit *author = textRow(dialog.form(), "author", tr("&Author:"), details.author);
    QLineEdit *note = textRow(dialog.form(), "note", tr("&Note for the player:"), details.note);
    note->setPlaceholderText(tr("One line of help, shown in play"));
    QSpinBox *time = numberBox("seconds", 0, MZ_MAX_SECONDS, details.seconds);
    time->setSingleStep(10);
    time->setSuffix(tr(" seconds"));
    time->setSpecialValueText(tr("Automatic, by size"));
    dialog.form()->addRow(tr("Time &limit:"), time);
    auto *look = new QComboBox;
    look->setObjectName("look");
    for (size_t i = 0; mz_look_name(i); i++)
        look->addItem(Names::look(mz_look_name(i)));
    look->setCurrentIndex(details.look);
    dialog.form()->addRow(tr("Loo&k:"), look);
    const QCheckBox *gather =
        checkRow(dialog.form(), "gather", tr("&Gather: every cheese must be found"), details.gather);
    const QCheckBox *dark =
        checkRow(dialog.form(), "dark", tr("&Dark: the player sees only what the mouse sees"), details.dark);
    if (!dialog.ask())
        return {};
    store(*title, details.title);
    store(*author, details.author);
    store(*note, details.note);
    details.seconds = time->value();
    details.look = mz_look(look->currentIndex());
    details.gather = gather->isChecked();
    details.dark = dark->isChecked();
    return details;
}

std::optional<Recipe> EditorDialogs::askForRecipe(QWidget *parent, const maze_map &maze, const QString &title,
                                                  const QString &explanation)
{
    Settings settings;
    settings.beginGroup("editor");
    Recipe recipe = Recipe::load(settings);
    if (!settings.contains("algorithm"))
        recipe.algorithm = "backtracker";
    recipe.grid = maze_grid_name(&maze);
    FormDialog dialog(parent, title);
    explain(dialog, explanation);
    const auto *form = new RecipeForm(dialog.form(), recipe,
                                      RecipeForm::Generator | RecipeForm::Loops | RecipeForm::Difficulty);
    if (!dialog.ask())
        return {};
    form->recipe().save(settings);
    return form->recipe().reseeded();
}
