#include "screens/print/worksheet_dialog.h"

#include "screens/print/printing.h"
#include "storage/settings.h"
#include "text/names.h"
#include "widgets/form_dialog.h"
#include "widgets/recipe_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace
{
constexpr int Rising = 0, SettlingMs = 80; // the difficulty box's other rows are the core's own numbers
}

WorksheetDialog::WorksheetDialog(QWidget *parent)
    : QDialog(parent), m_seed(Recipe().reseeded().seed), m_perPage(new QComboBox),
      m_difficulty(new QComboBox), m_paper(new QComboBox), m_title(new QLineEdit),
      m_nameLine(new QCheckBox(tr("&Name line"))), m_answers(new QCheckBox(tr("&Answer pages"))),
      m_preview(new QLabel)
{
    setWindowTitle(tr("Print worksheets"));
    auto *row = new QHBoxLayout;
    row->addWidget(makeForm()->parentWidget());
    row->addSpacing(8);
    row->addLayout(makePreview(), 1);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [this, buttons](const char *id, const QString &text,
                                           QDialogButtonBox::ButtonRole role, auto slot) {
        QPushButton *button = buttons->addButton(text, role);
        button->setObjectName(id);
        connect(button, &QPushButton::clicked, this, slot);
    };
    addButton("print", tr("Print…"), QDialogButtonBox::AcceptRole, [this] {
        readChoices();
        if (m_problem.isEmpty() && Printing::print(this, m_sheet.pages(), paper()))
            accept();
    });
    addButton("pdf", tr("Save as PDF…"), QDialogButtonBox::ActionRole, [this] {
        readChoices();
        if (m_problem.isEmpty() && Printing::savePdf(this, m_sheet.pages(), paper()))
            accept();
    });
    addButton("shuffle", tr("New mazes"), QDialogButtonBox::ResetRole, [this] {
        m_seed = Recipe().reseeded().seed;
        showPreview();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(buttons);
    resize(780, 530);
    m_settling.setSingleShot(true);
    m_settling.setInterval(SettlingMs);
    connect(&m_settling, &QTimer::timeout, this, &WorksheetDialog::showPreview);
}

QFormLayout *WorksheetDialog::makeForm()
{
    Settings settings;
    settings.beginGroup("worksheet");
    Recipe recipe = Recipe::load(settings);
    if (!settings.contains("algorithm"))
        recipe.algorithm = maze_default_recipe().algorithm;
    m_title->setText(settings.value("title", tr("Help the mouse find the cheese!")).toString());
    m_count =
        numberBox("count", 1, MZ_MOST_WORKSHEET_MAZES, settings.value("count", m_sheet.layout.count).toInt());
    for (const int perPage : Worksheet::layouts())
        m_perPage->addItem(QString::number(perPage), perPage);
    m_perPage->setCurrentIndex(
        std::max(0, m_perPage->findData(settings.value("perPage", m_sheet.layout.per_page).toInt())));
    m_difficulty->addItems({tr("Rising from easy to hard"), Names::difficulty(MAZE_EASY),
                            Names::difficulty(MAZE_MEDIUM), Names::difficulty(MAZE_HARD)});
    m_difficulty->setCurrentIndex(recipe.difficulty);
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(
        settings.value("letter", Pages::usualPaper().id() == QPageSize::Letter).toBool());
    m_nameLine->setChecked(settings.value("nameLine", true).toBool());
    m_answers->setChecked(settings.value("answers", true).toBool());

    // With no parent, a row that the recipe form shows would flash up as a window of its own.
    auto *form = new QFormLayout(new QWidget(this));
    form->setContentsMargins({});
    form->addRow(tr("&Title:"), m_title);
    form->addRow(tr("&Mazes:"), m_count);
    form->addRow(tr("On &each page:"), m_perPage);
    form->addRow(tr("&Difficulty:"), m_difficulty);
    m_recipe = new RecipeForm(
        form, recipe, RecipeForm::Grid | RecipeForm::Shape | RecipeForm::Size | RecipeForm::Generator);
    m_recipe->setLargestSide(MZ_LARGEST_WORKSHEET_SIDE);
    form->addRow(tr("Paper &size:"), m_paper);
    form->addRow(QString(), m_nameLine);
    form->addRow(QString(), m_answers);

    const auto changed = [this] { m_settling.start(); };
    connect(m_recipe, &RecipeForm::changed, this, changed);
    connect(m_title, &QLineEdit::textChanged, this, changed);
    connect(m_count, &QSpinBox::valueChanged, this, changed);
    for (QComboBox *box : {m_perPage, m_difficulty, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, changed);
    for (QCheckBox *box : {m_nameLine, m_answers})
        connect(box, &QCheckBox::toggled, this, changed);
    return form;
}

QLayout *WorksheetDialog::makePreview()
{
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setWordWrap(true);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setMinimumSize(240, 300);
    m_page = numberBox("page", 1, 1, 1);
    m_page->setAccessibleName(tr("Page shown"));
    m_page->setPrefix(tr("Page "));
    connect(m_page, &QSpinBox::valueChanged, &m_settling, qOverload<>(&QTimer::start));
    auto *column = new QVBoxLayout;
    column->addWidget(m_preview, 1);
    column->addWidget(m_page, 0, Qt::AlignHCenter);
    return column;
}

QPageSize WorksheetDialog::paper() const
{
    return QPageSize(m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter);
}

void WorksheetDialog::readChoices()
{
    m_sheet.recipe = m_recipe->recipe();
    m_sheet.recipe.seed = m_seed;
    m_sheet.recipe.difficulty = static_cast<maze_difficulty>(m_difficulty->currentIndex());
    m_sheet.layout.rising = m_difficulty->currentIndex() == Rising;
    m_sheet.layout.count = m_count->value();
    m_sheet.layout.per_page = m_perPage->currentData().toInt();
    m_sheet.title = m_title->text();
    m_sheet.layout.name_line = m_nameLine->isChecked();
    m_sheet.layout.answers = m_answers->isChecked();
    m_problem = m_sheet.recipe.loadSilhouette();
}

void WorksheetDialog::showPreview()
{
    readChoices();
    const Pages pages = m_sheet.pages();
    m_page->setMaximum(pages.count);
    m_page->setSuffix(tr(" of %1").arg(pages.count));
    const QSizeF points = paper().size(QPageSize::Point);
    QPixmap sheet((points.scaled(m_preview->size(), Qt::KeepAspectRatio) * devicePixelRatio()).toSize());
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    painter.setPen(Qt::gray);
    painter.drawRect(sheet.rect().adjusted(0, 0, -1, -1));
    painter.scale(sheet.width() / points.width(), sheet.width() / points.width());
    const QString problem =
        m_problem.isEmpty() ? pages.paint(painter, points, m_page->value() - 1, nullptr) : m_problem;
    painter.end();
    sheet.setDevicePixelRatio(devicePixelRatio());
    if (problem.isEmpty())
        m_preview->setPixmap(sheet);
    else
        m_preview->setText(problem);
}

void WorksheetDialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    m_settling.start();
}

void WorksheetDialog::done(int result)
{
    readChoices();
    Settings settings;
    settings.beginGroup("worksheet");
    m_sheet.recipe.save(settings);
    if (m_title->isModified())
        settings.setValue("title", m_sheet.title);
    settings.setValue("count", m_sheet.layout.count);
    settings.setValue("perPage", m_sheet.layout.per_page);
    settings.setValue("letter", paper().id() == QPageSize::Letter);
    settings.setValue("nameLine", m_sheet.layout.name_line);
    settings.setValue("answers", m_sheet.layout.answers);
    QDialog::done(result);
}
