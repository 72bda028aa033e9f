#include "widgets/recipe_form.h"

#include "storage/pictures.h"
#include "text/names.h"
#include "widgets/form_dialog.h"
#include "widgets/job.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardItemModel>

namespace
{
constexpr char WordShape[] = "word", PictureShape[] = "picture";

QComboBox *choiceBox(const char *id, const char *(*nameAt)(size_t), QString (*label)(const char *),
                     const QByteArray &chosen)
{
    auto *box = new QComboBox;
    box->setObjectName(id);
    box->setMaxVisibleItems(20);
    for (size_t i = 0; const char *name = nameAt(i); i++)
        box->addItem(label(name), QByteArray(name));
    box->setCurrentIndex(box->findData(chosen));
    return box;
}
} // namespace

RecipeForm::RecipeForm(QFormLayout *form, const Recipe &recipe, int rows)
    : QObject(form), m_form(form), m_given(recipe), m_rows(rows),
      m_grid(choiceBox("grid", mz_grid_name_at, Names::grid, recipe.grid)),
      m_shape(choiceBox("shape", maze_shape_name, Names::shape, {})),
      m_algorithm(choiceBox("algorithm", maze_generator_name, Names::generator, recipe.algorithm)),
      m_difficulty(new QComboBox), m_width(numberBox("width", 2, MZ_MAX_TILES, recipe.width)),
      m_height(numberBox("height", 2, MZ_MAX_TILES, recipe.height)),
      m_braid(numberBox("braid", 0, 100, recipe.braid)), m_weave(numberBox("weave", 0, 100, recipe.weave)),
      m_word(new QLineEdit(recipe.word))
{
    m_shape->insertItem(0, tr("The whole grid"), QByteArray());
    m_shape->addItem(tr("A word or name"), QByteArray(WordShape));
    m_shape->addItem(tr("A picture…"), QByteArray(PictureShape));
    const QByteArray shape = !recipe.word.isEmpty()      ? QByteArray(WordShape)
                             : !recipe.picture.isEmpty() ? QByteArray(PictureShape)
                                                         : recipe.shape;
    m_shape->setCurrentIndex(std::max(0, m_shape->findData(shape)));
    setPlainSize({Recipe().width, Recipe().height});
    m_word->setObjectName("word");
    m_word->setMaxLength(40);
    m_braid->setSingleStep(10);
    m_braid->setSuffix(tr("% of dead ends opened"));
    m_braid->setSpecialValueText(tr("None"));
    m_weave->setSingleStep(10);
    m_weave->setSuffix(tr("% of those that fit"));
    m_difficulty->setObjectName("difficulty");
    for (const maze_difficulty difficulty : {MAZE_ANY_DIFFICULTY, MAZE_EASY, MAZE_MEDIUM, MAZE_HARD})
        m_difficulty->addItem(Names::difficulty(difficulty));
    m_difficulty->setCurrentIndex(recipe.difficulty);

    addRow(Grid, tr("G&rid:"), m_grid);
    addRow(Shape, tr("Sha&pe:"), m_shape);
    addRow(Shape, tr("W&ord:"), m_word);
    addRow(Size, tr("&Width:"), m_width);
    addRow(Size, tr("&Height:"), m_height);
    addRow(Generator, tr("&Generator:"), m_algorithm);
    addRow(Loops, tr("&Loops:"), m_braid);
    addRow(Bridges, tr("&Bridges:"), m_weave);
    addRow(Difficulty, tr("&Difficulty:"), m_difficulty);

    for (QComboBox *box : {m_grid, m_shape, m_algorithm, m_difficulty})
        connect(box, &QComboBox::currentIndexChanged, this, &RecipeForm::refresh);
    for (QSpinBox *box : {m_width, m_height, m_braid, m_weave})
        connect(box, &QSpinBox::valueChanged, this, &RecipeForm::changed);
    connect(m_shape, &QComboBox::currentIndexChanged, this, &RecipeForm::rememberOrRestoreSize);
    connect(m_shape, &QComboBox::activated, this, &RecipeForm::chooseShape);
    connect(m_grid, &QComboBox::activated, this, &RecipeForm::fitSizeToSilhouette);
    connect(m_word, &QLineEdit::textChanged, this, &RecipeForm::fitSizeToSilhouette);
    refresh();
}

void RecipeForm::addRow(Row row, const QString &label, QWidget *field)
{
    if (m_rows & row) {
        m_form->addRow(label, field);
        m_fields << field;
    } else {
        connect(this, &QObject::destroyed, field, [field] { delete field; });
    }
}

void RecipeForm::setVisible(bool visible)
{
    m_visible = visible;
    for (QWidget *field : std::as_const(m_fields))
        m_form->setRowVisible(field, visible);
    if (visible)
        refresh();
}

void RecipeForm::setHiddenRows(int rows)
{
    m_hiddenRows = rows;
    refresh();
}

void RecipeForm::setLargestSide(int cells)
{
    m_largestSide = cells;
    refresh();
}

void RecipeForm::setBlocks(bool blocks)
{
    m_given.blocks = blocks;
    refresh();
}

void RecipeForm::setPlainSize(QSize size)
{
    if (hasSilhouette() && !size.isEmpty())
        m_plainSize = size;
}

QSize RecipeForm::loadPlainSize(const QSettings &settings)
{
    return {settings.value("plainWidth").toInt(), settings.value("plainHeight").toInt()};
}

void RecipeForm::savePlainSize(QSettings &settings, QSize size)
{
    if (size.isValid()) {
        settings.setValue("plainWidth", size.width());
        settings.setValue("plainHeight", size.height());
    } else {
        settings.remove("plainWidth");
        settings.remove("plainHeight");
    }
}

bool RecipeForm::hasSilhouette() const
{
    const QByteArray shape = m_shape->currentData().toByteArray();
    return shape == WordShape || shape == PictureShape;
}

// A word or picture sets the size to its own proportions, which suit no other shape.
void RecipeForm::rememberOrRestoreSize()
{
    if (hasSilhouette() && !m_plainSize.isValid()) {
        m_plainSize = {m_width->value(), m_height->value()};
    } else if (!hasSilhouette() && m_plainSize.isValid()) {
        m_width->setValue(m_plainSize.width());
        m_height->setValue(m_plainSize.height());
        m_plainSize = {};
    }
}

void RecipeForm::chooseShape()
{
    const bool isPicture = m_shape->currentData().toByteArray() == PictureShape;
    if (isPicture)
        m_given.picture =
            QFileDialog::getOpenFileName(m_shape, tr("Choose a silhouette"), m_given.picture,
                                         tr("Pictures (%1)").arg(Pictures::patterns().join(u' ')));
    if ((isPicture && m_given.picture.isEmpty()) || !fitSizeToSilhouette())
        m_shape->setCurrentIndex(0);
}

bool RecipeForm::loadSilhouette(QWidget *parent, Recipe &recipe)
{
    // A word is quick to draw, and a progress dialog would take the keys that are being typed.
    if (recipe.picture.isEmpty())
        return recipe.loadSilhouette().isEmpty();
    const auto result = computeInJob(parent, tr("Reading the picture…"), [recipe]() mutable {
        const QString problem = recipe.loadSilhouette();
        return std::pair(recipe, problem);
    });
    if (!result)
        return false;
    const auto &[loaded, problem] = *result;
    if (problem.isEmpty())
        recipe = loaded;
    else
        showProblem(parent, oneLine(problem));
    return problem.isEmpty();
}

// Returns false if a picture could not be read, or the player cancelled.
bool RecipeForm::fitSizeToSilhouette()
{
    Recipe fitted = recipe();
    if (!loadSilhouette(m_shape, fitted))
        return false;
    if (m_rows & Size) {
        fitted.fitSilhouette(fitted.word.isEmpty() ? MZ_WINDOW_PICTURE_CELLS : MZ_WINDOW_WORD_CELLS);
        m_width->setValue(fitted.width);
        m_height->setValue(fitted.height);
    }
    emit changed();
    return true;
}

void RecipeForm::suitGenerators(QComboBox *box, const char *grid)
{
    const auto *generators = qobject_cast<QStandardItemModel *>(box->model());
    for (int i = 0; const char *algorithm = maze_generator_name(static_cast<size_t>(i)); i++) {
        const bool suits = mz_generator_suits(algorithm, grid);
        const QString name = Names::generator(algorithm);
        generators->item(i)->setEnabled(suits);
        generators->item(i)->setText(suits ? name : tr("%1 (squares only)").arg(name));
        if (!suits && box->currentIndex() == i)
            box->setCurrentIndex(box->findText(Names::generator(maze_default_recipe().algorithm)));
    }
}

void RecipeForm::refresh()
{
    const QByteArray gridName = m_grid->currentData().toByteArray();
    const mz_grid_facts grid = mz_grid_facts_of(gridName.constData());
    suitGenerators(m_algorithm, gridName.constData());
    m_weave->setEnabled(grid.takes_bridges);
    m_weave->setSpecialValueText(grid.takes_bridges ? tr("None") : tr("Squares only"));
    if (!grid.takes_bridges)
        m_weave->setValue(0);
    const auto shows = [this](Row row) { return m_visible && !(m_hiddenRows & row); };
    if (m_rows & Generator)
        m_form->setRowVisible(m_algorithm, shows(Generator));
    if (m_rows & Bridges)
        m_form->setRowVisible(m_weave, shows(Bridges));
    if (m_rows & Size) {
        const bool rings = grid.in_rings;
        for (QSpinBox *box : {m_width, m_height})
            box->setMaximum(m_given.blocks ? MZ_MAX_TILES : std::min(m_largestSide, grid.max_side));
        m_form->setRowVisible(m_width, shows(Size) && !rings);
        m_form->setRowVisible(m_height, shows(Size));
        qobject_cast<QLabel *>(m_form->labelForField(m_height))
            ->setText(rings ? tr("R&ings:") : tr("&Height:"));
    }
    if (m_rows & Shape)
        m_form->setRowVisible(m_word, m_visible && m_shape->currentData().toByteArray() == WordShape);
    emit changed();
}

Recipe RecipeForm::recipe() const
{
    const QByteArray shape = m_shape->currentData().toByteArray();
    Recipe recipe = m_given;
    recipe.grid = m_grid->currentData().toByteArray();
    recipe.algorithm = m_algorithm->currentData().toByteArray();
    recipe.width = m_width->value();
    recipe.height = m_height->value();
    recipe.braid = m_braid->value();
    recipe.weave = m_weave->value();
    recipe.difficulty = static_cast<maze_difficulty>(m_difficulty->currentIndex());
    recipe.shape = shape == WordShape || shape == PictureShape ? QByteArray() : shape;
    recipe.word = shape == WordShape ? m_word->text().trimmed() : QString();
    recipe.picture = shape == PictureShape ? m_given.picture : QString();
    return recipe;
}
