#include "screens/levels/maze_shelf.h"

#include "screens/levels/level_card.h"
#include "widgets/direction_keys.h"
#include "widgets/ui_scale.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace
{
constexpr int LeastEntryWidth = 320, LeastCardWidth = 224, RowHeight = 124, ButtonHeight = 46, Gap = 10;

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

MazeShelf::Entry MazeShelf::makeEntry(qsizetype index)
{
    const int level = m_levels.isEmpty() ? 0 : int(index) + 1;
    auto *card = new LevelCard(m_files.at(index).path, level, widget());
    Entry entry{card, {card}, std::make_shared<std::atomic<bool>>(false)};
    if (level > 0) {
        card->setPreview(m_levels.at(index));
        connect(card, &LevelCard::clicked, this, [this, level] { emit levelChosen(level); });
    } else {
        addFileButtons(entry);
    }
    card->refresh(m_progress);
    for (QWidget *button : std::as_const(entry.buttons)) {
        button->installEventFilter(this);
        button->show();
    }
    return entry;
}

void MazeShelf::addFileButtons(Entry &entry)
{
    LevelCard *card = entry.card;
    auto *edit = new GameButton(tr("Edit"), GameButton::Look::Small, widget());
    auto *more = new GameButton(tr("More"), GameButton::Look::Small, widget());
    entry.buttons << edit << more;
    edit->setAccessibleName(tr("Edit %1").arg(card->text()));
    more->setAccessibleName(tr("Rename, copy or remove %1").arg(card->text()));
    connect(card, &LevelCard::previewWanted, this, [this, entry] { loadPreview(entry); });
    connect(card, &LevelCard::clicked, this, [this, card] {
        if (card->state() == Preview::State::Unfinished)
            emit editChosen(card->path());
        else
            emit playChosen(card->path());
    });
    connect(edit, &GameButton::clicked, this, [this, card] { emit editChosen(card->path()); });
    connect(more, &GameButton::clicked, this, [this, more] { showMenu(more, more->rect().bottomLeft()); });
    card->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(card, &QWidget::customContextMenuRequested, this,
            [this, card](QPoint at) { showMenu(card, at); });
}

void MazeShelf::showMenu(QWidget *button, QPoint at)
{
    button->setFocus(Qt::MouseFocusReason);
    auto *menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(button->mapToGlobal(at));
}

// The buttons are deleted later, because a click on one of them may have led here.
void MazeShelf::removeEntry(const Entry &entry)
{
    *entry.removed = true;
    for (QWidget *button : entry.buttons) {
        button->hide();
        button->deleteLater();
    }
}

// Makes the entry if need be, and puts it in its place.
MazeShelf::Entry MazeShelf::entryAt(qsizetype index)
{
    if (!m_entries.contains(index))
        m_entries.insert(index, makeEntry(index));
    Entry entry = m_entries.value(index);
    const QWidgetList beside = entry.buttons.mid(1);
    const int pitch = viewport()->width() / m_columns, height = rowHeight();
    const int left = int(index % m_columns) * pitch, top = int(index / m_columns) * height;
    int besideWidth = 0;
    for (const QWidget *button : beside)
        besideWidth = std::max(besideWidth, button->sizeHint().width());
    entry.card->setGeometry(left, top, pitch - besideWidth - (beside.isEmpty() ? 0 : Gap), height);
    // Edit is nearer the middle, so that Right leads there from the card.
    const int buttonHeight = scaled(this, ButtonHeight);
    for (int i = 0; i < beside.size(); i++)
        beside[i]->setGeometry(entry.card->geometry().right(), top + height / 6 + i * buttonHeight,
                               besideWidth, buttonHeight);
    return entry;
}

// -1 if the focus is elsewhere.
qsizetype MazeShelf::focusedIndex() const
{
    QWidget *focused = window()->focusWidget();
    for (auto entry = m_entries.cbegin(); entry != m_entries.cend(); ++entry)
        if (entry->buttons.contains(focused))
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

void MazeShelf::setLevels(const QString &packPath, const QList<Preview> &levels)
{
    setFiles({});
    m_levels = levels;
    QList<SeenFile> files;
    for (int level = 1; level <= levels.size(); level++)
        files << SeenFile{MazeSource::levelPath(packPath, level), {}};
    setFiles(files);
}

void MazeShelf::refreshCards()
{
    for (const Entry &entry : std::as_const(m_entries))
        entry.card->refresh(m_progress);
}

QString MazeShelf::neighbourOf(const QString &path) const
{
    const qsizetype index = indexOfPath(m_files, path);
    return m_files.value(index + 1 < count() ? index + 1 : index - 1).path;
}

int MazeShelf::rowHeight() const
{
    return scaled(this, RowHeight);
}

QWidget *MazeShelf::cardFor(const QString &path)
{
    m_pinnedIndex = std::max<qsizetype>(0, indexOfPath(m_files, path));
    return entryAt(m_pinnedIndex).card;
}

void MazeShelf::arrange()
{
    m_columns = std::max(1, viewport()->width() /
                                scaled(this, m_levels.isEmpty() ? LeastEntryWidth : LeastCardWidth));
    const int rows = int((count() + m_columns - 1) / m_columns);
    widget()->resize(viewport()->width(), rows * rowHeight());
    updateEntries();
}

// There is a spare row above the view and one below it, so that Tab always has a next card to go to.
void MazeShelf::updateEntries()
{
    const int top = verticalScrollBar()->value();
    const qsizetype firstRow = std::max(0, top / rowHeight() - 1),
                    lastRow = (top + viewport()->height()) / rowHeight() + 1;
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
    for (const Entry &entry : std::as_const(m_entries))
        for (QWidget *button : entry.buttons)
            if (QWidget *before = std::exchange(previous, button))
                setTabOrder(before, button);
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
            ensureWidgetVisible(qobject_cast<QWidget *>(watched), 0, rowHeight() / 2);
    }
    return QScrollArea::eventFilter(watched, event);
}

// Returns false at the top, where the page takes over.
bool MazeShelf::moveFocusByRows(int rows)
{
    const qsizetype index = focusedIndex();
    if (index < 0 || (rows < 0 && index < m_columns))
        return false;
    const qsizetype place = m_entries.value(index).buttons.indexOf(window()->focusWidget());
    const Entry to = entryAt(std::clamp(index + qsizetype{rows} * m_columns, index % m_columns, count() - 1));
    to.buttons.at(place)->setFocus(Qt::TabFocusReason);
    return true;
}

// Keys move the focus, and the view follows it.
void MazeShelf::keyPressEvent(QKeyEvent *event)
{
    const int page = std::max(1, viewport()->height() / rowHeight());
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
