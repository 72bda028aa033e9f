#include "screens/editor/editor_dialogs.h"

#include "bridge/messages.h"
#include "bridge/settings.h"
#include "screens/common/form_dialog.h"
#include "screens/common/labels.h"
#include "screens/common/recipe_form.h"

extern "C" {
#include "edit/editor.h"
#include "edit/grow.h"
#include "game/game.h"
}

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace
{
struct SizeRows {
    QSpinBox *width, *height;

    SizeRows(QFormLayout *form, const maze_map &maze)
        : width(numberBox("width", 2, MZ_MAX_TILES, maze.grid.width)),
          height(numberBox("height", 2, MZ_MAX_TILES, maze.grid.height))
    {
        form->addRow(EditorDialogs::tr("&Width:"), width);
        form->addRow(EditorDialogs::tr("&Height:"), height);
        limitFor(maze.blocks);
    }

    void limitFor(bool blocks) const
    {
        for (QSpinBox *box : {width, height})
            box->setMaximum(blocks ? MZ_MAX_TILES : MZ_MAX_SIDE);
    }
};

// The core's limit is in bytes, so typing stops where the text would no longer fit.
class FitsInCore : public QValidator
{
public:
    using QValidator::QValidator;
    State validate(QString &text, int &) const override
    {
        return text.toUtf8().size() < MZ_TEXT_SIZE ? Acceptable : Invalid;
    }
};

QLineEdit *textRow(QFormLayout *form, const char *id, const QString &label, const char *text)
{
    auto *edit = new QLineEdit(QString::fromUtf8(text));
    edit->setObjectName(id);
    edit->setValidator(new FitsInCore(edit));
    form->addRow(label, edit);
    return edit;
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
    const SizeRows size(dialog.form(), like);
    auto *walls = new QComboBox;
    walls->setObjectName("walls");
    walls->addItems({tr("Blocks: each tile is wall or floor"), tr("Thin walls between cells")});
    walls->setCurrentIndex(like.blocks ? 0 : 1);
    QObject::connect(walls, &QComboBox::currentIndexChanged, &dialog,
                     [&size](int index) { size.limitFor(index == 0); });
    dialog.form()->addRow(tr("Wall &style:"), walls);
    auto *walled = new QCheckBox(tr("Start with every wall &up, and carve"));
    walled->setObjectName("walled");
    dialog.form()->addRow(QString(), walled);
    if (!dialog.ask())
        return {};
    Maze maze;
    maze_error error{};
    if (mz_blank_maze(&mz_square_grid, size.width->value(), size.height->value(), walls->currentIndex() == 0,
                      into(maze), &error) != MAZE_OK)
        showProblem(parent, Messages::describe(error));
    if (maze && walled->isChecked())
        mz_wall_up(maze.get());
    return maze;
}

std::optional<QSize> EditorDialogs::askForSize(QWidget *parent, const maze_map &maze)
{
    FormDialog dialog(parent, tr("Resize"));
    const SizeRows size(dialog.form(), maze);
    if (!dialog.ask())
        return {};
    return QSize(size.width->value(), size.height->value());
}

std::optional<mz_details> EditorDialogs::askForDetails(QWidget *parent, const maze_map &maze)
{
    mz_details details = maze.details;
    FormDialog dialog(parent, tr("Maze details"));
    dialog.setMinimumWidth(440);
    const QLineEdit *title = textRow(dialog.form(), "title", tr("&Title:"), details.title);
    const QLineEdit *author = textRow(dialog.form(), "author", tr("&Author:"), details.author);
    const QLineEdit *note = textRow(dialog.form(), "note", tr("&Note for the player:"), details.note);
    QSpinBox *time = numberBox("seconds", 0, MZ_MAX_SECONDS, details.seconds);
    time->setSingleStep(10);
    time->setSuffix(tr(" seconds"));
    time->setSpecialValueText(tr("Automatic, by size"));
    dialog.form()->addRow(tr("Time &limit:"), time);
    if (!dialog.ask())
        return {};
    store(*title, details.title);
    store(*author, details.author);
    store(*note, details.note);
    details.seconds = time->value();
    return details;
}

std::optional<Recipe> EditorDialogs::askForRecipe(QWidget *parent, const QString &title,
                                                  const QString &explanation)
{
    Settings settings;
    settings.beginGroup("editor");
    Recipe recipe = Recipe::load(settings);
    if (!settings.contains("algorithm"))
        recipe.algorithm = "backtracker";
    FormDialog dialog(parent, title);
    auto *label = new QLabel(explanation);
    label->setWordWrap(true);
    dialog.form()->addRow(label);
    const auto *form = new RecipeForm(dialog.form(), recipe,
                                      RecipeForm::Generator | RecipeForm::Loops | RecipeForm::Difficulty);
    if (!dialog.ask())
        return {};
    form->recipe().save(settings);
    return form->recipe().reseeded();
}
