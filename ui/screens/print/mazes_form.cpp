#include "screens/print/mazes_form.h"

#include "screens/print/source_panels.h"
#include "text/names.h"
#include "widgets/form_dialog.h"
#include "widgets/recipe_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace
{
// The difficulty box's other rows are the core's own numbers.
constexpr int RisingRow = 0;
// The bits of a row's number in the mix box.
constexpr int MixesGrids = 1, MixesShapes = 2;
} // namespace

MazesForm::MazesForm(QSettings &settings, QWidget *parent)
    : QWidget(parent), m_panels(sourcePanels(settings)), m_form(new QFormLayout(this)),
      m_source(namedBox("source")), m_age(namedBox("age")), m_difficulty(namedBox("sheetDifficulty")),
      m_puzzle(namedBox("puzzle")), m_mix(namedBox("mix"))
{
    m_form->addRow(tr("Prin&t:"), m_source);
    for (SourcePanel *each : std::as_const(m_panels)) {
        m_source->addItem(each->name(), each->objectName());
        m_form->addRow(each);
        connect(each, &SourcePanel::changed, this, &MazesForm::changed);
    }
    chooseItem(m_source, settings.value("source").toString());
    addSeriesRows(settings);
    showRows();

    connect(m_recipe, &RecipeForm::changed, this, &MazesForm::changed);
    for (QSpinBox *box : {m_count, m_puzzleSide, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &MazesForm::changed);
    for (QComboBox *box : {m_difficulty, m_puzzle, m_mix})
        connect(box, &QComboBox::currentIndexChanged, this, &MazesForm::changed);
    for (QComboBox *box : {m_source, m_age})
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            showRows();
            suggestPerPage();
            emit changed();
        });
}

void MazesForm::addSeriesRows(const QSettings &settings)
{
    Recipe stored = Recipe::load(settings);
    if (!settings.contains("algorithm"))
        stored.algorithm = maze_default_recipe().algorithm;
    const PuzzleChoices puzzle = PuzzleChoices::load(settings);
    m_count = numberBox("count", 1, MZ_MOST_WORKSHEET_MAZES,
                        settings.value("count", mz_default_worksheet().count).toInt());
    m_age->addItem(tr("Any"), 0);
    for (int years = MZ_YOUNGEST_AGE; years <= MZ_OLDEST_AGE; years++)
        m_age->addItem((years < MZ_OLDEST_AGE ? tr("%1 years") : tr("%1 and over")).arg(years), years);
    chooseItem(m_age, settings.value("age").toInt());
    m_difficulty->addItems({tr("Rising from easy to hard"), Names::difficulty(MAZE_EASY),
                            Names::difficulty(MAZE_MEDIUM), Names::difficulty(MAZE_HARD)});
    m_difficulty->setCurrentIndex(stored.difficulty);
    for (size_t i = 0; const char *kind = mz_puzzle_kind_name(i); i++)
        m_puzzle->addItem(Names::puzzle(kind), QByteArray(kind));
    chooseItem(m_puzzle, puzzle.kind);
    m_puzzleSide = numberBox("puzzleSide", MZ_LEAST_PUZZLE_SIDE, MZ_MOST_PUZZLE_SIDE, puzzle.width);
    m_mix->addItems({tr("None"), tr("Every grid"), tr("Every shape"), tr("Every grid and shape")});
    m_mix->setCurrentIndex(settings.value("mix").toInt() & (MixesGrids | MixesShapes));
    m_seed = numberBox("seed", 0, INT_MAX, settings.value("seed", Recipe().reseeded().seed).toInt());
    m_seed->setToolTip(tr("The same seed and choices give the same mazes again."));

    m_form->addRow(tr("Ki&nd:"), m_puzzle);
    m_form->addRow(tr("&Mazes:"), m_count);
    m_form->addRow(tr("&Age:"), m_age);
    m_form->addRow(tr("&Difficulty:"), m_difficulty);
    m_form->addRow(tr("&Size:"), m_puzzleSide);
    m_recipe = new RecipeForm(m_form, stored,
                              RecipeForm::Grid | RecipeForm::Shape | RecipeForm::Size |
                                  RecipeForm::Generator | RecipeForm::Bridges);
    m_recipe->setPlainSize(RecipeForm::loadPlainSize(settings));
    m_recipe->setLargestSide(MZ_LARGEST_WORKSHEET_SIDE);
    // What most teachers never need is folded away, unless it is in use.
    m_more = new QCheckBox(tr("More options"));
    m_more->setObjectName("more");
    m_more->setChecked(stored.algorithm != maze_default_recipe().algorithm || stored.weave > 0 ||
                       m_mix->currentIndex() > 0);
    constexpr int foldedRecipeRows = 2;
    m_form->insertRow(m_form->rowCount() - foldedRecipeRows, QString(), m_more);
    connect(m_more, &QCheckBox::toggled, this, &MazesForm::showRows);
    m_form->addRow(tr("Mi&x:"), m_mix);
    m_form->addRow(tr("S&eed:"), m_seed);
}

const SourcePanel &MazesForm::panel() const
{
    return *m_panels.at(m_source->currentIndex());
}

int MazesForm::age() const
{
    return uses(SourcePanel::AgeRow) ? m_age->currentData().toInt() : 0;
}

// An age takes the place of the size and the difficulty.
void MazesForm::showRows()
{
    for (SourcePanel *each : std::as_const(m_panels))
        m_form->setRowVisible(each, each == &panel() && each->layout());
    m_form->setRowVisible(m_puzzle, uses(SourcePanel::PuzzleRows));
    m_form->setRowVisible(m_count, uses(SourcePanel::CountRow));
    m_form->setRowVisible(m_age, uses(SourcePanel::AgeRow));
    m_form->setRowVisible(m_difficulty, uses(SourcePanel::DifficultyRow) && age() == 0);
    m_form->setRowVisible(m_puzzleSide, uses(SourcePanel::PuzzleRows) && age() == 0);
    const bool more = m_more->isChecked();
    m_recipe->setHiddenRows((age() == 0 ? 0 : RecipeForm::Size) |
                            (more ? 0 : RecipeForm::Generator | RecipeForm::Bridges));
    m_recipe->setVisible(uses(SourcePanel::RecipeRows));
    m_form->setRowVisible(m_more, uses(SourcePanel::SeedRow));
    m_form->setRowVisible(m_mix, more && uses(SourcePanel::MixRow));
    m_form->setRowVisible(m_seed, more && uses(SourcePanel::SeedRow));
}

void MazesForm::suggestPerPage()
{
    if (const int perPage = age() > 0 ? 1 : panel().usualPerPage(); perPage > 0)
        emit perPageSuggested(perPage);
}

void MazesForm::suitKind(bool book)
{
    const int usualInBook = mz_default_book().count;
    if (book) {
        m_countBeforeBook = m_count->value();
        m_count->setValue(std::max(m_countBeforeBook, usualInBook));
        return;
    }
    if (m_countBeforeBook > 0 && m_count->value() == usualInBook)
        m_count->setValue(m_countBeforeBook);
    suggestPerPage();
}

void MazesForm::reseed()
{
    m_seed->setValue(int(Recipe().reseeded().seed));
}

// With a puzzle, whatever is to be printed.
Recipe MazesForm::recipe() const
{
    Recipe chosen = m_recipe->recipe();
    chosen.seed = quint64(m_seed->value());
    chosen.difficulty = static_cast<maze_difficulty>(m_difficulty->currentIndex());
    chosen.puzzle = {m_puzzle->currentData().toByteArray(), m_puzzleSide->value(), m_puzzleSide->value(),
                     chosen.difficulty};
    return chosen;
}

QList<EntrySource> MazesForm::sources()
{
    Series series{recipe(), m_count->value()};
    if (!uses(SourcePanel::PuzzleRows))
        series.recipe.puzzle = {};
    if (!uses(SourcePanel::RecipeRows)) {
        Recipe plain = Recipe::from(maze_default_recipe());
        plain.seed = series.recipe.seed;
        plain.puzzle = series.recipe.puzzle;
        series.recipe = plain;
    } else {
        if (series.recipe.word != m_silhouette.word || series.recipe.picture != m_silhouette.picture) {
            m_silhouette = series.recipe;
            m_hasSilhouette = RecipeForm::loadSilhouette(this, m_silhouette);
        }
        if (!m_hasSilhouette)
            return {};
        series.recipe.shareSilhouette(m_silhouette);
    }
    if (age() > 0) {
        series.sizeForAge(age());
        series.setDifficulty(mz_preset_for_age(age()).difficulty);
    } else {
        const bool chosen = uses(SourcePanel::DifficultyRow);
        series.rising = chosen && m_difficulty->currentIndex() == RisingRow;
        series.setDifficulty(chosen ? recipe().difficulty : MAZE_ANY_DIFFICULTY);
    }
    const int mix = uses(SourcePanel::MixRow) ? m_mix->currentIndex() : 0;
    series.mixGrids = mix & MixesGrids;
    series.mixShapes = mix & MixesShapes;
    return panel().sources(series);
}

void MazesForm::save(QSettings &settings) const
{
    recipe().save(settings);
    recipe().puzzle.save(settings);
    RecipeForm::savePlainSize(settings, m_recipe->plainSize());
    settings.setValue("source", panel().objectName());
    settings.setValue("count", m_count->value());
    settings.setValue("age", m_age->currentData());
    settings.setValue("mix", m_mix->currentIndex());
    settings.setValue("seed", m_seed->value());
    for (const SourcePanel *each : m_panels)
        each->save(settings);
}
