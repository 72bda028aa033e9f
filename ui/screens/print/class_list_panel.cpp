#include "screens/print/class_list_panel.h"

#include "export/name_mazes.h"
#include "storage/maze_source.h"
#include "text/messages.h"
#include "widgets/dropped_files.h"
#include "widgets/labels.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStringDecoder>
#include <QVBoxLayout>

ClassListPanel::ClassListPanel(const QSettings &settings)
    : SourcePanel("names", tr("A name maze for each pupil"), SeedRow | AgeRow),
      m_text(new QPlainTextEdit(settings.value("names").toString())), m_summary(new QLabel)
{
    m_text->setObjectName("classList");
    m_text->setAccessibleName(tr("Names"));
    m_text->setPlaceholderText(tr("Type or paste the names: one to a line, or columns from a spreadsheet."));
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setMinimumHeight(80);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    // A dropped file is for the panel to open. The box would take its address for a name.
    m_text->setAcceptDrops(false);
    setAcceptDrops(true);
    m_summary->setObjectName("classListSummary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setWordWrap(true);
    m_summary->setFont(gameFont(13));
    auto *choose = new QPushButton(tr("&Open a class list…"));
    choose->setObjectName("openClassList");
    choose->setAutoDefault(false);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text, 1);
    column->addWidget(m_summary);
    column->addWidget(choose);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ClassListPanel::readText);
    connect(choose, &QPushButton::clicked, this, [this] {
        open(QFileDialog::getOpenFileName(this, tr("Open a class list"), {},
                                          tr("Class lists (*.csv *.tsv *.txt);;All files (*)")));
    });
    readText();
}

// The box gets the whole table, so that a heading can be mended there.
void ClassListPanel::open(const QString &path)
{
    if (path.isEmpty())
        return;
    QString cause;
    const QByteArray bytes = MazeSource::file(path).bytes(cause);
    if (const ClassList list = ClassList::read(bytes); list.status == MAZE_NOT_TEXT ||
                                                       list.status == MAZE_BAD_ENCODING ||
                                                       list.status == MAZE_FILE_TOO_LARGE)
        cause = list.problem;
    if (!cause.isEmpty())
        return showProblem(this, oneLine(Messages::about(path, cause)));
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    m_text->selectAll();
    m_text->insertPlainText(decoder.decode(bytes)); // so that it can be undone
    m_text->moveCursor(QTextCursor::Start);
}

void ClassListPanel::readText()
{
    m_list = ClassList::read(m_text->toPlainText().toUtf8());
    m_summary->setText(m_list.names.isEmpty() ? m_list.problem : m_list.summary.join(u' '));
    m_summary->setVisible(!m_text->document()->isEmpty());
    emit changed();
}

void ClassListPanel::dragEnterEvent(QDragEnterEvent *event)
{
    acceptFiles(*event);
}

void ClassListPanel::dropEvent(QDropEvent *event)
{
    takeFiles(*event, this, [this](const QStringList &paths) { open(paths.value(0)); });
}

QList<EntrySource> ClassListPanel::sources(const Series &series) const
{
    return {nameMazes(m_list.names, series)};
}

// Only the names are kept, and none of a table's other columns.
void ClassListPanel::save(QSettings &settings) const
{
    if (!m_list.names.isEmpty() || m_text->document()->isEmpty())
        settings.setValue("names", m_list.names.join(u'\n'));
}
