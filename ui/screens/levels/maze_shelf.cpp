#include "screens/levels/maze_shelf.h"

#include "screens/levels/level_card.h"
#include "widgets/direction_keys.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace
{
constexpr int LeastEntryWidth = 320, RowHeight = 124, EditHeight = 46, Gap = 10;

// -1 if it is not there.
qsizetype indexOfPath(const QList<SeenFile> &files, const QString &path)
{
    const auto found =
        std::find_if(files.begin(), files.end(), [&](const SeenFile &file) { return file.path == path; });
    return found == files.end() ? -1 : found - files.begin();
}
} // namespace

MazeShelf::MazeShelf(Progress &progress, QWidget *parent) : QScrollArea(parent), m_progress(progress)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    m_reader.setMaxThreadCount(1);
}

MazeShelf::~MazeShelf()
{
    m_reader.clear();
    m_reader.waitForDone();
}

MazeShelf::Entry MazeShelf::makeEntry(const QString &path)
{
    auto *card = new LevelCard(path, 0, widget());
    auto *edit = new GameButton(tr("Edit"), GameButton::Look::Small, widget());
    Entry entry{card, edit, std::make_shared<std::atomic<bool>>(false)};
    card->refresh(m_progress);
    edit->setAccessibleName(tr("Edit %1").arg(card->text()));
    connect(card, &LevelCard::previewWanted, this, [this, entry] { loadPreview(entry); });
    connect(card, &LevelCard::clicked, this, [this, card] {
        if (card->state() == Preview::State::Unfinished)
            emit editChosen(card->path());
        else
            emit playChosen(card->path());
    });
    connect(edit, &GameButton::clicked, this, [this, card] { emit editChosen(card->path()); });
    for (QWidget *button : {static_cast<GameButton *>(card), edit}) {
        button->installEventFilter(this);
        button->show();
    }
    return entry;
}

// The buttons are deleted later, because a click on one of them may have led here.
void MazeShelf::removeEntry(const Entry &entry)
{
    *entry.removed = true;
    for (QWidget *button : {static_cast<QWidget *>(entry.card), entry.edit}) {
        button->hide();
        button->deleteLater();
    }
}

// Makes the entry if need be, and puts it in its place.
MazeShelf::Entry MazeShelf::entryAt(qsizetype index)
{
    if (!m_entries.contains(index))
        m_entries.insert(index, makeEntry(m_files.at(index).path));
    Entry entry = m_entries.value(index);
    const int pitch = viewport()->width() / m_columns, editWidth = entry.edit->sizeHint().width();
    const int left = int(index % m_columns) * pitch, top = int(index / m_columns) * RowHeight;
    entry.card->setGeometry(left, top, pitch - editWidth - Gap, RowHeight);
    entry.edit->setGeometry(entry.card->geometry().right(), top + (RowHeight - EditHeight) / 2, editWidth,
                            EditHeight);
    return entry;
}

// -1 if the focus is elsewhere.
qsizetype MazeShelf::focusedIndex() const
{
    const QWidget *focused = window()->focusWidget();
    for (auto entry = m_entries.cbegin(); entry != m_entries.cend(); ++entry)
        if (entry->card == focused || entry->edit == focused)
            return entry.key();
    return -1;
}

// The latest request goes first, since that card is the likeliest to be still in view.
void MazeShelf::loadPreview(const Entry &entry)
{
    m_reader.start(
        [this, entry, path = entry.card->path()] {
            if (*entry.removed)
                return;
            QMetaObject::invokeMethod(this, [this, entry, preview = Preview::of(path)] {
                if (!*entry.removed) {
                    entry.card->setPreview(preview);
                    entry.card->refresh(m_progress);
                }
            });
        },
        m_requests++);
}

void MazeShelf::setFiles(const QList<SeenFile> &files)
{
    const QList<SeenFile> oldFiles = std::exchange(m_files, files);
    const QMap<qsizetype, Entry> oldEntries = std::exchange(m_entries, {});
    for (auto entry = oldEntries.cbegin(); entry != oldEntries.cend(); ++entry) {
        const SeenFile &file = oldFiles.at(entry.key());
        const qsizetype index = indexOfPath(files, file.path);
        if (index >= 0 && files.at(index).stamp == file.stamp &&
            entry->card->state() != Preview::State::Unreadable) {
            entry->card->refresh(m_progress);
            m_entries.insert(index, *entry);
        } else {
            removeEntry(*entry);
        }
    }
    m_pinnedIndex = -1;
    arrange();
}

QWidget *MazeShelf::cardFor(const QString &path)
{
    m_pinnedIndex = std::max<qsizetype>(0, indexOfPath(m_files, path));
    return entryAt(m_pinnedIndex).card;
}

void MazeShelf::arrange()
{
    m_columns = std::max(1, viewport()->width() / LeastEntryWidth);
    const int rows = int((count() + m_columns - 1) / m_columns);
    widget()->resize(viewport()->width(), rows * RowHeight);
    updateEntries();
}

// There is a spare row above the view and one below it, so that Tab always has a next card to go to.
void MazeShelf::updateEntries()
{
    const int top = verticalScrollBar()->value();
    const qsizetype firstRow = std::max(0, top / RowHeight - 1),
                    lastRow = (top + viewport()->height()) / RowHeight + 1;
    const qsizetype begin = firstRow * m_columns, end = std::min(count(), (lastRow + 1) * m_columns);
    const qsizetype focused = focusedIndex();
    const QList<qsizetype> existing = m_entries.keys();
    for (const qsizetype index : existing) {
        if (index == focused || index == m_pinnedIndex)
            entryAt(index);
        else if (index < begin || index >= end)
            removeEntry(m_entries.take(index));
    }
    for (qsizetype index = begin; index < end; index++)
        entryAt(index);

    QWidget *previous = nullptr;
    for (const Entry &entry : std::as_const(m_entries)) {
        if (previous)
            setTabOrder(previous, entry.card);
        setTabOrder(entry.card, entry.edit);
        previous = entry.edit;
    }
}

void MazeShelf::scrollContentsBy(int dx, int dy)
{
    QScrollArea::scrollContentsBy(dx, dy);
    updateEntries();
}

void MazeShelf::resizeEvent(QResizeEvent *event)
{
    arrange();
    QScrollArea::resizeEvent(event);
    if (widget()->focusWidget() && widget()->focusWidget()->hasFocus())
        ensureWidgetVisible(widget()->focusWidget(), 0, 0);
}

bool MazeShelf::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::MouseFocusReason && reason != Qt::ActiveWindowFocusReason)
            ensureWidgetVisible(qobject_cast<QWidget *>(watched), 0, RowHeight / 2);
    }
    return QScrollArea::eventFilter(watched, event);
}

// Returns false at the top, where the page takes over.
bool MazeShelf::moveFocusByRows(int rows)
{
    const qsizetype index = focusedIndex();
    if (index < 0 || (rows < 0 && index < m_columns))
        return false;
    const bool onCard = m_entries.value(index).card->hasFocus();
    const Entry to = entryAt(std::clamp(index + qsizetype{rows} * m_columns, index % m_columns, count() - 1));
    (onCard ? to.card : to.edit)->setFocus(Qt::TabFocusReason);
    return true;
}

// Keys move the focus, and the view follows it.
void MazeShelf::keyPressEvent(QKeyEvent *event)
{
    const int page = std::max(1, viewport()->height() / RowHeight);
    int rows = 0;
    if (const auto stroke = directionKeystroke(*event); stroke && stroke->direction == MZ_UP)
        rows = -1;
    else if (stroke && stroke->direction == MZ_DOWN)
        rows = 1;
    else if (event->key() == Qt::Key_PageUp)
        rows = -page;
    else if (event->key() == Qt::Key_PageDown)
        rows = page;
    event->setAccepted(rows != 0 && moveFocusByRows(rows));
}
