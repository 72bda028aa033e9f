#include "screens/play/quick_options.h"

#include "storage/settings.h"
#include "text/messages.h"
#include "widgets/form_dialog.h"
#include "widgets/labels.h"
#include "widgets/puzzle_form.h"
#include "widgets/recipe_form.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSpinBox>

QuickOptions QuickOptions::load()
{
    Settings settings;
    settings.beginGroup("quick");
    QuickOptions options{Recipe::load(settings)};
    options.recipe.puzzle = PuzzleChoices::load(settings);
    options.plainSize = RecipeForm::loadPlainSize(settings);
    bool valid = false;
    const int seconds = settings.value("seconds").toInt(&valid);
    if (valid && seconds >= 0 && seconds <= MZ_MAX_SECONDS)
        options.seconds = seconds;
    return options;
}

void QuickOptions::save() const
{
    Settings settings;
    settings.beginGroup("quick");
    recipe.save(settings);
    recipe.puzzle.save(settings);
    RecipeForm::savePlainSize(settings, plainSize);
    settings.setValue("seconds", seconds);
}

QuickOptions QuickOptions::withPreset(const mz_preset &preset) const
{
    QuickOptions options{Recipe::from(preset.recipe), preset.seconds};
    if (!preset.recipe.puzzle)
        return options;
    QuickOptions kept = *this;
    kept.recipe.puzzle = options.recipe.puzzle;
    return kept;
}

std::optional<QuickOptions> QuickOptions::ask(QWidget *parent) const
{
    FormDialog dialog(parent, tr("Quick Maze options"));
    auto *puzzle = new PuzzleForm(dialog.form(), recipe.puzzle, true);
    auto *form = new RecipeForm(dialog.form(), recipe);
    form->setPlainSize(plainSize);
    QSpinBox *time =
        numberBox("seconds", 1, MZ_MAX_SECONDS, seconds == MZ_UNTIMED ? MZ_QUICK_SECONDS : seconds);
    time->setSingleStep(10);
    time->setSuffix(tr(" seconds"));
    auto *untimed = new QCheckBox(tr("&Untimed"));
    QObject::connect(untimed, &QCheckBox::toggled, time, &QWidget::setDisabled);
    untimed->setObjectName("untimed");
    untimed->setChecked(seconds == MZ_UNTIMED);
    QSpinBox *cheeses = numberBox("cheeses", 1, MZ_MAX_CHEESES, recipe.cheeses);
    cheeses->setSpecialValueText(tr("Just one"));
    cheeses->setSuffix(tr(", all to be gathered"));
    dialog.form()->addRow(tr("&Cheeses:"), cheeses);
    QCheckBox *dark = checkRow(dialog.form(), "dark", tr("Dar&k: see only what the mouse sees"), recipe.dark);
    dialog.form()->addRow(tr("&Time:"), time);
    dialog.form()->addRow(QString(), untimed);
    const auto showRowsForKind = [=, rows = dialog.form()] {
        const bool isMaze = puzzle->choices().kind.isEmpty();
        form->setVisible(isMaze);
        for (QWidget *field : std::initializer_list<QWidget *>{cheeses, dark, time, untimed})
            rows->setRowVisible(field, isMaze);
    };
    showRowsForKind();
    QObject::connect(puzzle, &PuzzleForm::kindChanged, &dialog, showRowsForKind);
    QObject::connect(puzzle, &PuzzleForm::kindChanged, &dialog, &FormDialog::fitRows);
    QuickOptions options;
    const auto readAndCheck = [&] {
        options = {form->recipe(), untimed->isChecked() ? MZ_UNTIMED : time->value(), form->plainSize()};
        options.recipe.cheeses = cheeses->value() > 1 ? cheeses->value() : 0;
        options.recipe.dark = dark->isChecked();
        options.recipe.puzzle = puzzle->choices();
        const maze_recipe chosen = options.recipe.forCore();
        maze_error error{};
        return mz_check_recipe(&chosen, &error) == MAZE_OK ? QString() : Messages::describe(error);
    };
    if (!dialog.ask(readAndCheck))
        return {};
    return options;
}

std::optional<QuickOptions> QuickOptions::askForId(QWidget *parent) const
{
    maze_recipe found{};
    maze_error error{};
    const auto isId = [&](const QString &text) {
        return maze_recipe_from_id(Recipe::typedId(text).constData(), &found, &error) == MAZE_OK;
    };
    QString id = QGuiApplication::clipboard()->text().trimmed();
    if (!isId(id))
        id.clear();
    for (;;) {
        FormDialog dialog(parent, tr("Open maze ID"));
        auto *edit = new QLineEdit(id);
        edit->setPlaceholderText(tr("As shown under a Quick Maze's name"));
        edit->setMinimumWidth(260);
        dialog.form()->addRow(tr("&ID:"), edit);
        if (!dialog.ask())
            return {};
        id = edit->text();
        if (isId(id))
            break;
        showProblem(parent, Messages::describe(error));
    }
    QuickOptions options = *this;
    options.recipe = Recipe::from(found);
    return options;
}
