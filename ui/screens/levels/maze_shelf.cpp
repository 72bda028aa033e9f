#include "screens/levels/maze_shelf.h"

#include "screens/levels/level_card.h"
#include "widgets/direction_keys.h"

#include <QKeyEvent>
#include <QPointer>

namespace
{
constexpr int LeastEntryWidth = 320, RowHeight = 124, EditHeight = 46, Gap = 10;
}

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

MazeShelf::Entry MazeShelf::makeEntry(const SeenFile &file)
{
    auto *card = new LevelCard(file.path, 0, widget());
    auto *edit = new GameButton(tr("Edit"), GameButton::Look::Small, widget());
    edit->setAccessibleName(tr("Edit %1").arg(card->text()));
    connect(card, &LevelCard::previewWanted, this, [this, card] { loadPreview(card); });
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
    return {file, card, edit};
}

// The latest request goes first, since that card is the likeliest to be still in view.
void MazeShelf::loadPreview(LevelCard *card)
{
    m_reader.start(
        [this, path = card->path(), card = QPointer(card)] {
            QMetaObject::invokeMethod(this, [this, card, preview = Preview::of(path)] {
                if (card) {
                    card->setPreview(preview);
                    card->refresh(m_progress);
                }
            });
        },
        m_requests++);
}

void MazeShelf::setFiles(const QStringList &paths)
{
    QHash<QString, Entry> old;
    for (const Entry &entry : std::as_const(m_entries))
        old.insert(entry.file.path, entry);
    m_entries.clear();
    for (const QString &path : paths) {
        const SeenFile file = SeenFile::at(path);
        const Entry known = old.value(file.path);
        const bool kept =
            known.card && known.file.stamp == file.stamp && known.card->state() != Preview::State::Unreadable;
        const Entry entry = kept ? old.take(file.path) : makeEntry(file);
        entry.card->refresh(m_progress);
        if (!m_entries.isEmpty())
            setTabOrder(m_entries.constLast().edit, entry.card);
        setTabOrder(entry.card, entry.edit);
        m_entries.append(entry);
    }
    // One of them may be the button whose click led here.
    for (const Entry &gone : std::as_const(old))
        for (QWidget *button : {static_cast<QWidget *>(gone.card), gone.edit}) {
            button->hide();
            button->deleteLater();
        }
    arrange();
}

QWidget *MazeShelf::cardFor(const QString &path) const
{
    for (const Entry &entry : m_entries)
        if (entry.file.path == path)
            return entry.card;
    return m_entries.constFirst().card;
}

void MazeShelf::arrange()
{
    const int across = viewport()->width();
    m_columns = std::max(1, across / LeastEntryWidth);
    const int pitch = across / m_columns,
              editWidth = m_entries.isEmpty() ? 0 : m_entries.constFirst().edit->sizeHint().width();
    int place = 0, top = 0;
    for (const Entry &entry : std::as_const(m_entries)) {
        top = place / m_columns * RowHeight;
        entry.card->setGeometry(place % m_columns * pitch, top, pitch - editWidth - Gap, RowHeight);
        entry.edit->setGeometry(entry.card->geometry().right(), top + (RowHeight - EditHeight) / 2, editWidth,
                                EditHeight);
        place++;
    }
    widget()->resize(across, top + RowHeight);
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
    const auto from = std::find_if(m_entries.cbegin(), m_entries.cend(), [](const Entry &entry) {
        return entry.card->hasFocus() || entry.edit->hasFocus();
    });
    const qsizetype index = from - m_entries.cbegin();
    if (from == m_entries.cend() || (rows < 0 && index < m_columns))
        return false;
    const Entry &to =
        m_entries.at(std::clamp(index + qsizetype{rows} * m_columns, index % m_columns, count() - 1));
    (from->card->hasFocus() ? to.card : to.edit)->setFocus(Qt::TabFocusReason);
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
