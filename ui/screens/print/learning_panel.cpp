#include "screens/print/learning_panel.h"

#include "storage/pictures.h"
#include "text/names.h"
#include "widgets/form_dialog.h"
#include "widgets/recipe_form.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

QList<SourcePanel *> LearningPanel::all(const QSettings &settings)
{
    auto *spelling = new LearningPanel("spelling", tr("Spelling mazes")),
         *counting = new LearningPanel("counting", tr("Counting mazes")),
         *pictures = new LearningPanel("routePictures", tr("Routes that draw a picture"));
    spelling->addWordRow(settings);
    counting->addStepRow(settings);
    pictures->addPictureRow(settings);
    return {spelling, counting, pictures};
}

LearningPanel::LearningPanel(const char *id, const QString &name)
    : SourcePanel(id, name, CountRow | AgeRow | SeedRow), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
}

void LearningPanel::addWordRow(const QSettings &settings)
{
    m_words = new QLineEdit(settings.value("spell", tr("CHEESE, MOUSE")).toString());
    m_words->setObjectName("spell");
    m_words->setPlaceholderText(tr("One or more, with commas between"));
    m_form->addRow(tr("&Words:"), m_words);
    connect(m_words, &QLineEdit::textChanged, this, &SourcePanel::changed);
}

void LearningPanel::addStepRow(const QSettings &settings)
{
    m_step = numberBox("countBy", 1, MZ_LARGEST_COUNTING_STEP, settings.value("countBy", 2).toInt());
    m_form->addRow(tr("Count &by:"), m_step);
    connect(m_step, &QSpinBox::valueChanged, this, &SourcePanel::changed);
}

void LearningPanel::addPictureRow(const QSettings &settings)
{
    m_shape = namedBox("routeShape");
    for (size_t i = 0; const char *shape = maze_shape_name(i); i++)
        m_shape->addItem(Names::shape(shape), QString::fromUtf8(shape));
    m_shape->addItem(RecipeForm::tr("A picture…"));
    chooseItem(m_shape, settings.value("routeShape").toString());
    m_form->addRow(tr("Pi&cture:"), m_shape);
    connect(m_shape, &QComboBox::currentIndexChanged, this, &SourcePanel::changed);
    connect(m_shape, &QComboBox::activated, this, &LearningPanel::choosePicture);
}

void LearningPanel::choosePicture()
{
    if (m_shape->currentData().isValid())
        return;
    Recipe chosen;
    chosen.picture =
        QFileDialog::getOpenFileName(this, RecipeForm::tr("Choose a silhouette"), m_picture.picture,
                                     RecipeForm::tr("Pictures (%1)").arg(Pictures::patterns().join(u' ')));
    if (!chosen.picture.isEmpty() && RecipeForm::loadSilhouette(this, chosen))
        m_picture = chosen;
    if (m_picture.picture.isEmpty())
        m_shape->setCurrentIndex(0);
    emit changed();
}

QList<EntrySource> LearningPanel::sources(const Series &series) const
{
    const Learning learning = m_words  ? Learning::spelling(m_words->text())
                              : m_step ? Learning{MZ_COUNTING, {}, m_step->value()}
                                       : Learning{MZ_ROUTE_PICTURE, {}};
    Series chosen = series;
    chosen.count = std::max(series.count, int(learning.words.size()));
    if (m_shape && m_shape->currentData().isValid())
        chosen.recipe.shape = m_shape->currentData().toByteArray();
    else if (m_shape)
        chosen.recipe.shareSilhouette(m_picture);
    if (series.age == 0)
        learning.suitSize(chosen.recipe);
    return {learning.source(chosen)};
}

void LearningPanel::save(QSettings &settings) const
{
    if (m_words && m_words->isModified())
        settings.setValue("spell", m_words->text());
    if (m_step)
        settings.setValue("countBy", m_step->value());
    if (m_shape && m_shape->currentData().isValid())
        settings.setValue("routeShape", m_shape->currentData());
}
