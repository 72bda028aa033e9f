#include "screens/print/layout_form.h"

#include "widgets/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace
{
// The first is the usual one for a book.
constexpr const char *BookSizesInInches[] = {"6×9", "7×10", "8×10", "8.5×8.5"};
constexpr double LineWidthStep = 0.25;

QString paperOfInches(const char *size)
{
    return QString::fromUtf8(size).replace(u'×', u'x') + "in";
}

QString officePaper(bool letter)
{
    return letter ? "letter" : "a4";
}

bool usesLetterPaper()
{
    return Pages::usualPaper().id() == QPageSize::Letter;
}
} // namespace

LayoutForm::LayoutForm(QFormLayout *pages, QFormLayout *style, const QSettings &settings)
    : QObject(pages), m_form(pages), m_kind(namedBox("kind")), m_paper(namedBox("paper")),
      m_orientation(namedBox("orientation")), m_perPage(namedBox("perPage")), m_title(new QLineEdit),
      m_author(new QLineEdit), m_otherPaper(new QLineEdit), m_lineWidth(new QDoubleSpinBox)
{
    addPageRows(settings);
    addStyleRows(style, settings);
    refresh();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &LayoutForm::takeUsualLayout);
    for (QComboBox *box : {m_kind, m_paper, m_orientation, m_perPage})
        connect(box, &QComboBox::currentIndexChanged, this, &LayoutForm::refresh);
    for (QLineEdit *line : {m_title, m_author, m_otherPaper})
        connect(line, &QLineEdit::textChanged, this, &LayoutForm::changed);
    for (QCheckBox *box : {m_answers, m_nameLine, m_ids, m_frames, m_colour})
        connect(box, &QCheckBox::toggled, this, &LayoutForm::refresh);
    connect(m_answersPerPage, &QSpinBox::valueChanged, this, &LayoutForm::changed);
    connect(m_lineWidth, &QDoubleSpinBox::valueChanged, this, &LayoutForm::changed);
}

void LayoutForm::addPageRows(const QSettings &settings)
{
    m_kind->addItem(tr("Worksheets"), false);
    m_kind->addItem(tr("A book"), true);
    chooseItem(m_kind, settings.value("book").toBool());
    m_title->setObjectName("title");
    m_title->setText(settings.value("title", tr("Help the mouse find the cheese!")).toString());
    m_title->setCursorPosition(0); // a long one shows its beginning
    m_author->setObjectName("author");
    m_author->setText(settings.value("author").toString());
    m_paper->addItem(tr("A4"), officePaper(false));
    m_paper->addItem(tr("Letter"), officePaper(true));
    for (const char *size : BookSizesInInches)
        m_paper->addItem(tr("%1 inches").arg(size), paperOfInches(size));
    m_paper->addItem(tr("Another size"), QString());
    m_otherPaper->setObjectName("otherPaper");
    m_otherPaper->setAccessibleName(tr("Another size"));
    m_otherPaper->setText("148x210mm");
    setPaper(settings.value("paper", officePaper(settings.value("letter", usesLetterPaper()).toBool()))
                 .toString());
    m_orientation->addItem(tr("Portrait"), false);
    m_orientation->addItem(tr("Landscape"), true);
    chooseItem(m_orientation, settings.value("landscape").toBool());
    for (const int perPage : Worksheet::layouts())
        m_perPage->addItem(QString::number(perPage), perPage);
    setPerPage(settings.value("perPage", mz_default_worksheet().per_page).toInt());
    m_answersPerPage =
        numberBox("answersPerPage", 0, MZ_MOST_ANSWERS_PER_PAGE, settings.value("answersPerPage").toInt());
    m_answersPerPage->setSpecialValueText(tr("Like the mazes"));

    m_form->addRow(tr("&Make:"), m_kind);
    m_form->addRow(tr("&Title:"), m_title);
    m_form->addRow(tr("A&uthor:"), m_author);
    m_form->addRow(tr("Paper &size:"), m_paper);
    m_form->addRow(QString(), m_otherPaper);
    m_form->addRow(tr("&Orientation:"), m_orientation);
    m_form->addRow(tr("On &each page:"), m_perPage);
    m_nameLine = checkRow(m_form, "nameLine", tr("&Name line"), settings.value("nameLine", true).toBool());
    m_answers = checkRow(m_form, "answers", tr("&Answer pages"), settings.value("answers", true).toBool());
    m_form->addRow(tr("Ans&wers to a page:"), m_answersPerPage);
}

// The line's box goes one step below the least width, and that step leaves the width to the core.
void LayoutForm::addStyleRows(QFormLayout *style, const QSettings &settings)
{
    m_lineWidth->setObjectName("lineWidth");
    m_lineWidth->setRange(MZ_LEAST_LINE_WIDTH - LineWidthStep, MZ_MOST_LINE_WIDTH);
    m_lineWidth->setSingleStep(LineWidthStep);
    m_lineWidth->setSuffix(tr(" pt"));
    m_lineWidth->setSpecialValueText(tr("Automatic"));
    m_lineWidth->setValue(settings.value("lineWidth").toDouble());
    style->addRow(tr("&Line width:"), m_lineWidth);
    m_ids = checkRow(style, "ids", tr("Each maze's &ID"), settings.value("ids", true).toBool());
    m_frames =
        checkRow(style, "frames", tr("A &frame round each maze"), settings.value("frames", true).toBool());
    m_colour = checkRow(style, "colour", tr("&Colour"), settings.value("colour", true).toBool());
}

void LayoutForm::setPerPage(int mazes)
{
    chooseItem(m_perPage, mazes);
}

QString LayoutForm::paperName() const
{
    const QString listed = m_paper->currentData().toString();
    return listed.isEmpty() ? m_otherPaper->text() : listed;
}

QPageSize LayoutForm::paper() const
{
    return Pages::paperNamed(paperName());
}

void LayoutForm::setPaper(const QString &name)
{
    const bool listed = m_paper->findData(name) >= 0;
    if (!listed)
        m_otherPaper->setText(name);
    chooseItem(m_paper, listed ? name : QString());
}

void LayoutForm::takeUsualLayout()
{
    const bool book = m_kind->currentData().toBool();
    const mz_worksheet usual = book ? mz_default_book() : mz_default_worksheet();
    setPaper(book ? paperOfInches(BookSizesInInches[0]) : officePaper(usesLetterPaper()));
    setPerPage(usual.per_page);
    m_nameLine->setChecked(usual.name_line);
    m_answers->setChecked(m_answers->isChecked() || usual.answers);
    m_answersPerPage->setValue(usual.answers_per_page);
    emit kindChosen(book);
}

void LayoutForm::refresh()
{
    m_form->setRowVisible(m_author, m_kind->currentData().toBool());
    m_form->setRowVisible(m_otherPaper, m_paper->currentData().toString().isEmpty());
    m_form->setRowVisible(m_answersPerPage, m_answers->isChecked());
    emit changed();
}

Worksheet LayoutForm::worksheet() const
{
    Worksheet sheet;
    sheet.title = m_title->text();
    sheet.author = m_author->text();
    mz_worksheet &layout = sheet.layout;
    layout.book = m_kind->currentData().toBool();
    layout.landscape = m_orientation->currentData().toBool();
    layout.per_page = m_perPage->currentData().toInt();
    layout.answers_per_page = m_answersPerPage->value();
    layout.line_width = m_lineWidth->value() > m_lineWidth->minimum() ? m_lineWidth->value() : 0;
    layout.name_line = m_nameLine->isChecked();
    layout.answers = m_answers->isChecked();
    layout.ids = m_ids->isChecked();
    layout.frames = m_frames->isChecked();
    layout.colour = m_colour->isChecked();
    return sheet;
}

void LayoutForm::save(QSettings &settings) const
{
    const mz_worksheet layout = worksheet().layout;
    if (m_title->isModified())
        settings.setValue("title", m_title->text());
    settings.setValue("author", m_author->text());
    settings.setValue("paper", paperName());
    settings.setValue("book", layout.book);
    settings.setValue("landscape", layout.landscape);
    settings.setValue("perPage", layout.per_page);
    settings.setValue("answersPerPage", layout.answers_per_page);
    settings.setValue("lineWidth", layout.line_width);
    settings.setValue("nameLine", layout.name_line);
    settings.setValue("answers", layout.answers);
    settings.setValue("ids", layout.ids);
    settings.setValue("frames", layout.frames);
    settings.setValue("colour", layout.colour);
}
