#include "screens/print/worksheet_dialog.h"

#include "screens/print/layout_form.h"
#include "screens/print/mazes_form.h"
#include "screens/print/printing.h"
#include "storage/settings.h"
#include "widgets/form_dialog.h"
#include "widgets/labels.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace
{
// Changes that come closer together than this share one preview.
constexpr int PreviewDelayMs = 80;

// Makes `image` one page, as large as fits `room`. Returns the problem, or nothing. It is safe on any thread.
QString paintPreview(QImage &image, const Pages &pages, QSizeF paper, int page, QSizeF room,
                     const maze_monitor *monitor)
{
    const QSizeF points = pages.isTurned(paper, page, monitor) ? paper.transposed() : paper;
    image = QImage(points.scaled(room, Qt::KeepAspectRatio).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setPen(Qt::gray);
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.scale(image.width() / points.width(), image.width() / points.width());
    return pages.paint(painter, paper, page, monitor);
}
} // namespace

WorksheetDialog::WorksheetDialog(QWidget *parent)
    : QDialog(parent), m_preview(new QLabel), m_busy(new LineLabel(14, true)),
      m_saved(new LineLabel(14, false)), m_warnings(new QLabel)
{
    setWindowTitle(tr("Print worksheets"));
    auto *column = new QVBoxLayout(this);
    auto *row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(makeTabs(), 2);
    row->addSpacing(8);
    row->addLayout(makePreview(), 3);
    m_saved->setObjectName("saved");
    m_saved->setAlignment(Qt::AlignRight);
    column->addWidget(m_saved);
    column->addWidget(makeButtons());
    resize(820, 560);
    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(PreviewDelayMs);
    connect(&m_previewDelay, &QTimer::timeout, this, &WorksheetDialog::startPreview);
}

QWidget *WorksheetDialog::makeTabs()
{
    Settings settings;
    settings.beginGroup("worksheet");
    // With no parent, a row that a form shows would flash up as a window of its own.
    auto *tabs = new QTabWidget(this);
    auto *pages = new QFormLayout(new QWidget(tabs)), *style = new QFormLayout(new QWidget(tabs));
    m_mazes = new MazesForm(settings, tabs);
    m_layout = new LayoutForm(pages, style, settings);
    tabs->addTab(m_mazes, tr("Mazes"));
    tabs->addTab(pages->parentWidget(), tr("Pages"));
    tabs->addTab(style->parentWidget(), tr("Style"));
    connect(m_mazes, &MazesForm::changed, this, [this] {
        m_sources.reset();
        m_mazesAreNew = true;
        schedulePreview();
    });
    connect(m_mazes, &MazesForm::perPageSuggested, m_layout, &LayoutForm::setPerPage);
    connect(m_layout, &LayoutForm::kindChosen, m_mazes, &MazesForm::suitKind);
    connect(m_layout, &LayoutForm::changed, this, &WorksheetDialog::schedulePreview);
    return tabs;
}

QLayout *WorksheetDialog::makePreview()
{
    for (QLabel *label : {m_preview, m_warnings}) {
        label->setAlignment(Qt::AlignCenter);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setMinimumSize(240, 240);
    m_warnings->setObjectName("warnings");
    m_warnings->setFont(gameFont(13));
    m_warnings->hide();
    m_page = numberBox("page", 1, 1, 1);
    m_page->setAccessibleName(tr("Page shown"));
    m_page->setPrefix(tr("Page "));
    connect(m_page, &QSpinBox::valueChanged, this, &WorksheetDialog::schedulePreview);
    m_busy->setObjectName("busy");
    m_busy->setAlignment(Qt::AlignCenter);
    auto *column = new QVBoxLayout;
    column->addWidget(m_preview, 1);
    column->addWidget(m_busy);
    column->addWidget(m_warnings);
    column->addWidget(m_page, 0, Qt::AlignHCenter);
    return column;
}

QWidget *WorksheetDialog::makeButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [this, buttons](const char *id, const QString &text,
                                           QDialogButtonBox::ButtonRole role, auto slot) {
        QPushButton *button = buttons->addButton(text, role);
        button->setObjectName(id);
        connect(button, &QPushButton::clicked, this, slot);
        return button;
    };
    addButton("print", tr("Print…"), QDialogButtonBox::AcceptRole, [this] {
        if (const auto pages = pagesToPrint(); pages && Printing::print(this, *pages, m_layout->paper()))
            accept();
    });
    addButton("pdf", tr("Save as PDF…"), QDialogButtonBox::ActionRole, [this] {
        const auto pages = pagesToPrint();
        if (const QString path = pages ? Printing::savePdf(this, *pages, m_layout->paper()) : QString();
            !path.isEmpty()) {
            m_saved->setText(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
            saveChoices();
        }
    });
    QPushButton *shuffle =
        addButton("shuffle", tr("New mazes"), QDialogButtonBox::ResetRole, [this] { m_mazes->reseed(); });
    shuffle->setEnabled(m_mazes->hasSeed());
    connect(m_mazes, &MazesForm::changed, shuffle,
            [this, shuffle] { shuffle->setEnabled(m_mazes->hasSeed()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

Worksheet WorksheetDialog::worksheet()
{
    if (!m_sources)
        m_sources = m_mazes->sources();
    Worksheet sheet = m_layout->worksheet();
    sheet.sources = *m_sources;
    if (sheet.layout.line_width == 0 && m_mazes->age() > 0)
        sheet.layout.line_width = mz_preset_for_age(m_mazes->age()).line_width;
    return sheet;
}

QString WorksheetDialog::problemWith(const Worksheet &sheet) const
{
    return m_layout->paper().isValid() ? sheet.problem() : Pages::paperAdvice();
}

std::optional<Pages> WorksheetDialog::pagesToPrint()
{
    const Worksheet sheet = worksheet();
    if (const QString problem = problemWith(sheet); !problem.isEmpty()) {
        showProblem(this, problem);
        return {};
    }
    const auto verdict =
        computeInJob(this, tr("Making the mazes…"),
                     [sheet, paper = m_layout->paper().sizePoints()](const maze_monitor *monitor) {
                         return sheet.prepare(paper, monitor);
                     });
    if (!verdict)
        return {};
    showWarnings(*verdict);
    if (verdict->problem.isEmpty())
        return sheet.pages();
    showProblem(this, verdict->problem);
    return {};
}

void WorksheetDialog::schedulePreview()
{
    m_previewJob.cancel();
    m_previewDelay.start();
}

// The page is shown first. Then all the other mazes are made, to see whether any needs a warning.
void WorksheetDialog::startPreview()
{
    const Worksheet sheet = worksheet();
    const QString refusal = problemWith(sheet);
    m_page->setVisible(refusal.isEmpty());
    if (!refusal.isEmpty()) {
        showWarnings({});
        return showPreview({}, refusal);
    }
    const Pages pages = sheet.pages();
    m_page->setMaximum(pages.count);
    // A book's front pages would show nothing of what has been chosen.
    if (std::exchange(m_mazesAreNew, false)) {
        const QSignalBlocker quiet(m_page);
        m_page->setValue(std::max(m_page->value(), mz_first_page_of(&sheet.layout, MZ_PUZZLE_PAGE) + 1));
    }
    m_page->setSuffix(tr(" of %1").arg(pages.count));
    m_busy->setText(tr("Drawing the preview…"));
    const QSizeF paper = m_layout->paper().sizePoints(), room = m_preview->size() * devicePixelRatio();
    const BackgroundJob::Work check = [this, sheet, paper](const maze_monitor *monitor) {
        return [this, verdict = sheet.prepare(paper, monitor)] { showWarnings(verdict); };
    };
    m_previewJob.start(
        [this, pages, paper, room, check, page = m_page->value() - 1](const maze_monitor *monitor) {
            QImage image;
            const QString problem = paintPreview(image, pages, paper, page, room, monitor);
            return [this, image, problem, check] {
                showPreview(image, problem);
                if (problem.isEmpty())
                    m_previewJob.start(check);
                else
                    showWarnings({});
            };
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

void WorksheetDialog::showWarnings(const Worksheet::Verdict &verdict)
{
    const QString text = verdict.problem.isEmpty() ? verdict.warnings.join(u'\n') : oneLine(verdict.problem);
    if (text == m_warnings->text())
        return;
    m_warnings->setText(text);
    m_warnings->setVisible(!text.isEmpty());
    schedulePreview(); // its room has changed
}

void WorksheetDialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    schedulePreview();
}

void WorksheetDialog::saveChoices() const
{
    Settings settings;
    settings.beginGroup("worksheet");
    m_mazes->save(settings);
    m_layout->save(settings);
}

void WorksheetDialog::done(int result)
{
    m_previewDelay.stop();
    m_previewJob.cancel();
    saveChoices();
    QDialog::done(result);
}
