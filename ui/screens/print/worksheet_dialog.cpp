#include "screens/print/worksheet_dialog.h"

#include "screens/print/printing.h"
#include "storage/settings.h"
#include "text/names.h"
#include "widgets/form_dialog.h"
#include "widgets/labels.h"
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
// The difficulty box's other rows are the core's own numbers.
constexpr int RisingRow = 0;
// Changes that come closer together than this share one preview.
constexpr int PreviewDelayMs = 80;

// Fills `image` with one page. Returns the problem, or nothing. It is safe on any thread.
QString paintPreview(QImage &image, Worksheet sheet, QSizeF points, int page, const maze_monitor *monitor)
{
    if (QString problem = sheet.recipe.loadSilhouette(); !problem.isEmpty())
        return problem;
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setPen(Qt::gray);
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.scale(image.width() / points.width(), image.width() / points.width());
    return sheet.pages().paint(painter, points, page, monitor);
}
} // namespace

WorksheetDialog::WorksheetDialog(QWidget *parent)
    : QDialog(parent), m_seed(Recipe().reseeded().seed), m_perPage(new QComboBox),
      m_difficulty(new QComboBox), m_paper(new QComboBox), m_title(new QLineEdit),
      m_nameLine(new QCheckBox(tr("&Name line"))), m_answers(new QCheckBox(tr("&Answer pages"))),
      m_preview(new QLabel), m_busy(new LineLabel(14, true))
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
        if (const auto pages = pagesToPrint(); pages && Printing::print(this, *pages, paper()))
            accept();
    });
    addButton("pdf", tr("Save as PDF…"), QDialogButtonBox::ActionRole, [this] {
        if (const auto pages = pagesToPrint(); pages && Printing::savePdf(this, *pages, paper()))
            accept();
    });
    addButton("shuffle", tr("New mazes"), QDialogButtonBox::ResetRole, [this] {
        m_seed = Recipe().reseeded().seed;
        schedulePreview();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(buttons);
    resize(780, 530);
    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(PreviewDelayMs);
    connect(&m_previewDelay, &QTimer::timeout, this, &WorksheetDialog::startPreview);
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
    m_recipe = new RecipeForm(form, recipe,
                              RecipeForm::Grid | RecipeForm::Shape | RecipeForm::Size |
                                  RecipeForm::Generator | RecipeForm::Bridges);
    m_recipe->setPlainSize(RecipeForm::loadPlainSize(settings));
    m_recipe->setLargestSide(MZ_LARGEST_WORKSHEET_SIDE);
    form->addRow(tr("Paper &size:"), m_paper);
    form->addRow(QString(), m_nameLine);
    form->addRow(QString(), m_answers);

    const auto changed = &WorksheetDialog::schedulePreview;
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
    connect(m_page, &QSpinBox::valueChanged, this, &WorksheetDialog::schedulePreview);
    m_busy->setObjectName("busy");
    m_busy->setAlignment(Qt::AlignCenter);
    auto *column = new QVBoxLayout;
    column->addWidget(m_preview, 1);
    column->addWidget(m_busy);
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
    m_sheet.layout.rising = m_difficulty->currentIndex() == RisingRow;
    m_sheet.layout.count = m_count->value();
    m_sheet.layout.per_page = m_perPage->currentData().toInt();
    m_sheet.title = m_title->text();
    m_sheet.layout.name_line = m_nameLine->isChecked();
    m_sheet.layout.answers = m_answers->isChecked();
}

std::optional<Pages> WorksheetDialog::pagesToPrint()
{
    readChoices();
    Worksheet sheet = m_sheet;
    if (!RecipeForm::loadSilhouette(this, sheet.recipe))
        return {};
    return sheet.pages();
}

void WorksheetDialog::schedulePreview()
{
    m_previewJob.cancel();
    m_previewDelay.start();
}

void WorksheetDialog::startPreview()
{
    readChoices();
    const int count = m_sheet.pages().count;
    m_page->setMaximum(count);
    m_page->setSuffix(tr(" of %1").arg(count));
    m_busy->setText(tr("Drawing the preview…"));
    const QSizeF points = paper().size(QPageSize::Point);
    const QSize pixels =
        (points.scaled(m_preview->size(), Qt::KeepAspectRatio) * devicePixelRatio()).toSize();
    const int page = m_page->value() - 1;
    m_previewJob.start([this, sheet = m_sheet, points, pixels, page](const maze_monitor *monitor) {
        QImage image(pixels, QImage::Format_RGB32);
        const QString problem = paintPreview(image, sheet, points, page, monitor);
        return [this, image, problem] { showPreview(image, problem); };
    });
}

void WorksheetDialog::showPreview(const QImage &page, const QString &problem)
{
    m_busy->clear();
    if (!problem.isEmpty())
        return m_preview->setText(oneLine(problem));
    QPixmap picture = QPixmap::fromImage(page);
    picture.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(picture);
}

void WorksheetDialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    schedulePreview();
}

void WorksheetDialog::done(int result)
{
    m_previewDelay.stop();
    m_previewJob.cancel();
    readChoices();
    Settings settings;
    settings.beginGroup("worksheet");
    m_sheet.recipe.save(settings);
    RecipeForm::savePlainSize(settings, m_recipe->plainSize());
    if (m_title->isModified())
        settings.setValue("title", m_sheet.title);
    settings.setValue("count", m_sheet.layout.count);
    settings.setValue("perPage", m_sheet.layout.per_page);
    settings.setValue("letter", paper().id() == QPageSize::Letter);
    settings.setValue("nameLine", m_sheet.layout.name_line);
    settings.setValue("answers", m_sheet.layout.answers);
    QDialog::done(result);
}
